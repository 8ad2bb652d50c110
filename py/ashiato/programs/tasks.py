"""What a program is given: a board as a contest would write it."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ashiato.core.errors import InputError
from ashiato.core.geometry import Grid, Point, cell_at
from ashiato.core.spec import P, Spec
from ashiato.maze import characters as maze_characters
from ashiato.maze import spec as maze_spec
from ashiato.maze.lessons.c_program import printed_map
from ashiato.maze.model import BLOCKED, Maze, has_thin_walls
from ashiato.silver import characters as silver_characters
from ashiato.silver.model import Board
from ashiato.tiles.model import Puzzle

TASKS = {
    "maze": maze_spec.TASKS,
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

    @property
    def shown(self) -> str:
        """The one text that holds the board."""
        return next(iter(self.files.values()), self.text)

    def with_input(self, text: str) -> "Given":
        """With another text in its place."""
        if self.files:
            return self._replace(files=dict.fromkeys(self.files, text))
        return self._replace(text=text)

    @property
    def longest_table(self) -> int:
        """No reading looks further than this into a list that was made in one go."""
        return (self.terrain.width + 4) * (self.terrain.height + 4) if self.terrain else 200


def give(puzzle: Grid, task: str | None = None) -> Given:
    """Raises InputError if the task is another puzzle's, or its input cannot describe this one."""
    kind = (
        "maze" if isinstance(puzzle, Maze) else "silver" if isinstance(puzzle, Board) else "tiles"
    )
    if task is not None and task not in TASKS[kind]:
        raise InputError("other_task", task=task, choices=", ".join(TASKS[kind]))
    if isinstance(puzzle, Maze):
        return _give_maze(puzzle, task or maze_spec.usual_task(puzzle))
    if isinstance(puzzle, Board):
        return _give_silver(puzzle)
    assert isinstance(puzzle, Puzzle)
    return _give_tiles(puzzle)


def is_usual_input(text: str, puzzle: Grid, task: str | None) -> bool:
    try:
        return give(puzzle, task).shown.split() == text.split()
    except InputError:
        return False


def board_in(text: str, spec: Spec[P]) -> P | None:
    """The board that an input describes, in a task's form or in any that files have."""
    first, _, rest = text.strip().partition("\n")
    rows = rest.split()
    match spec.kind, first.split():
        case "silver", [height, _, moves] if height == str(len(rows)):
            text = _text(*rows, f"moves {moves}")
        case "tiles", [height, _] if height == f"{len(rows) / 2:g}":
            spaced = [" ".join(row) for row in rows]
            text = _text(*spaced[: len(rows) // 2], "", *spaced[len(rows) // 2 :])
    try:
        return spec.read(text).puzzle
    except InputError:
        return None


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
