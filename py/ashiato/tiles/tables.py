"""Solutions and traces as tables, for the page and the command alike."""

from collections.abc import Iterable, Iterator

from ashiato.core.files.tables import Row
from ashiato.core.search.events import ADD, IMPROVE, TAKE, Event
from ashiato.tiles.formats import format_board
from ashiato.tiles.model import Board, BoardGraph, Path, boards_along


def solution_rows(graph: BoardGraph, path: Path) -> Iterator[Row]:
    yield "move", "blank", "tile", "board"
    letters = graph.letters(path)
    tile = ""
    for move, board in enumerate(boards_along(graph.start, path)):
        yield (
            move,
            letters[move - 1] if move else "",
            tile,
            format_board(graph.decode(board), graph.width),
        )
        tile = graph.labels[board[path[move]]] if move < len(path) else ""


def trace_rows(graph: BoardGraph, events: Iterable[Event[Board]]) -> Iterator[Row]:
    yield "event", "taken", "depth", "board"
    taken = 0
    for event in filter(is_logged, events):
        taken += event.kind == TAKE
        board = format_board(graph.decode(event.state), graph.width)
        yield "get" if event.kind == TAKE else "new", taken, event.cost, board


def is_logged(event: Event[Board]) -> bool:
    """The exercise's program logs each board that it gets, and each new one."""
    return event.kind in (TAKE, ADD, IMPROVE) and not event.is_opening
