"""Which pattern tables a puzzle gets, and how its tiles map onto them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ashiato.core.jobs import Job
from ashiato.tiles.model import Frame
from ashiato.tiles.patterns import build_table

FIFTEEN_GROUPS = ((1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))
"""The cells of the 15-puzzle's three tables, for a goal with its blank on cell 0."""


class Pattern(NamedTuple):
    table: bytes
    tiles: Sequence[int]
    """The tile of each digit, named by the cell where it starts."""


class Lookup(NamedTuple):
    """Tables that cover every tile once. Their sum is never more than the moves needed."""

    patterns: Sequence[Pattern]
    cells: Sequence[int]
    """What each cell of the board is called in the tables."""


def fits_fifteen_tables(frame: Frame) -> bool:
    is_4_by_4 = frame.width == frame.height == 4
    return is_4_by_4 and not frame.has_repeats and frame.goal.index(0) in (0, 3, 12, 15)


def fifteen_lookups(frame: Frame, tables: Sequence[bytes]) -> list[Lookup]:
    """Flip the board to bring the goal's blank to cell 0. Mirroring that gives a second opinion."""
    corner = frame.goal.index(0)
    flipped = [cell ^ corner for cell in range(16)]
    mirrored = [cell % 4 * 4 + cell // 4 for cell in flipped]

    def lookup(cells: list[int]) -> Lookup:
        tile_for = {cells[home]: frame.start.index(code) for home, code in enumerate(frame.goal)}
        groups = zip(tables, FIFTEEN_GROUPS, strict=True)
        return Lookup(
            [Pattern(table, [tile_for[home] for home in group]) for table, group in groups], cells
        )

    return [lookup(flipped), lookup(mirrored)]


def own_lookup(frame: Frame, group_size: int) -> Job[Lookup]:
    """Tables built for this very goal. A tile may end on the place of any tile equal to it."""
    cells_of = [
        [cell for cell, each in enumerate(frame.goal) if each == code]
        for code in range(len(frame.labels))
    ]
    unused = [
        [cell for cell, each in enumerate(frame.start) if each == code]
        for code in range(len(frame.labels))
    ]
    patterns = []
    for group in _groups(frame, cells_of, group_size):
        homes = tuple(tuple(cells_of[code]) for code in group)
        if len(group) == 1:
            steps = (
                min(frame.steps_between(cell, home) for home in homes[0])
                for cell in range(frame.size)
            )
            table = bytes(steps)
        else:
            slot = _slot(frame.width, frame.height, homes, frame.goal.index(0))
            if not slot:
                slot.append(
                    (yield from build_table(frame.width, frame.height, homes, frame.goal.index(0)))
                )
            table = slot[0]
        patterns.append(Pattern(table, [unused[code].pop() for code in group]))
    return Lookup(patterns, range(frame.size))


@lru_cache(maxsize=32)
def _slot(width: int, height: int, homes: tuple[tuple[int, ...], ...], blank: int) -> list[bytes]:
    """A place for a table, so that editing the start does not build it again."""
    return []


def _groups(frame: Frame, cells_of: list[list[int]], group_size: int) -> list[list[int]]:
    """Codes in groups. Tiles that are equal, or near, are most in each other's way."""
    blank = frame.goal.index(0)
    waiting = list(range(1, len(cells_of)))
    groups = []
    while waiting:
        first = max(
            waiting,
            key=lambda code: (len(cells_of[code]), frame.steps_between(cells_of[code][0], blank)),
        )
        waiting.remove(first)
        group = [first] * len(cells_of[first])
        while len(group) > group_size:
            groups.append(group[:group_size])
            group = group[group_size:]
        while fitting := [
            code for code in waiting if len(group) + len(cells_of[code]) <= group_size
        ]:
            members = [cell for code in group for cell in cells_of[code]]
            nearest = min(
                fitting,
                key=lambda code: sum(
                    frame.steps_between(cells_of[code][0], cell) for cell in members
                ),
            )
            waiting.remove(nearest)
            group += [nearest] * len(cells_of[nearest])
        groups.append(group)
    return groups
