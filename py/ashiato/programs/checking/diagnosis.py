"""One sentence on the kind of mistake, and only where the evidence bears it out.

A *suspicion* is a usual mistake, with a test of whether an output is what that mistake would give.
It is named only if it fits every output seen, the right ones too, and enough of them are wrong.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import Any, TypeAlias

from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze.graph import DIRECTIONS
from ashiato.maze.lessons.following import follow_letters
from ashiato.maze.model import BLOCKED, PLAIN, Maze
from ashiato.maze.routes import count_routes
from ashiato.programs.checking import mazes, silver
from ashiato.programs.checking.exercises import EXERCISES, words
from ashiato.programs.checking.trials import Trial
from ashiato.programs.mistakes import advise

Fits: TypeAlias = Callable[[Trial], bool]

_FEWEST_WRONG = 3
_PAST_COINCIDENCE = 10**6
"""A count above this that fits a suspicion is evidence enough by itself."""
_MOST_DIGITS, _SHOWN_CHARACTERS = 100, 40
_SIDEWAYS = [DIRECTIONS[letter] for letter in "UDLR"]
_ALL_EIGHT = [*_SIDEWAYS, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def _gives(answer: Callable[[Any], object]) -> Fits:
    """``answer`` is what the mistake makes of a puzzle."""
    return lambda trial: trial.got.strip() == str(answer(trial.puzzle))


def _turns(change: Callable[[int], object]) -> Fits:
    """``change`` is what the mistake makes of the right number."""
    return lambda trial: (
        trial.got.strip() == str(change(int(trial.expected)) if trial.expected != "-1" else -1)
    )


def _is_right_if(change: Callable[[str], str]) -> Fits:
    def fits(trial: Trial) -> bool:
        got = trial.got if trial.got == mazes.NO_ROUTE else change(trial.got)
        return EXERCISES["route"].is_right(trial.puzzle, trial.expected, got)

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


def _wraps_round(trial: Trial) -> bool:
    answers = (_fewest_moves(trial.puzzle, _SIDEWAYS, axes) for axes in ("x", "y", "xy"))
    return trial.got.strip() in map(str, answers)


def _without(maze: Maze, costs: Iterable[int]) -> Maze:
    plain = dict.fromkeys(costs, PLAIN)
    return replace(maze, costs=bytes(plain.get(cost, cost) for cost in maze.costs))


def _is_rounded(trial: Trial) -> bool:
    got = trial.got.strip().removesuffix(".0")
    is_number = got.isdecimal() and len(got) < _MOST_DIGITS
    return is_number and abs(int(got) - int(trial.expected)) <= int(trial.expected) >> 48


def _overflows(bits: int) -> Fits:
    half = 2 ** (bits - 1)
    unsigned, signed = _turns(lambda n: n % 2**bits), _turns(lambda n: (n + half) % 2**bits - half)
    return lambda trial: unsigned(trial) or signed(trial)


def _upside_down(board: Any) -> str:
    return silver.winning_walks(replace(board, steps=[(dx, -dy) for dx, dy in board.steps]))


_OFF_BY_ONE = {"one_more": _turns(lambda n: n + 1), "one_fewer": _turns(lambda n: n - 1)}
_SUSPICIONS: dict[str, dict[str, Fits]] = {
    "shortest": {
        **_OFF_BY_ONE,
        "wraps": _wraps_round,
        "diagonals": _gives(lambda maze: _fewest_moves(maze, _ALL_EIGHT)),
        "two_ways": _gives(lambda maze: _fewest_moves(maze, [(1, 0), (0, 1)])),
        "no_walls": _gives(lambda maze: mazes.fewest_moves(_without(maze, [BLOCKED]))),
    },
    "route": {
        "backwards": _is_right_if(lambda route: route[::-1]),
        "up_for_down": _is_right_if(lambda route: route.translate(str.maketrans("UD", "DU"))),
        "left_for_right": _is_right_if(lambda route: route.translate(str.maketrans("LR", "RL"))),
    },
    "cheapest": {**_OFF_BY_ONE, "no_costs": _gives(mazes.fewest_moves)},
    "routes": {
        "at_most_one": _turns(lambda n: min(n, 1)),
        "only_shortest": _gives(lambda maze: count_routes(maze).shortest_routes),
    },
    "silver": {
        "overflow_32": _overflows(32),
        "overflow_64": _overflows(64),
        "rounded": _is_rounded,
        "no_king": _gives(lambda board: silver.winning_walks(replace(board, king=None))),
        "no_friends": _gives(lambda board: silver.winning_walks(replace(board, friends=()))),
        "upside_down": _gives(_upside_down),
    },
    "tiles": _OFF_BY_ONE,
}


class Suspects:
    def __init__(self, task: str, failed: Trial) -> None:
        suspicions = _SUSPICIONS.get(task, {})
        self._left = {name: fits for name, fits in suspicions.items() if fits(failed)}
        self._is_beyond_chance = task == "silver" and int(failed.expected) > _PAST_COINCIDENCE
        self._wrong = 0

    def __bool__(self) -> bool:
        return bool(self._left)

    def weigh(self, trials: Iterable[Trial]) -> Job[None]:
        for trial in trials:
            if self._left and not trial.outcome.failure:
                self._left = {name: fits for name, fits in self._left.items() if fits(trial)}
                self._wrong += trial.verdict is not None
                yield None

    def conclusion(self) -> Message | None:
        if len(self._left) != 1 or (self._wrong < _FEWEST_WRONG and not self._is_beyond_chance):
            return None
        return Message(f"check.kind.{next(iter(self._left))}")


def plain_fact(task: str, trial: Trial) -> Message | None:
    """What can be read off this one output."""
    expected, got = words(trial.expected), words(trial.got)
    if trial.outcome.failure and trial.verdict != "wrong":
        return advise(trial.outcome.failure) if trial.verdict == "error" else None
    if not got:
        return Message("check.fact.silent")
    if "-1" in expected and "-1" not in got and task != "route":
        return Message("check.fact.none_exists")
    if got == ["-1"] and task not in ("routes", "silver"):
        return Message("check.fact.one_exists")
    if task == "route":
        return _fact_of_route(trial)
    if task in ("exam", "maze1", "maze2"):
        return _first_difference(trial)
    return Message("check.fact.more") if len(got) > 1 and expected[0] in got else None


def _fact_of_route(trial: Trial) -> Message:
    walk = follow_letters(trial.puzzle, "".join(trial.got.split()))
    if walk.is_a_route:
        return Message("check.fact.longer", moves=len(walk.points) - 1, best=len(trial.expected))
    return walk.ending


def _first_difference(trial: Trial) -> Message | None:
    wanted = filter(None, map(words, trial.expected.split("\n")))
    lines = [(number, words(line)) for number, line in enumerate(trial.got.split("\n"), 1)]
    for expected, line in zip_longest(wanted, [line for line in lines if line[1]]):
        if line is None:
            return Message("check.fact.ends_early")
        if line[1] != expected:
            shown = " ".join(line[1])[:_SHOWN_CHARACTERS]
            code = "check.fact.line" if expected else "check.fact.goes_on"
            return Message(code, line=line[0], got=shown)
    return None
