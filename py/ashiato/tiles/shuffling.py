"""New starts for a goal: any solvable one, or one a given number of moves away."""

from dataclasses import replace
from operator import index
from random import Random

from ashiato.core.errors import InputError
from ashiato.core.jobs import BATCH, Job, finish
from ashiato.tiles.meeting import spread
from ashiato.tiles.model import Board, BoardGraph, Puzzle, boards_along, check_is_puzzle, swapped
from ashiato.tiles.problem import manhattan
from ashiato.tiles.solvability import judge
from ashiato.tiles.solving import LARGEST_PROVABLE, Solver
from ashiato.tiles.table_store import FifteenTables, tables_on_disk

_MOST_LISTED_BOARDS = 400_000
_MOST_CLIMBING_STEPS = 30_000
_MOST_SAMPLES = 60


def shuffle(puzzle: Puzzle, seed: int | None = None, *, moves: int | None = None) -> Puzzle:
    """The same goal with a new start: any solvable one, or one exactly ``moves`` away.

    Raises InputError if no board that far away is found.
    """
    check_is_puzzle(puzzle)
    if moves is None:
        return shuffled(puzzle, Random(seed))
    return finish(at_distance(puzzle, moves, Random(seed), tables_on_disk(True)))


def shuffled(puzzle: Puzzle, random: Random) -> Puzzle:
    """Every solvable start but the goal itself is equally likely."""
    graph = BoardGraph(puzzle)
    board = graph.goal
    while board == graph.goal and graph.size > 1:
        if graph.is_line:
            tiles = bytearray(graph.goal.replace(b"\0", b""))
            tiles.insert(random.randrange(graph.size), 0)
            board = bytes(tiles)
        else:
            board = bytes(random.sample(graph.goal, graph.size))
        if not judge(graph, board).solvable:
            board = swapped(board, *[cell for cell, code in enumerate(board) if code][:2])
    return replace(puzzle, start=graph.decode(board))


def at_distance(puzzle: Puzzle, moves: int, random: Random, tables: FifteenTables) -> Job[Puzzle]:
    graph = BoardGraph(puzzle)
    if index(moves) < 0:
        raise InputError("negative_moves", moves=moves)
    board = yield from _climb(graph, moves, random)
    has_too_many_to_list = graph.reachable_boards() > _MOST_LISTED_BOARDS
    if board is None and has_too_many_to_list and graph.size <= LARGEST_PROVABLE:
        board = yield from _pick_from_solutions(puzzle, moves, random, tables)
    if board is None:
        board = yield from _pick_from_wave(graph, moves, random)
    if board is None:
        raise InputError("distance_not_found", moves=moves)
    return replace(puzzle, start=graph.decode(board))


def _climb(graph: BoardGraph, moves: int, random: Random) -> Job[Board | None]:
    """If every move raises the Manhattan distance, no shorter way back can exist."""
    estimate = manhattan(graph)
    stack = [(graph.goal, 0)]
    seen = set()
    for step in range(_MOST_CLIMBING_STEPS * 16 // max(graph.size, 16)):
        if not stack:
            break
        board, depth = stack.pop()
        if depth == moves:
            return board
        further = [
            each for each in graph.successors(board) if each not in seen and estimate(each) > depth
        ]
        seen.update(further)
        stack += [(each, depth + 1) for each in random.sample(further, len(further))]
        if step % (BATCH // 32) == 0:
            yield None
    return None


def _pick_from_wave(graph: BoardGraph, moves: int, random: Random) -> Job[Board | None]:
    """Lists every board up to that far away, unless they are too many."""
    wave, came_from = [graph.goal], {graph.goal: graph.goal}
    for depth in range(moves):
        following = []
        for fresh in spread(graph, wave, came_from):
            following += fresh
            if len(came_from) > _MOST_LISTED_BOARDS:
                return None
            yield depth / moves
        if not following:
            raise InputError("distance_too_far", moves=moves, limit=depth)
        wave = following
    return random.choice(wave)


def _pick_from_solutions(
    puzzle: Puzzle, moves: int, random: Random, tables: FifteenTables
) -> Job[Board | None]:
    """Every board along a shortest solution is exactly as far away as the moves that are left."""
    for sample in range(_MOST_SAMPLES):
        solver = Solver(BoardGraph(shuffled(puzzle, random)), tables)
        yield from solver.find_any()
        for _ in solver.improve(until_proved=True):
            if solver.path is not None and len(solver.path) < moves:
                break
            yield sample / _MOST_SAMPLES
        if solver.path is not None and len(solver.path) >= moves:
            return list(boards_along(solver.graph.start, solver.path))[-1 - moves]
    return None
