"""Breadth-first from both ends. Each half goes only half as deep, which suits small puzzles."""

from collections.abc import Iterator

from ashiato.core.jobs import Job
from ashiato.tiles.model import Board, Frame, Path
from ashiato.tiles.searches import trace_back

_BOARDS_PER_SLICE = 256


def spread(frame: Frame, wave: list[Board], came_from: dict[Board, Board]) -> Iterator[list[Board]]:
    """The new boards one move beyond a wave, a slice at a time."""
    for first in range(0, len(wave), _BOARDS_PER_SLICE):
        fresh = []
        for board in wave[first : first + _BOARDS_PER_SLICE]:
            for successor in frame.successors(board):
                if successor not in came_from:
                    came_from[successor] = board
                    fresh.append(successor)
        yield fresh


def meet_in_the_middle(frame: Frame) -> Job[Path]:
    """A shortest solution of a solvable puzzle."""
    from_start, from_goal = {frame.start: frame.start}, {frame.goal: frame.goal}
    ours, theirs = from_start, from_goal
    our_wave, their_wave = [frame.start], [frame.goal]
    meeting = frame.start if frame.start == frame.goal else None
    while meeting is None:
        following: list[Board] = []
        for fresh in spread(frame, our_wave, ours):
            following += fresh
            if meeting := next((board for board in fresh if board in theirs), None):
                break
            yield None
        ours, theirs, our_wave, their_wave = theirs, ours, their_wave, following
    from_the_goal = [frame.goal.index(0), *trace_back(from_goal, meeting)]
    return trace_back(from_start, meeting) + from_the_goal[-2::-1]
