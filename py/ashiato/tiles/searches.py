"""The textbook searches over boards. Each yields a *step* for whatever it does.

They are here to be read, watched and compared; ``solving`` has the fast ones.
"""

from collections import deque
from collections.abc import Callable, Generator
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from ashiato.tiles.model import Board, Frame, Path

# The kinds of step.
TAKE = 0  # The board is examined.
ADD = 1  # It joins the queue.

Step: TypeAlias = tuple[int, Board, int]
"""The kind, the board, and its number of moves from the start."""
Search: TypeAlias = Generator[Step, None, Path | None]


def breadth_first(frame: Frame) -> Search:
    """Examine boards in the order found. Memory grows with every board."""
    queue = deque([(frame.start, 0)])
    came_from = {frame.start: frame.start}
    while queue:
        board, moves = queue.popleft()
        yield TAKE, board, moves
        if board == frame.goal:
            return trace_back(came_from, board)
        for successor in frame.successors(board):
            if successor not in came_from:
                came_from[successor] = board
                queue.append((successor, moves + 1))
                yield ADD, successor, moves + 1
    return None


def astar(frame: Frame) -> Search:
    """Examine first the board whose moves so far, plus the least still needed, are fewest."""
    estimate = manhattan(frame)
    arrival = count()
    heap = [(estimate(frame.start), 0, next(arrival), frame.start, frame.start)]
    came_from: dict[Board, Board] = {}
    while heap:
        _, minus_moves, _, board, source = heappop(heap)  # Among equals, the deepest.
        if board in came_from:
            continue
        came_from[board], moves = source, -minus_moves
        yield TAKE, board, moves
        if board == frame.goal:
            return trace_back(came_from, board)
        for successor in frame.successors(board):
            if successor not in came_from:
                least = moves + 1 + estimate(successor)
                heappush(heap, (least, -(moves + 1), next(arrival), successor, board))
                yield ADD, successor, moves + 1
    return None


def ida_star(frame: Frame) -> Search:
    """Depth-first, cut off where A* would wait, again and again with a higher bound.

    It remembers only its own path, so it needs no memory, and never ends if there is no solution.
    """
    estimate = manhattan(frame)
    bound: int | None = estimate(frame.start)
    while bound is not None:
        next_bound = None
        path: list[Board] = []
        stack = [(frame.start, 0)]
        while stack:
            board, moves = stack.pop()
            least = moves + estimate(board)
            if least > bound:
                next_bound = min(least, next_bound or least)
                continue
            path[moves:] = [board]
            yield TAKE, board, moves
            if board == frame.goal:
                return [each.index(0) for each in path[1:]]
            onward = [each for each in frame.successors(board) if [each] != path[-2:-1]]
            stack += [(successor, moves + 1) for successor in reversed(onward)]
        bound = next_bound
    return None


SEARCHES: dict[str, Callable[[Frame], Search]] = {
    "bfs": breadth_first,
    "astar": astar,
    "idastar": ida_star,
}


def manhattan(frame: Frame) -> Callable[[Board], int]:
    """The steps across and down that the tiles must make in all: never more than the moves needed.

    Equal tiles may take each other's places. Along one axis, the cheapest way for them to do so is
    in sorted order; the two axes are counted apart, which can only make the sum smaller.
    """
    cells = range(frame.size)
    by_rows = list(cells)
    by_columns = sorted(cells, key=lambda cell: cell % frame.width)
    columns, rows = [cell % frame.width for cell in cells], [cell // frame.width for cell in cells]

    def lined_up(board: Board) -> list[int]:
        """Each tile's column, then each tile's row, by code. The blank's are left out."""
        across = [columns[cell] for cell in sorted(by_columns, key=board.__getitem__)[1:]]
        return across + [rows[cell] for cell in sorted(by_rows, key=board.__getitem__)[1:]]

    homes = lined_up(frame.goal)
    return lambda board: sum(
        abs(at - home) for at, home in zip(lined_up(board), homes, strict=True)
    )


def trace_back(came_from: dict[Board, Board], board: Board) -> Path:
    """The path to a board. The first board is its own source."""
    path = []
    while came_from[board] != board:
        path.append(board.index(0))
        board = came_from[board]
    return path[::-1]
