"""Mazes from a seed.

The classic methods all join a grid of *rooms* into a tree by opening *passages* between
neighbours, so that exactly one route joins any two rooms. Each passage opened after that makes one
more *loop*. With thin walls a room is a cell; with blocks, walls take up cells of their own.

Start with ``rooms`` and ``carvers``. A maze in a shape, with a hidden picture or to order is put
together in ``designs``, which is loaded only when one is asked for.
"""

from operator import index
from pathlib import Path
from random import Random

from ashiato.core.errors import InputError
from ashiato.core.files.pictures import Picture
from ashiato.core.jobs import Job, finish
from ashiato.core.messages import Message
from ashiato.maze.generators.carvers import CARVERS, carve
from ashiato.maze.generators.choices import DIFFICULTIES, choices_along
from ashiato.maze.generators.rooms import Rooms, as_blocks, as_thin_walls, rooms_along
from ashiato.maze.generators.scatter import scatter
from ashiato.maze.model import Maze, check_size

__all__ = [
    "DEFAULT_DENSITY",
    "DIFFICULTIES",
    "MAX_DENSITY",
    "METHODS",
    "choices_along",
    "generate",
    "generate_job",
]

METHODS = (*CARVERS, "scatter")
DEFAULT_DENSITY = 30
MAX_DENSITY = 90


def generate(
    width: int,
    height: int,
    method: str = "backtracker",
    *,
    seed: int = 0,
    thin: bool = False,
    loops: int = 0,
    density: int = DEFAULT_DENSITY,
    shape: str | bytes | Path | Picture | None = None,
    reveal: str | bytes | Path | Picture | None = None,
    font: str | Path | None = None,
    moves: int | None = None,
    difficulty: str | None = None,
) -> Maze:
    """Make a solvable maze. The same arguments always give the same maze.

    ``method`` is "backtracker", "wilson", "prim" or "division", which make exactly ``loops``
    loops; or "scatter", which puts an obstacle in ``density`` per cent of the places. Walls are
    blocked cells unless ``thin`` is set.

    The maze fills ``shape``, or its solution draws ``reveal``. Either is a word, or a picture
    file's bytes or Path. A word is drawn in the file ``font``, or else in a bold system font.

    The solution takes exactly ``moves`` moves, or has the ``difficulty`` "easy", "medium" or
    "hard", as ``choices_along`` measures it. Either can go with a shape.
    """
    if shape is not None or reveal is not None or font is not None:
        from ashiato.maze.generators.lettering import as_pictures

        shape, reveal = as_pictures(shape, reveal, font)
    return finish(
        generate_job(
            width,
            height,
            method,
            seed=seed,
            thin=thin,
            loops=loops,
            density=density,
            shape=shape,
            reveal=reveal,
            moves=moves,
            difficulty=difficulty,
        )
    )


def generate_job(
    width: int,
    height: int,
    method: str,
    *,
    seed: int,
    thin: bool,
    loops: int,
    density: int,
    shape: Picture | None = None,
    reveal: Picture | None = None,
    moves: int | None = None,
    difficulty: str | None = None,
) -> Job[Maze]:
    """Checks its arguments at once, and returns the work.

    What only the work can find out, such as that a picture is too fine, the work raises.
    """
    check_size(width, height)
    _check_choice(method, METHODS)
    if difficulty is not None:
        _check_choice(difficulty, DIFFICULTIES)
    wishes = {"reveal": reveal, "shape": shape, "moves": moves, "difficulty": difficulty}
    wished = [name for name, wish in wishes.items() if wish is not None]
    _check_together(["scatter", *wished] if method == "scatter" else wished)
    smallest = 2 if thin or method == "scatter" else 5
    if min(width, height) < smallest:
        raise InputError("generate_too_small", smallest=smallest)

    random = Random(seed)
    if method == "scatter":
        if not 0 <= density <= MAX_DENSITY:
            raise InputError("generate_density", density=density, limit=MAX_DENSITY)
        return scatter(width, height, random, thin, density)

    rooms = Rooms(rooms_along(width, thin), rooms_along(height, thin))
    if wished:
        from ashiato.maze.generators.designs import Design, carve_design

        design = Design(method, thin, index(loops), shape, reveal, moves, difficulty)
        return _as_maze(carve_design(rooms, design, random), width, height, thin)

    spare_walls = (rooms.columns - 1) * (rooms.rows - 1)
    if not 0 <= index(loops) <= spare_walls:
        raise InputError("generate_loops", loops=loops, limit=spare_walls)
    return _as_maze(carve(rooms, method, random, loops), width, height, thin)


def _check_choice(value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError("unknown_choice", value=value, choices=", ".join(choices))


def _check_together(wished: list[str]) -> None:
    """Each wish but a shape decides the solution, so only a shape can go with another."""
    if wished[:1] == ["shape"]:
        wished = wished[1:]
    if len(wished) > 1:
        first, second = (Message(f"maze.wish.{name}") for name in wished[:2])
        raise InputError("generate_together", first=first, second=second)


def _as_maze(carving: Job[Rooms], width: int, height: int, thin: bool) -> Job[Maze]:
    rooms = yield from carving
    return (yield from as_thin_walls(rooms) if thin else as_blocks(rooms, width, height))
