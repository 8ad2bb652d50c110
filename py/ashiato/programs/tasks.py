"""What a program is given: a board as a contest would write it."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, cell_at
from ashiato.maze.formats import characters as maze_characters
from ashiato.maze.lessons.c_program import printed_map
from ashiato.maze.model import BLOCKED, Maze, has_costs, has_thin_walls
from ashiato.silver import characters as silver_characters
from ashiato.silver.model import Board
from ashiato.tiles.model import Puzzle

TASKS = {
    "maze": ("shortest", "route", "cheapest", "routes", "exam", "maze1", "maze2"),
    "silver": ("silver",),
    "tiles": ("tiles",),
}
_SIDEWAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_START_OF_MAP = (1, 1)
_LETTERS = ascii_uppercase + ascii_lowercase + digits


class Terrain(NamedTuple):
    """What is needed to tell whether some numbers are cells of a board."""

    rows: Sequence[str]
    walls: str
    """The characters that a search keeps off."""
    ends: Sequence[Point]
    """Where a search may begin, the likeliest first."""
    steps: Sequence[Point]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


class Given(NamedTuple):
    text: str
    """The standard input."""
    files: Mapping[str, str]
    terrain: Terrain | None = None
    tiles: Sequence[str] = ()
    """In place of a terrain, for a sliding puzzle."""


def give(puzzle: Maze | Board | Puzzle, task: str | None = None) -> Given:
    """Raises InputError if the task is another puzzle's, or its input cannot describe this one."""
    kind = (
        "maze" if isinstance(puzzle, Maze) else "silver" if isinstance(puzzle, Board) else "tiles"
    )
    if task is not None and task not in TASKS[kind]:
        raise InputError("other_task", task=task, choices=", ".join(TASKS[kind]))
    if isinstance(puzzle, Maze):
        return _give_maze(puzzle, task or ("cheapest" if has_costs(puzzle) else "shortest"))
    return _give_silver(puzzle) if isinstance(puzzle, Board) else _give_tiles(puzzle)


def _give_maze(maze: Maze, task: str) -> Given:
    if maze.start is None or len(maze.goals) != 1 or has_thin_walls(maze):
        raise InputError("task_maze")
    symbols = maze_characters.symbols(maze)
    if task != "cheapest":
        symbols = ["#" if cost == BLOCKED else "." for cost in maze.costs]
    symbols[cell_at(maze, maze.goals[0])] = "G"
    symbols[cell_at(maze, maze.start)] = "S"
    rows = maze_characters.write(maze, symbols)
    terrain = Terrain(rows, "#", [maze.start, maze.goals[0]], _SIDEWAYS)
    if task not in ("maze1", "maze2"):
        return Given(_text(f"{maze.height} {maze.width}", *rows), {}, terrain)
    if maze.start != _START_OF_MAP:
        raise InputError("task_map")
    return Given("", {"map.txt": _text(*printed_map(maze, []))}, terrain)


def _give_silver(board: Board) -> Given:
    rows = silver_characters.write(board)
    ends = [board.walker, *filter(None, [board.king])]
    terrain = Terrain(rows, "F", ends, sorted(board.steps))
    return Given(_text(f"{board.height} {board.width} {board.moves}", *rows), {}, terrain)


def _give_tiles(puzzle: Puzzle) -> Given:
    """Tiles that are not single ASCII characters get letters in their place."""
    unfit = [tile for tile in dict.fromkeys(puzzle.goal) if len(tile) > 1 or not tile.isascii()]
    spare = [letter for letter in _LETTERS if letter not in puzzle.goal]
    if len(unfit) > len(spare):
        raise InputError("task_tiles")
    letters = dict(zip(unfit, spare, strict=False))
    tiles = [letters.get(tile, tile) for tile in puzzle.start + puzzle.goal]
    rows = [
        "".join(tiles[first : first + puzzle.width]) for first in range(0, len(tiles), puzzle.width)
    ]
    return Given(
        _text(f"{puzzle.height} {puzzle.width}", *rows), {}, tiles=tiles[: len(puzzle.start)]
    )


def _text(*lines: str) -> str:
    return "".join(f"{line}\n" for line in lines)
