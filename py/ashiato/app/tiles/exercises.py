"""Sliding puzzles for a worksheet."""

from itertools import islice
from random import Random

from ashiato.app.worksheet import Exercise
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.tiles.model import Frame, Puzzle, boards_along
from ashiato.tiles.picture import puzzle_svg
from ashiato.tiles.searches import manhattan
from ashiato.tiles.shuffling import at_distance, shuffled
from ashiato.tiles.solving import Solver, TableSource, describe_solution

_FRESH_MOVES = range(6, 13)
"""Few enough to find with a pencil."""
_MOST_SLICES = 3000


def tiles_exercise(
    puzzle: Puzzle, random: Random, is_fresh: bool, with_questions: bool, tables: TableSource
) -> Job[Exercise[Puzzle]]:
    if is_fresh and min(puzzle.width, puzzle.height) > 1 and len(set(puzzle.goal)) > 5:
        puzzle = yield from at_distance(puzzle, random.choice(_FRESH_MOVES), random, tables)
    elif is_fresh:
        puzzle = shuffled(puzzle, random)
    frame = Frame(puzzle)
    solver = Solver(frame, tables)
    yield from solver.find_any()
    yield from islice(solver.improve(is_patient=False), _MOST_SLICES)
    questions: list[tuple[Message, Message | str]] = []
    if not is_fresh:  # A fresh one always can.
        questions.append((Message("tiles.question.solvable"), solver.verdict.reason))
    if not frame.has_repeats:
        questions.append((Message("tiles.question.manhattan"), str(manhattan(frame)(frame.start))))
    if solver.path:
        slides = zip(boards_along(frame.start, solver.path), solver.path, strict=False)
        slid = " ".join(frame.labels[board[cell]] for board, cell in slides)
        questions.append((Message("tiles.question.moves"), slid))
    return Exercise(
        puzzle,
        Message("tiles.task"),
        puzzle_svg(puzzle),
        puzzle_svg(puzzle, solver.path),
        [describe_solution(solver.solution())],
        questions if with_questions else [],
    )
