"""Mazes for a booklet: clean pictures, from small and easy to large and hard."""

from random import Random

from ashiato.core.jobs import Job
from ashiato.core.limits import check_printed_size
from ashiato.core.messages import Message
from ashiato.core.settings import ON
from ashiato.core.spec import Exercise, Request
from ashiato.maze.drawing.clean.drawing import Dimensions, clean_svg
from ashiato.maze.drawing.clean.lattice import is_in_a_shape, rows_of_rooms
from ashiato.maze.drawing.clean.style import SHADED, Style
from ashiato.maze.generators import DIFFICULTIES, choices_along
from ashiato.maze.generators.bridges import join_pieces
from ashiato.maze.generators.levels import fill_to_level
from ashiato.maze.generators.rooms import Rooms, as_thin_walls
from ashiato.maze.generators.shapes import place_ends
from ashiato.maze.model import Maze
from ashiato.maze.paper.exercises import rules_of
from ashiato.maze.searching.solving import describe_solution, is_weighted, solve_job

_SMALLEST, _LARGE_ENOUGH, _LARGEST = 8, 20, 60
"""Rooms along the longer side."""
_NARROWEST = 2 / 3
_SMALLEST_SHAPE = 100


def booklet_exercise(maze: Maze, request: Request, level: float) -> Job[Exercise[Maze]]:
    if request.is_fresh:
        maze = yield from _like(maze, level, request.random)
    diagonal = request.settings["diagonal"] == ON and not request.is_fresh
    solution = yield from solve_job(maze, diagonal=diagonal)
    weighted = is_weighted(maze, diagonal)
    is_plain = solution.solvable and not weighted
    answer = Message("maze.key.moves", moves=solution.moves)
    layout = Dimensions(maze, Style())
    has_arrows = layout.gaps.keys() == layout.ends.keys()
    return Exercise(
        maze,
        [Message("maze.task.through" if has_arrows else "maze.task"), *rules_of(maze, diagonal)],
        (yield from clean_svg(maze, Style())),
        (yield from clean_svg(maze, Style(solution=SHADED, diagonal=diagonal))),
        [answer if is_plain else describe_solution(solution, weighted)],
        [],
        "walk",
        {"diagonal": ON} if diagonal else {},
        hardness=choices_along(maze, solution.path) if is_plain else 0,
    )


def _like(maze: Maze, level: float, random: Random) -> Job[Maze]:
    """In its shape and at its size, if it has a shape. Otherwise they grow towards its size."""
    rows = rows_of_rooms(maze)
    width, height, inside = len(rows[0]), len(rows), bytes(map(bool, b"".join(rows)))
    if is_in_a_shape(maze) and inside.count(True) >= _SMALLEST_SHAPE:
        check_printed_size(width, height)
        rooms = yield from join_pieces(Rooms(width, height, inside))
        place_ends(rooms, is_tall=height > width)
    else:
        longer = max(width, height)
        side = _SMALLEST + level * (min(max(longer, _LARGE_ENOUGH), _LARGEST) - _SMALLEST)
        width, height = (round(side * max(each / longer, _NARROWEST)) for each in (width, height))
        rooms = Rooms(width, height)
    difficulty = DIFFICULTIES[round(level * (len(DIFFICULTIES) - 1))]
    yield from fill_to_level(rooms, difficulty, "wilson", random)
    return (yield from as_thin_walls(rooms))
