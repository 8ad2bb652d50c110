"""The sliding puzzle as a problem for the textbook searches of core/search.

Those are to be read, watched and compared; ``solving`` has the fast ones.
"""

from collections.abc import Callable, Sequence

from ashiato.core.search.algorithms import ida_star, search
from ashiato.core.search.events import Search
from ashiato.tiles.model import Board, BoardGraph, Path

TEXTBOOK_SEARCHES = ("bfs", "astar", "idastar")


class SlidingProblem:
    def __init__(self, graph: BoardGraph) -> None:
        self.graph = graph
        self.start = graph.start
        self.goals = [graph.goal]
        self._manhattan = manhattan(graph)

    def is_goal(self, board: Board) -> bool:
        return board == self.graph.goal

    def moves(self, board: Board) -> list[tuple[Board, int]]:
        return [(successor, 1) for successor in self.graph.successors(board)]

    moves_into = moves  # Every slide can be taken back.

    def estimate(self, board: Board) -> int:
        return self._manhattan(board)


def textbook_search(graph: BoardGraph, name: str) -> Search[Board]:
    problem = SlidingProblem(graph)
    return ida_star(problem) if name == "idastar" else search(problem, name)


def path_along(route: Sequence[Board]) -> Path | None:
    """A search's route as a solution."""
    return [board.index(0) for board in route[1:]] if route else None


def manhattan(graph: BoardGraph) -> Callable[[Board], int]:
    """The steps across and down that the tiles must make in all: never more than the moves needed.

    Equal tiles may take each other's places. Along one axis, the cheapest way for them to do so is
    in sorted order; the two axes are counted apart, which can only make the sum smaller.
    """
    cells = range(graph.size)
    by_rows = list(cells)
    by_columns = sorted(cells, key=lambda cell: cell % graph.width)
    columns, rows = [cell % graph.width for cell in cells], [cell // graph.width for cell in cells]

    def lined_up(board: Board) -> list[int]:
        """Each tile's column, then each tile's row, by code. The blank's are left out."""
        across = [columns[cell] for cell in sorted(by_columns, key=board.__getitem__)[1:]]
        return across + [rows[cell] for cell in sorted(by_rows, key=board.__getitem__)[1:]]

    homes = lined_up(graph.goal)
    return lambda board: sum(
        abs(at - home) for at, home in zip(lined_up(board), homes, strict=True)
    )
