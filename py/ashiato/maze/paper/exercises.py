"""Mazes for a worksheet."""

from dataclasses import replace
from itertools import islice
from random import Random

from ashiato.core.geometry import Point, point_of, points_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.settings import ON, SEED_COUNT
from ashiato.core.spec import Exercise, Request
from ashiato.maze.drawing.picture import maze_svg
from ashiato.maze.generators import generate
from ashiato.maze.graph import Graph
from ashiato.maze.lessons import exam
from ashiato.maze.lessons.questions import exam_questions, practice_maze
from ashiato.maze.model import BLOCKED, PLAIN, Maze, has_costs, has_thin_walls
from ashiato.maze.searching.solving import describe_solution, is_weighted, solve_job

_SMALLEST_FRESH, _LARGEST_FRESH = 9, 41
_CELLS_PER_LOOP = 100
_CELLS_PER_PATCH = 25
_MOST_TRACED = 300


def maze_exercise(maze: Maze, request: Request) -> Job[Exercise[Maze]]:
    if request.with_questions:
        return _exam_exercise(maze, request)
    if request.is_fresh:
        maze = _like(maze, request.random)
    settings = {"diagonal": request.settings["diagonal"]}
    diagonal = settings["diagonal"] == ON
    solution = yield from solve_job(maze, diagonal=diagonal)
    task = [Message("maze.task"), *rules_of(maze, diagonal)]
    answer = describe_solution(solution, is_weighted(maze, diagonal))
    drawings = maze_svg(maze), maze_svg(maze, solution.path)
    return Exercise(maze, task, *drawings, [answer], [], "walk", settings)


def rules_of(maze: Maze, diagonal: bool) -> list[Message]:
    rules = [Message("maze.task.costs")] if has_costs(maze) else []
    return [*rules, Message("maze.task.diagonal")] if diagonal else rules


def _exam_exercise(maze: Maze, request: Request) -> Exercise[Maze]:
    """The questions are the exam's, so the axes are too, and a fresh maze is as small."""
    seed = int(request.settings["seed"])
    if request.is_fresh:
        maze, seed = practice_maze(request.random), request.random.randrange(SEED_COUNT)
    task = [Message("maze.task.exam")]
    if is_weighted(maze, request.settings["diagonal"] == ON):
        task.append(Message("maze.task.exam_is_plain"))
    answers, first_route = _routes_found(maze)
    return Exercise(
        maze,
        task,
        maze_svg(maze, exam_axes=True),
        maze_svg(maze, first_route, exam_axes=True),
        answers,
        [(each.text, each.written_answer) for each in exam_questions(maze, Random(seed))],
        "questions",
        {"seed": str(seed)},
    )


def _routes_found(maze: Maze) -> tuple[list[Message], tuple[Point, ...]]:
    """When the exam's search finds its routes, and the first of them."""
    graph = Graph(maze)
    moves = list(islice(exam.backtrack(graph), _MOST_TRACED + 1))
    numbered = enumerate(moves[:_MOST_TRACED], 1)
    found = [number for number, (kind, _) in numbered if kind == exam.GOAL]
    is_whole = len(moves) <= _MOST_TRACED
    if not found:
        code = "maze.count.none" if is_whole else "maze.key.none_yet"
        return [Message(code, limit=_MOST_TRACED)], ()
    code = "maze.key.all" if is_whole else "maze.key.first"
    said = Message(code, count=len(found), moves=", ".join(map(str, found)), limit=_MOST_TRACED)
    replay = exam.ExamReplay(graph)
    replay.apply(moves[: found[0]])
    return [said, Message("maze.key.drawing")], points_of(maze, replay.stack)


def _like(maze: Maze, random: Random) -> Maze:
    width, height = (
        min(max(side, _SMALLEST_FRESH), _LARGEST_FRESH) | 1 for side in (maze.width, maze.height)
    )
    seed, thin = random.getrandbits(32), has_thin_walls(maze)
    if not has_costs(maze):
        loops = width * height // _CELLS_PER_LOOP
        return generate(width, height, "wilson", seed=seed, thin=thin, loops=loops)
    # Costs matter only where there is room to go round them.
    density = min(100 * maze.costs.count(BLOCKED) // len(maze.costs), 25)
    field = generate(width, height, "scatter", seed=seed, density=density)
    return _with_patches(field, sorted(set(maze.costs) - {BLOCKED, PLAIN}), random)


def _with_patches(maze: Maze, costs: list[int], random: Random) -> Maze:
    """Round patches of the given costs."""
    cells = bytearray(maze.costs)
    for _ in range(len(cells) // _CELLS_PER_PATCH + 1):
        middle_x, middle_y = random.randrange(maze.width), random.randrange(maze.height)
        radius, cost = random.uniform(1.5, 3), random.choice(costs)
        for cell, old_cost in enumerate(cells):
            x, y = point = point_of(maze, cell)
            is_near = (x - middle_x) ** 2 + (y - middle_y) ** 2 <= radius**2
            if is_near and old_cost != BLOCKED and point not in (maze.start, *maze.goals):
                cells[cell] = cost
    return replace(maze, costs=bytes(cells))
