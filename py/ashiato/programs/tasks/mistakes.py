"""The usual mistakes in each of our tasks, and how each shows in an output."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from ashiato.core.geometry import Point, cell_at
from ashiato.core.messages import Message
from ashiato.maze.graph import DIRECTIONS
from ashiato.maze.lessons.following import follow_letters
from ashiato.maze.model import BLOCKED, PLAIN, Maze
from ashiato.maze.routes import count_routes
from ashiato.programs.tasks import mazes, silver
from ashiato.programs.tasks.task import Answers, Fits, Mistakes, words

_PAST_COINCIDENCE = 10**6
"""A count above this that fits a suspicion is evidence enough by itself."""
_MOST_DIGITS, _SHOWN_CHARACTERS = 100, 40
_SIDEWAYS = [DIRECTIONS[letter] for letter in "UDLR"]
_ALL_EIGHT = [*_SIDEWAYS, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def _gives(answer: Callable[[Any], object]) -> Fits:
    """``answer`` is what the mistake makes of a puzzle."""
    return lambda answers: answers.got.strip() == str(answer(answers.puzzle))


def _turns(change: Callable[[int], object]) -> Fits:
    """``change`` is what the mistake makes of the right number."""

    def fits(answers: Answers) -> bool:
        expected = answers.expected
        is_a_count = expected.isdecimal() and len(expected) < _MOST_DIGITS
        return answers.got.strip() == (str(change(int(expected))) if is_a_count else expected)

    return fits


def _is_right_if(change: Callable[[str], str]) -> Fits:
    def fits(answers: Answers) -> bool:
        got = answers.got if answers.got == mazes.NO_ROUTE else change(answers.got)
        return mazes.is_a_shortest_route(answers._replace(got=got))

    return fits


def _fewest_moves(maze: Maze, steps: list[Point], wraps: str = "") -> int:
    """A search with other rules. Along an axis that ``wraps``, -1 is the far end, as in Python."""
    assert maze.start
    moves, waiting = {maze.start: 0}, [maze.start]
    for x, y in waiting:
        for to_x, to_y in ((x + dx, y + dy) for dx, dy in steps):
            is_cut_off = (to_x < 0 and "x" not in wraps) or (to_y < 0 and "y" not in wraps)
            if to_x < maze.width and to_y < maze.height and not is_cut_off:
                point = to_x % maze.width, to_y % maze.height
                if point not in moves and maze.costs[cell_at(maze, point)] != BLOCKED:
                    moves[point] = moves[x % maze.width, y % maze.height] + 1
                    waiting.append((to_x, to_y))
    return moves.get(maze.goals[0], -1)


def _wraps_round(answers: Answers) -> bool:
    wrapped = (_fewest_moves(answers.puzzle, _SIDEWAYS, axes) for axes in ("x", "y", "xy"))
    return answers.got.strip() in map(str, wrapped)


def _without(maze: Maze, costs: Iterable[int]) -> Maze:
    plain = dict.fromkeys(costs, PLAIN)
    return replace(maze, costs=bytes(plain.get(cost, cost) for cost in maze.costs))


def _is_rounded(answers: Answers) -> bool:
    got = answers.got.strip().removesuffix(".0")
    is_number = got.isdecimal() and len(got) < _MOST_DIGITS
    return is_number and abs(int(got) - int(answers.expected)) <= int(answers.expected) >> 48


def _overflows(bits: int) -> Fits:
    half = 2 ** (bits - 1)
    unsigned, signed = _turns(lambda n: n % 2**bits), _turns(lambda n: (n + half) % 2**bits - half)
    return lambda answers: unsigned(answers) or signed(answers)


def _upside_down(board: Any) -> str:
    return silver.winning_walks(replace(board, steps=[(dx, -dy) for dx, dy in board.steps]))


def _misses_that_there_is_none(answers: Answers) -> Message | None:
    is_so = "-1" in words(answers.expected) and "-1" not in words(answers.got)
    return Message("check.fact.none_exists") if is_so else None


def _says_that_there_is_none(answers: Answers) -> Message | None:
    return Message("check.fact.one_exists") if words(answers.got) == ["-1"] else None


def _says_more(answers: Answers) -> Message | None:
    expected, got = words(answers.expected), words(answers.got)
    is_so = len(expected) == 1 and len(got) > 1 and expected[0] in got
    return Message("check.fact.more") if is_so else None


def _fact_of_route(answers: Answers) -> Message:
    walk = follow_letters(answers.puzzle, "".join(answers.got.split()))
    if walk.is_a_route:
        return Message("check.fact.longer", moves=len(walk.points) - 1, best=len(answers.expected))
    return walk.ending


def _first_difference(answers: Answers) -> Message | None:
    wanted = filter(None, map(words, answers.expected.split("\n")))
    lines = [(number, words(line)) for number, line in enumerate(answers.got.split("\n"), 1)]
    for expected, line in zip_longest(wanted, [line for line in lines if line[1]]):
        if line is None:
            return Message("check.fact.ends_early")
        if line[1] != expected:
            shown = " ".join(line[1])[:_SHOWN_CHARACTERS]
            code = "check.fact.line" if expected else "check.fact.goes_on"
            return Message(code, line=line[0], got=shown)
    return None


_OFF_BY_ONE = {"one_more": _turns(lambda n: n + 1), "one_fewer": _turns(lambda n: n - 1)}
_OF_A_LENGTH = _misses_that_there_is_none, _says_that_there_is_none, _says_more
_OF_LINES = Mistakes((_misses_that_there_is_none, _says_that_there_is_none, _first_difference))
OF_ANY_NUMBER = Mistakes((_says_more,), _OFF_BY_ONE)
USUAL = {
    "shortest": Mistakes(
        _OF_A_LENGTH,
        {
            **_OFF_BY_ONE,
            "wraps": _wraps_round,
            "diagonals": _gives(lambda maze: _fewest_moves(maze, _ALL_EIGHT)),
            "two_ways": _gives(lambda maze: _fewest_moves(maze, [(1, 0), (0, 1)])),
            "no_walls": _gives(lambda maze: mazes.fewest_moves(_without(maze, [BLOCKED]))),
        },
    ),
    "route": Mistakes(
        (_says_that_there_is_none, _fact_of_route),
        {
            "backwards": _is_right_if(lambda route: route[::-1]),
            "up_for_down": _is_right_if(lambda route: route.translate(str.maketrans("UD", "DU"))),
            "left_for_right": _is_right_if(
                lambda route: route.translate(str.maketrans("LR", "RL"))
            ),
        },
    ),
    "cheapest": Mistakes(_OF_A_LENGTH, {**_OFF_BY_ONE, "no_costs": _gives(mazes.fewest_moves)}),
    "routes": Mistakes(
        (_says_more,),
        {
            "at_most_one": _turns(lambda n: min(n, 1)),
            "only_shortest": _gives(lambda maze: count_routes(maze).shortest_routes),
        },
    ),
    "exam": _OF_LINES,
    "show-map": Mistakes((_first_difference,)),
    "read-map": Mistakes((_first_difference,)),
    "maze0": _OF_LINES,
    "maze1": _OF_LINES,
    "maze2": _OF_LINES,
    "silver": Mistakes(
        (_says_more,),
        {
            "overflow_32": _overflows(32),
            "overflow_64": _overflows(64),
            "rounded": _is_rounded,
            "no_king": _gives(lambda board: silver.winning_walks(replace(board, king=None))),
            "no_friends": _gives(lambda board: silver.winning_walks(replace(board, friends=()))),
            "upside_down": _gives(_upside_down),
        },
        is_beyond_chance=lambda answers: int(answers.expected) > _PAST_COINCIDENCE,
    ),
    "tiles": Mistakes(_OF_A_LENGTH, _OFF_BY_ONE),
}
