"""IDA* with pattern tables: ``ida_star`` of core/search, made fast.

The idea is that a move changes one digit of one table's placing. So all the placings ride along
in one integer, a move adds a number prepared in advance, and the estimate changes by the
difference of two look-ups in that one table. Most moves are turned down by those alone, before
the board is touched.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core.jobs import Job
from ashiato.tiles.heuristics import Lookup
from ashiato.tiles.model import BoardGraph, Path, slide_tables

_FIELD_BITS = 24
_FIELD = (1 << _FIELD_BITS) - 1
_BOARDS_PER_SLICE = 500

# Plain tuples, which the inner loop unpacks faster than named ones.
_Effect = tuple[bytes, int, int, int]
"""A move's table, where its placing lies, and what the move adds: to that, and to them all."""
_Slides = dict[int, tuple[_Effect, _Effect, bytes]]
"""For each tile that might slide: the effect on either lookup, and how to move it on the board."""

_NO_EFFECT = (b"\0", 0, 0, 0)


class _Digit(NamedTuple):
    table: bytes
    shift: int
    unit: int


class _Tracker:
    """One lookup's placings for the start, and where each tile's digit is among them."""

    def __init__(self, lookup: Lookup, size: int) -> None:
        self.placings = self.estimate = 0
        self._cells = lookup.cells
        self._digits: dict[int, _Digit] = {}
        for field, (table, tiles) in enumerate(lookup.patterns):
            shift, placing = field * _FIELD_BITS, 0
            for place, tile in enumerate(tiles):
                self._digits[tile + 1] = _Digit(table, shift, size**place)
                placing += lookup.cells[tile] * size**place
            self.placings += placing << shift
            self.estimate += table[placing]

    def effect(self, tile: int, origin: int, target: int) -> _Effect:
        if tile not in self._digits:
            return _NO_EFFECT
        table, shift, unit = self._digits[tile]
        change = (self._cells[target] - self._cells[origin]) * unit
        return table, shift, change, change << shift


class Deepening:
    """Here every tile is told from its equals, and named by its starting cell plus one."""

    def __init__(self, graph: BoardGraph, lookups: Sequence[Lookup]) -> None:
        """There may be a second lookup, the *mirror*. A move must get past both."""
        self.graph = graph
        self.examined = 0
        self._board = bytes(cell + 1 if code else 0 for cell, code in enumerate(graph.start))
        self._to_codes = (b"\0" + graph.start).ljust(256, b"\0")
        self._main = _Tracker(lookups[0], graph.size)
        self._mirror = _Tracker(lookups[1] if lookups[1:] else Lookup([], []), graph.size)
        self._moves: list[list[tuple[int, _Slides]]] = []
        """For each cell of the blank, its neighbours, each with its slides."""

    @property
    def estimate(self) -> int:
        return max(self._main.estimate, self._mirror.estimate)

    def _prepare(self) -> Job[None]:
        swaps = slide_tables(self._board)

        def slides(cell: int, blank: int) -> _Slides:
            main, mirror = self._main.effect, self._mirror.effect
            return {
                tile: (main(tile, cell, blank), mirror(tile, cell, blank), swap)
                for tile, swap in swaps.items()
            }

        moves = []
        for blank, neighbours in enumerate(self.graph.neighbours):
            moves.append([(cell, slides(cell, blank)) for cell in neighbours])
            yield None
        self._moves = moves

    def search(self, bound: int) -> Job[Path | None]:
        """A solution of at most ``bound`` moves, or None once it is proved that there is none."""
        if not self._moves:
            yield from self._prepare()
        moves, goal, to_codes = self._moves, self.graph.goal, self._to_codes
        blanks = [0] * (bound + 1)  # Where the blank was, by the number of moves left.
        root = (self._board, self._board.index(0), -1, bound)
        stack = [
            (
                *root,
                self._main.placings,
                self._main.estimate,
                self._mirror.placings,
                self._mirror.estimate,
            )
        ]
        while stack:
            for examined in range(1, _BOARDS_PER_SLICE + 1):
                board, blank, before, left, placings, needed, mirror, mirror_needed = stack.pop()
                blanks[left] = blank
                if not needed and board.translate(to_codes) == goal:
                    self.examined += examined
                    return blanks[left:bound][::-1]
                for cell, slides in moves[blank]:
                    if cell == before:
                        continue
                    (table, shift, change, total), second, swap = slides[board[cell]]
                    placing = placings >> shift & _FIELD
                    new_needed = needed - table[placing] + table[placing + change]
                    if new_needed >= left:
                        continue
                    table, shift, change, mirror_total = second
                    placing = mirror >> shift & _FIELD
                    new_mirror_needed = mirror_needed - table[placing] + table[placing + change]
                    if new_mirror_needed < left:
                        stack.append((
                            board.translate(swap), cell, blank, left - 1,
                            placings + total, new_needed, mirror + mirror_total, new_mirror_needed,
                        ))  # fmt: skip
                if not stack:
                    break
            self.examined += examined
            yield None
        return None
