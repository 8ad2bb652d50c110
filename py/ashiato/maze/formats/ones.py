"""Of 0 and 1, 1 is usually the wall. These are the signs that it is the way instead.

With our own S and G it is our own form, where 1 is the wall whatever the signs.
"""

from ashiato.maze.formats.evidence import Evidence
from ashiato.maze.formats.legend import GOAL, OPEN, START, WALL, Legend, own_role


def alone_join_the_ends(evidence: Evidence, legend: Legend) -> bool:
    """Whether a legend that has 1 as a wall leaves no route, and one with 0 in its place does."""
    is_usual = (legend.get("0"), legend.get("1")) == (OPEN, WALL)
    if not is_usual or not _foreign_ends(legend) or evidence.fills_border("1"):
        return False
    others = [each for each, role in legend.items() if role == WALL and each != "1"]
    has_route = evidence.joins_ends([*others, "1"], legend)
    return not has_route and evidence.joins_ends([*others, "0"], legend)


def cross_the_grid(evidence: Evidence, legend: Legend) -> bool:
    """With no start marked: from the first corner to the goal, or else to the last corner."""
    grid, first = evidence.grid, evidence.text[0]
    goals = [each for each in _foreign_ends(legend) if legend[each] == GOAL]
    if evidence.counts.keys() - goals != {"0", "1"} or min(grid.width, grid.height) < 3:
        return False
    goal = evidence.point_of(goals[0]) if goals else (grid.width - 1, grid.height - 1)
    return first == "1" and not _are_an_outer_wall(evidence) and evidence.joins(["0"], (0, 0), goal)


def _foreign_ends(legend: Legend) -> list[str]:
    return [
        each for each, role in legend.items() if role in (START, GOAL) and role != own_role(each)
    ]


def _are_an_outer_wall(evidence: Evidence) -> bool:
    """Ones can fill the border and still be a field, with zeros strewn over it or at its edge."""
    if not evidence.fills_border("1"):
        return False
    zeros = evidence.regions(["1"])
    patches, on_border = len(zeros.sizes()) if zeros else 0, evidence.border["0"]
    is_strewn = patches > 2 and on_border >= 0.15 * evidence.border.total()
    has_more_gaps_than_ends = patches > 1 and on_border > 2
    is_at_the_edge = has_more_gaps_than_ends and 2 * on_border > evidence.counts["0"]
    return not (is_strewn or is_at_the_edge)
