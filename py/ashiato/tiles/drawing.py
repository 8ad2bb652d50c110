"""A sliding puzzle as an SVG file, for a program."""

from ashiato.core.display.notebook import SvgText
from ashiato.core.errors import InputError
from ashiato.tiles.model import BoardGraph, Puzzle, check_is_puzzle
from ashiato.tiles.solving import Solution, solve, usual_seconds


def to_svg(puzzle: Puzzle, *, solution: bool | Solution = False) -> SvgText:
    """The picture that the page saves: the start and the goal, or the way between them.

    ``solution`` is one that was found before, or True to find one. Raises InputError if it is
    another puzzle's.
    """
    from ashiato.tiles.picture import puzzle_svg

    check_is_puzzle(puzzle)
    if not solution:
        return SvgText(puzzle_svg(puzzle))
    if not isinstance(solution, Solution):
        solution = solve(puzzle, seconds=usual_seconds(puzzle))
    path = BoardGraph(puzzle).solution_in(solution.blank_moves or "")
    if path is None and solution.solvable:
        raise InputError("solution_of_another")
    return SvgText(puzzle_svg(puzzle, path))
