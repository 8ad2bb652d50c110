"""Each task as an exercise: its cases, its right answers, and its listings."""

import re
from collections.abc import Callable, Iterator
from pkgutil import get_data
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.geometry import Grid
from ashiato.maze.lessons.c_program import trace_c
from ashiato.maze.lessons.following import follow_letters
from ashiato.maze.listings import exam_listing
from ashiato.programs.checking import mazes, silver, tiles
from ashiato.programs.checking.cases import Case
from ashiato.programs.tasks import give
from ashiato.tiles.listings import sliding_listing

Listing: TypeAlias = Literal["starter", "model"]
LISTINGS: tuple[Listing, ...] = ("starter", "model")

_SHOWN_BESIDE_TRACES = {"exam": exam_listing, "tiles": sliding_listing}
_IN_BRACKETS = re.compile(r"\([-0-9, \t]*\)")


class Exercise(NamedTuple):
    task: str
    example: Case
    cases: Callable[[Random], Iterator[Case]]
    answer: Callable[[Any], str]
    allows: Callable[[Any], bool] = lambda puzzle: True
    """Whether the task's statement allows a puzzle."""
    puzzle_of: Callable[[Case], Grid] = mazes.maze_of
    smaller: Callable[[Case], Iterator[Case]] = mazes.smaller
    board: Case | None = None
    """The original exercise's own."""

    def can_take(self, puzzle: Grid) -> bool:
        try:
            give(puzzle, self.task)
        except InputError:
            return False
        return self.allows(puzzle)

    def is_right(self, puzzle: Any, expected: str, got: str) -> bool:
        if self.task == "route" and expected != mazes.NO_ROUTE:
            letters = "".join(got.split())
            return len(letters) == len(expected) and follow_letters(puzzle, letters).is_a_route
        return words(got) == words(expected)

    def listing(self, which: Listing) -> str:
        if which == "model" and self.task in _SHOWN_BESIDE_TRACES:
            return _SHOWN_BESIDE_TRACES[self.task]().source
        return (get_data("ashiato.programs", f"listings/{self.task}_{which}.py") or b"").decode()


def words(output: str) -> list[str]:
    """As outputs are compared. C's ``( 1, 1)`` is the one word ``(1,1)``."""
    return _IN_BRACKETS.sub(lambda found: "".join(found[0].split()), output).split()


def _c_exercise(task: str) -> Exercise:
    def printed(maze: Any) -> str:
        return "\n".join(trace_c(maze, task))

    example = Case(("S.G", ".##"))
    return Exercise(
        task,
        example,
        mazes.map_cases,
        printed,
        mazes.is_a_map,
        mazes.map_of,
        board=mazes.EXERCISE_MAP,
    )


_SMALL_MAZE = Case(("S.#.", ".#G.", "...."))
_RING = Case(("..G", ".#.", "S.."))
_ALL = (
    Exercise("shortest", _SMALL_MAZE, mazes.plain_cases, mazes.fewest_moves),
    Exercise("route", _SMALL_MAZE, mazes.plain_cases, mazes.a_shortest_route),
    Exercise("cheapest", Case(("S9G", ".2.")), mazes.costly_cases, mazes.least_cost),
    Exercise(
        "routes",
        _RING,
        mazes.counting_cases,
        mazes.number_of_routes,
        mazes.has_few_routes,
        board=mazes.EXAM_MAZE,
    ),
    Exercise(
        "exam",
        _RING,
        mazes.listing_cases,
        mazes.exam_routes,
        mazes.has_few_routes,
        board=mazes.EXAM_MAZE,
    ),
    _c_exercise("maze1"),
    _c_exercise("maze2"),
    Exercise(
        "silver",
        Case((".K.", "..F", ".S."), moves=3),
        silver.cases,
        silver.winning_walks,
        silver.is_a_silvers,
        silver.board_of,
        silver.smaller,
    ),
    Exercise(
        "tiles",
        Case(("12", "3*"), goal=("23", "1*")),
        tiles.cases,
        tiles.fewest_moves,
        tiles.is_small,
        tiles.puzzle_of,
        tiles.smaller,
    ),
)
EXERCISES = {exercise.task: exercise for exercise in _ALL}
