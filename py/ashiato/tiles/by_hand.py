"""Some solution of any solvable puzzle, found the way people do it.

Finish the top row or the left column, never touch it again, and go on with the smaller puzzle that
is left. The last two tiles of a line have to go in together, and so do the last three of all.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from ashiato.core.jobs import BATCH, Job
from ashiato.tiles.model import Board, BoardGraph, Path, boards_along
from ashiato.tiles.solvability import tell_apart

_MOVES_PER_STEP = 5
"""Moving a tile one cell takes about this many moves, as the blank has to go round it."""


def solve_by_hand(graph: BoardGraph, board: Board) -> Job[Path]:
    if graph.is_line:
        blank, home = board.index(0), graph.goal.index(0)
        step = 1 if home > blank else -1
        return list(range(blank + step, home + step, step))

    board, goal = tell_apart(graph, board)
    # Aim at the goal with its blank walked to the last corner, and walk it back afterwards.
    to_corner = [goal.index(0)]
    while to_corner[-1] < graph.size - 1:
        is_in_last_row = to_corner[-1] >= graph.size - graph.width
        to_corner.append(to_corner[-1] + (1 if is_in_last_row else graph.width))
    *_, goal = boards_along(goal, to_corner[1:])

    blank = board.index(0)
    path: Path = []
    finished: set[int] = set()
    for homes, are_final in _stages(graph):
        tiles = [board.index(goal[home]) for home in homes]
        moves = yield from _steer(graph, board.index(0), tiles, homes, finished)
        *_, board = boards_along(board, moves)
        path += moves
        if are_final:
            finished.update(homes)
    return without_retreats(blank, path + to_corner[-2::-1])


def _stages(graph: BoardGraph) -> Iterator[tuple[Sequence[int], bool]]:
    """The cells to fill together, in turn, and whether their tiles then stay for good."""
    left = top = 0
    while (graph.width - left, graph.height - top) != (2, 2):
        first = top * graph.width + left
        if graph.height - top >= graph.width - left:
            line = range(first, (top + 1) * graph.width)
            top += 1
        else:
            line = range(first, graph.size, graph.width)
            left += 1
        for cell in line[:-2]:
            yield [cell], True
        yield line[-2:-1], False  # Bringing one of the pair first keeps the next search small.
        yield line[-2:], True
    last = graph.size - 1
    yield [last - graph.width - 1, last - graph.width, last - 1], True


def _steer(
    graph: BoardGraph, blank: int, tiles: Sequence[int], homes: Sequence[int], finished: set[int]
) -> Job[Path]:
    """Bring a few tiles home, by a best-first search that heeds only them and the blank."""

    def estimate(blank: int, tiles: Sequence[int]) -> int:
        astray = [(tile, home) for tile, home in zip(tiles, homes, strict=True) if tile != home]
        steps = sum(graph.steps_between(tile, home) for tile, home in astray)
        nearest = min((graph.steps_between(blank, tile) for tile, _ in astray), default=0)
        return _MOVES_PER_STEP * steps + nearest

    first = (blank, *tiles)
    heap = [(0, 0, first)]
    came_from = {first: first}
    while True:
        _, moves, state = heappop(heap)
        if list(state[1:]) == list(homes):
            break
        for cell in graph.neighbours[state[0]]:
            moved = [state[0] if tile == cell else tile for tile in state[1:]]
            if cell not in finished and (cell, *moved) not in came_from:
                came_from[cell, *moved] = state
                heappush(heap, (moves + 1 + estimate(cell, moved), moves + 1, (cell, *moved)))
        if len(came_from) % (BATCH // 8) == 0:
            yield None
    path = []
    while state != first:
        path.append(state[0])
        state = came_from[state]
    return path[::-1]


def without_retreats(blank: int, path: Path) -> Path:
    """Drop each move that the next one takes back."""
    kept = [blank]
    for cell in path:
        if kept[-2:-1] == [cell]:
            kept.pop()
        else:
            kept.append(cell)
    return kept[1:]
