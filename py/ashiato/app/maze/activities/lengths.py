"""How many routes there are of each length."""

from collections.abc import Iterator

from ashiato.app.maze.activities.all_routes import FromTheCount
from ashiato.app.maze.scene import MazeScene
from ashiato.app.protocol.blocks import Chart, Range, Table, counters, heights, number
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.files.tables import Row
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze.tables import length_rows

_MOST_TABLE_ROWS = 400
_MOST_BARS = 300


class Lengths(FromTheCount[dict[int, int]]):
    name = "lengths"

    def work_out(self) -> Job[dict[int, int]]:
        return self.facts.census.lengths()

    def scene(self) -> MazeScene:
        return self.scene_of(self.cheapest)

    def blocks(self, found: dict[int, int]) -> list[Block]:
        shortest, longest = min(found), max(found)
        # With one goal, every route's length is even or every one's is odd.
        stride = 1 if any((length - shortest) % 2 for length in found) else 2
        stride *= (longest - shortest) // stride // _MOST_BARS + 1
        bars = [0] * ((longest - shortest) // stride + 1)
        for length, count in found.items():
            bars[(length - shortest) // stride] += count

        rows: list[list[Text]] = [[f"{length:,}", number(count)] for length, count in found.items()]
        if len(rows) > _MOST_TABLE_ROWS:
            rows[_MOST_TABLE_ROWS // 2 : -_MOST_TABLE_ROWS // 2] = [["⋮", "⋮"]]
        title, lengths = Message("maze.lengths.chart"), Range(f"{shortest:,}", f"{longest:,}")
        return [
            counters(shortest=shortest, longest=longest),
            Chart(title, lengths, Range("", number(max(bars))), bars=heights(bars)),
            Table(title, [Message("maze.lengths.moves"), Message("maze.lengths.routes")], rows),
        ]

    def table(self) -> Iterator[Row | None]:
        yield from length_rows((yield from self.wait_for_the_view()))
