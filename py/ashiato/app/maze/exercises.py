"""Mazes for a worksheet."""

from itertools import islice
from random import Random

from ashiato.app.worksheet import Exercise
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze.generators import generate
from ashiato.maze.lessons.exam import trace_exam
from ashiato.maze.lessons.questions import exam_questions, practice_maze
from ashiato.maze.model import Maze, has_costs, has_thin_walls
from ashiato.maze.picture import maze_svg
from ashiato.maze.solving import describe_solution, solve_job

_SMALLEST_FRESH, _LARGEST_FRESH = 9, 41
_CELLS_PER_LOOP = 100
_MOST_TRACED = 300


def maze_exercise(
    maze: Maze, random: Random, is_fresh: bool, with_questions: bool
) -> Job[Exercise[Maze]]:
    """Questions are the exam's, so with them a fresh maze is small, and the axes are the exam's."""
    if is_fresh:
        maze = practice_maze(random) if with_questions else _like(maze, random)
    solution = yield from solve_job(maze)
    questions = exam_questions(maze, random) if with_questions else []
    answer = _routes_found(maze) if with_questions else describe_solution(solution, has_costs(maze))
    return Exercise(
        maze,
        Message("maze.task.exam" if with_questions else "maze.task"),
        maze_svg(maze, exam_axes=with_questions),
        maze_svg(maze, solution.path, exam_axes=with_questions),
        [answer],
        [(question.text, question.written_answer) for question in questions],
    )


def _routes_found(maze: Maze) -> Message:
    moves = list(islice(trace_exam(maze), _MOST_TRACED + 1))
    found = [str(number) for number, move in enumerate(moves[:_MOST_TRACED], 1) if move.found]
    code = "maze.key.all" if len(moves) <= _MOST_TRACED else "maze.key.first"
    return Message(code, count=len(found), moves=", ".join(found) or "–", limit=_MOST_TRACED)


def _like(maze: Maze, random: Random) -> Maze:
    width, height = (
        min(max(side, _SMALLEST_FRESH), _LARGEST_FRESH) | 1 for side in (maze.width, maze.height)
    )
    loops = width * height // _CELLS_PER_LOOP
    return generate(
        width, height, "wilson", seed=random.getrandbits(32), thin=has_thin_walls(maze), loops=loops
    )
