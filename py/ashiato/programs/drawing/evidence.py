"""What the board says for and against some points being the cells of a search."""

from typing import NamedTuple

from ashiato.core.geometry import Point
from ashiato.programs.drawing.agreement import Trail
from ashiato.programs.drawing.contents import Surveyor

FEWEST_TELLING_CELLS = 3


class Evidence(NamedTuple):
    """The first three are shares of the cells."""

    inside: float
    off_walls: float
    touching: float
    beginning: float

    @property
    def weight(self) -> float:
        # Among readings that all touch some walls, the number that they touch is mostly chance.
        walls = self.off_walls + 2 * (self.off_walls == 1)
        return 3 * self.inside + walls + self.touching + 2 * self.beginning


def evidence_of(points: list[Point], surveyor: Surveyor) -> Evidence:
    if not points:
        return Evidence(1, 1, 0, 0)
    terrain, held = surveyor.terrain, set(points)
    inside = held & surveyor.everywhere
    steps = {*terrain.steps, *((-dx, -dy) for dx, dy in terrain.steps)}

    def touches(point: Point, others: set[Point]) -> bool:
        return any((point[0] + dx, point[1] + dy) in others for dx, dy in steps)

    # Where there is no start, as in a flood fill, a search may begin anywhere.
    start = next(iter(terrain.ends), points[0])
    beginnings = [
        (points[0] == start, 1),
        (points[0] in terrain.ends, 0.9),
        (points[-1] == start, 0.8),  # A memo is filled on the way back.
        (touches(points[0], {start}), 0.6),
        (start in held, 0.5),
        (touches(points[0], set(terrain.ends)), 0.4),
        (terrain.is_guessed and len(terrain.ends) == 1, 0.2),  # That one may be the goal.
    ]
    near, alone = held | set(terrain.ends), list(held)
    for dx, dy in steps:
        alone = [(x, y) for x, y in alone if (x + dx, y + dy) not in near]
    return Evidence(
        len(inside) / len(held),
        len(inside - surveyor.walls) / len(held),
        1 - len(alone) / len(held),
        max(weight * holds for holds, weight in beginnings),
    )


def could_be_jumps(evidence: Evidence, points: list[Point], is_flat: bool) -> bool:
    keeps_to_the_floor = evidence.off_walls == 1 or (evidence.inside == 1 and not is_flat)
    is_a_search = (
        len(points) >= FEWEST_TELLING_CELLS
        and sorted(points) != points
        and not Trail(points).is_a_scan
    )
    return is_a_search and evidence.beginning >= 0.9 and keeps_to_the_floor


def is_convincing_by_itself(evidence: Evidence, count: int, is_flat: bool) -> bool:
    """Any number could be a flat index, so one needs far more in its favour than a pair."""
    if is_flat:
        return count >= 3 and evidence.beginning >= 0.6 and min(evidence[:3]) >= 0.9
    if count <= 2:
        is_joined = count < 2 or evidence.touching > 0
        return evidence.inside == 1 and evidence.beginning >= 0.9 and is_joined
    is_near_the_board = evidence.inside >= 0.5 or evidence.beginning == 1
    return is_near_the_board and evidence.touching >= 0.7 and evidence.beginning > 0
