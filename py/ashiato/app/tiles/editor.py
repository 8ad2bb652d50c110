"""Getting a sliding puzzle and changing it."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ashiato.app import priorities
from ashiato.app.callbacks import callback
from ashiato.app.classroom import Classroom
from ashiato.app.controller import Notice
from ashiato.app.settings import COMMON_SETTINGS, Setting
from ashiato.app.strokes import Spot, Stroke, cells_between, point_under
from ashiato.app.tiles.examples import EXAMPLES
from ashiato.core.geometry import Point, cell_at, is_inside, point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.reading import Reading, Source
from ashiato.tiles import links
from ashiato.tiles.formats import (
    format_board,
    format_puzzle,
    parse_phrase,
    read_puzzle,
)
from ashiato.tiles.model import BLANK, Frame, Puzzle, numbered
from ashiato.tiles.shuffling import at_distance, shuffled
from ashiato.tiles.solvability import mending_swap
from ashiato.tiles.table_store import FILE_NAME, loaded, unpack_tables

SETTINGS = {
    **COMMON_SETTINGS,
    "view": Setting("v", "solution", ("solution", "bfs", "compare")),
    "side": Setting("e", "start", ("start", "goal")),
}


Tiles = tuple[str, ...]


class Handle(Stroke[Puzzle]):
    """A drag swaps two cells. A tap in line with the blank slides the tiles up to it."""

    def __init__(self, spot: Spot, tiles: Tiles, put: Callable[[Tiles], Puzzle]) -> None:
        super().__init__(spot)
        self.tiles = tiles
        self.put = put
        self.origin = self.over = point_under(spot)
        self.is_tap = True

    def drag(self, puzzle: Puzzle, spot: Spot) -> Puzzle:
        point = point_under(spot)
        if point == self.over or not (is_inside(puzzle, self.origin) and is_inside(puzzle, point)):
            return puzzle
        self.over, self.is_tap = point, False
        return self.put(swap(self.tiles, cell_at(puzzle, self.origin), cell_at(puzzle, point)))

    def release(self, puzzle: Puzzle) -> Puzzle:
        boards = slid(puzzle, self.tiles, self.origin) if self.is_tap else []
        return self.put(boards[-1]) if boards else puzzle


def slid(puzzle: Puzzle, tiles: Tiles, point: Point) -> list[Tiles]:
    """The board after each move that brings the blank to a point in line with it."""
    blank = point_of(puzzle, tiles.index(BLANK))
    boards = []
    if is_inside(puzzle, point) and (blank[0] == point[0] or blank[1] == point[1]):
        for step in list(cells_between(blank, point))[1:]:
            tiles = swap(tiles, tiles.index(BLANK), cell_at(puzzle, step))
            boards.append(tiles)
    return boards


def swap(tiles: Tiles, one: int, other: int) -> Tiles:
    cells = list(tiles)
    cells[one], cells[other] = cells[other], cells[one]
    return tuple(cells)


class TilesEditor(Classroom[Puzzle]):
    kind = links.KIND
    settings_spec = SETTINGS
    example_names = tuple(EXAMPLES)

    def pack(self, puzzle: Puzzle) -> bytes:
        return links.pack(puzzle)

    def unpack(self, data: bytes) -> Puzzle:
        return links.unpack(data)

    def read(self, source: Source, choice: str) -> Reading[Puzzle]:
        return read_puzzle(str(source))

    def write(self) -> str:
        return format_puzzle(self.puzzle)

    def example(self, name: str) -> tuple[Puzzle, dict[str, str]]:
        return EXAMPLES[name]

    def big_tables(self) -> Job[list[bytes] | None]:
        """Fetched when a 4 × 4 first needs them, and then kept."""
        if not loaded and (packed := (yield from self.fetch(f"tables/{FILE_NAME}").wait())):
            yield from unpack_tables(packed)
        return loaded or None

    def shown_tiles(self) -> Tiles:
        return self.puzzle.goal if self.settings["side"] == "goal" else self.puzzle.start

    def home(self) -> Point:
        return point_of(self.puzzle, self.shown_tiles().index(BLANK))

    def begin_stroke(self, spot: Spot, tool: str, value: int) -> Stroke[Puzzle]:
        """In the middle of a solution, the board on show is the one that is handled."""
        puzzle = self.puzzle
        if self.settings["side"] == "goal":
            return Handle(spot, puzzle.goal, lambda tiles: replace(puzzle, goal=tiles))
        if self.settings["view"] != "solution" and self.player.target is not None:
            return Handle(spot, puzzle.start, lambda _: puzzle)  # That board is the search's own.
        return Handle(spot, self.shown_tiles(), lambda tiles: replace(puzzle, start=tiles))

    def cursor_section(self) -> dict[str, object]:
        x, y = self.cursor
        tile = self.shown_tiles()[cell_at(self.puzzle, self.cursor)]
        code = "tiles.cell.blank" if tile == BLANK else "tiles.cell.tile"
        return {"point": self.cursor, "text": [Message(code, row=y + 1, column=x + 1, tile=tile)]}

    def texts(self) -> dict[str, str]:
        puzzle = self.puzzle
        boards = {"start": puzzle.start, "goal": puzzle.goal}
        return {name: format_board(tiles, puzzle.width, "\n") for name, tiles in boards.items()}

    @callback
    def type_boards(self, start: str, goal: str) -> bool:
        reading = read_puzzle(start, goal if goal.strip() else None)
        self.edit(reading.puzzle)
        if reading.notes:
            self.notify(Notice(list(reading.notes)))
        return True

    @callback
    def type_phrase(self, phrase: str, width: int) -> bool:
        self.edit(shuffled(parse_phrase(phrase, width), Random()))
        return True

    @callback
    def resize(self, width: int, height: int) -> bool:
        self.edit(shuffled(numbered(width, height), Random()))
        return True

    @callback
    def shuffle(self) -> None:
        self.edit(shuffled(self.puzzle, Random()))

    @callback
    def shuffle_to(self, moves: int) -> bool:
        def shuffle() -> Job[None]:
            self.edit((yield from at_distance(self.puzzle, moves, Random(), self.big_tables)))

        self.jobs.start("generate", shuffle(), priorities.ASKED_FOR)
        return True

    @callback
    def mend(self) -> None:
        if pair := mending_swap(Frame(self.puzzle)):
            self.edit(replace(self.puzzle, start=swap(self.puzzle.start, *pair)))
