"""Solutions and traces as tables, for the page and the command alike."""

from collections.abc import Iterable, Iterator

from ashiato.core.tables import Row
from ashiato.tiles.formats import format_board
from ashiato.tiles.model import Frame, Path, boards_along
from ashiato.tiles.searches import TAKE, Step


def solution_rows(frame: Frame, path: Path) -> Iterator[Row]:
    yield "move", "blank", "tile", "board"
    letters = frame.letters(path)
    tile = ""
    for move, board in enumerate(boards_along(frame.start, path)):
        yield (
            move,
            letters[move - 1] if move else "",
            tile,
            format_board(frame.decode(board), frame.width),
        )
        tile = frame.labels[board[path[move]]] if move < len(path) else ""


def trace_rows(frame: Frame, steps: Iterable[Step]) -> Iterator[Row]:
    yield "event", "taken", "depth", "board"
    taken = 0
    for kind, board, depth in steps:
        taken += kind == TAKE
        yield (
            "get" if kind == TAKE else "new",
            taken,
            depth,
            format_board(frame.decode(board), frame.width),
        )
