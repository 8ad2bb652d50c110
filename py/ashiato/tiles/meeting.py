"""Breadth-first from both ends. Each half goes only half as deep, which suits small puzzles."""

from collections.abc import Iterator

from ashiato.core.jobs import Job
from ashiato.tiles.model import Board, BoardGraph, Path

_BOARDS_PER_SLICE = 256


def spread(
    graph: BoardGraph, wave: list[Board], came_from: dict[Board, Board]
) -> Iterator[list[Board]]:
    """The new boards one move beyond a wave, a slice at a time."""
    for first in range(0, len(wave), _BOARDS_PER_SLICE):
        fresh = []
        for board in wave[first : first + _BOARDS_PER_SLICE]:
            for successor in graph.successors(board):
                if successor not in came_from:
                    came_from[successor] = board
                    fresh.append(successor)
        yield fresh


def meet_in_the_middle(graph: BoardGraph) -> Job[Path]:
    """A shortest solution of a solvable puzzle."""
    from_start, from_goal = {graph.start: graph.start}, {graph.goal: graph.goal}
    ours, theirs = from_start, from_goal
    our_wave, their_wave = [graph.start], [graph.goal]
    meeting = graph.start if graph.start == graph.goal else None
    while meeting is None:
        following: list[Board] = []
        for fresh in spread(graph, our_wave, ours):
            following += fresh
            if meeting := next((board for board in fresh if board in theirs), None):
                break
            yield None
        ours, theirs, our_wave, their_wave = theirs, ours, their_wave, following
    from_the_goal = [graph.goal.index(0), *trace_back(from_goal, meeting)]
    return trace_back(from_start, meeting) + from_the_goal[-2::-1]


def trace_back(came_from: dict[Board, Board], board: Board) -> Path:
    """The path to a board. The first board is its own source."""
    path = []
    while came_from[board] != board:
        path.append(board.index(0))
        board = came_from[board]
    return path[::-1]
