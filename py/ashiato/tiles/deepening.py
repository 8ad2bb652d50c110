"""IDA* with pattern tables: ``searches.ida_star``, made fast.

The idea is that a move changes one digit of one table's placing. So all the placings ride along
in one integer, a move adds a number prepared in advance, and the estimate changes by the
difference of two look-ups in that one table. Most moves are turned down by those alone, before
the board is touched.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core.jobs import Job
from ashiato.tiles.heuristics import Lookup
from ashiato.tiles.model import Frame, Path

_FIELD_BITS = 24
_FIELD = (1 << _FIELD_BITS) - 1
_BOARDS_PER_SLICE = 500
_NO_LOOKUP = (b"\0", 0, 0, 0, 0)

_Effect = tuple[bytes, int, int, int, int]
"""A table, where its placing lies, a mask for it, and what a move adds: to it, and to them all."""


class _Digit(NamedTuple):
    table: bytes
    shift: int
    unit: int


class Deepening:
    """Here every tile is told from its equals, and named by its starting cell plus one."""

    def __init__(self, frame: Frame, lookups: Sequence[Lookup]) -> None:
        self.frame = frame
        self.examined = 0
        self._board = bytes(cell + 1 if code else 0 for cell, code in enumerate(frame.start))
        self._to_codes = (b"\0" + frame.start).ljust(256, b"\0")
        self._roots = [(0, 0), (0, 0)]
        """For each of up to two lookups, the start's placings and its estimate."""
        self._lookups = lookups
        self._digits: list[dict[int, _Digit]] = [{} for _ in lookups]
        for index, (patterns, cells) in enumerate(lookups):
            placings = estimate = 0
            for field, (table, tiles) in enumerate(patterns):
                placing = 0
                for place, tile in enumerate(tiles):
                    self._digits[index][tile + 1] = _Digit(
                        table, field * _FIELD_BITS, frame.size**place
                    )
                    placing += cells[tile] * frame.size**place
                placings += placing << field * _FIELD_BITS
                estimate += table[placing]
            self._roots[index] = (placings, estimate)
        self._moves: list[list[tuple[int, dict[int, tuple[_Effect, _Effect, bytes]]]]] = []

    @property
    def estimate(self) -> int:
        return max(estimate for _, estimate in self._roots)

    def _prepare(self) -> Job[None]:
        """For each blank, neighbour and tile: the move's effects, and a table that makes it."""
        swaps = {
            tile: bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in self._digits[0]
        }
        moves = []
        for blank, neighbours in enumerate(self.frame.neighbours):
            moves.append(
                [
                    (
                        cell,
                        {
                            tile: (
                                self._effect(0, tile, cell, blank),
                                self._effect(1, tile, cell, blank),
                                swap,
                            )
                            for tile, swap in swaps.items()
                        },
                    )
                    for cell in neighbours
                ]
            )
            yield None
        self._moves = moves

    def _effect(self, index: int, tile: int, origin: int, target: int) -> _Effect:
        if index >= len(self._lookups):
            return _NO_LOOKUP
        table, shift, unit = self._digits[index][tile]
        cells = self._lookups[index].cells
        change = (cells[target] - cells[origin]) * unit
        return table, shift, _FIELD, change, change << shift

    def search(self, bound: int) -> Job[Path | None]:
        """A solution of at most ``bound`` moves, or None once it is proved that there is none."""
        if not self._moves:
            yield from self._prepare()
        moves, goal, to_codes = self._moves, self.frame.goal, self._to_codes
        blanks = [0] * (bound + 1)  # Where the blank was, by the number of moves left.
        stack = [(self._board, self._board.index(0), -1, bound, *self._roots[0], *self._roots[1])]
        while stack:
            for examined in range(1, _BOARDS_PER_SLICE + 1):
                board, blank, before, left, placings, needed, mirror, mirror_needed = stack.pop()
                blanks[left] = blank
                if not needed and board.translate(to_codes) == goal:
                    self.examined += examined
                    return blanks[left:bound][::-1]
                for cell, by_tile in moves[blank]:
                    if cell == before:
                        continue
                    (table, shift, mask, change, total), second, swap = by_tile[board[cell]]
                    placing = placings >> shift & mask
                    new_needed = needed - table[placing] + table[placing + change]
                    if new_needed < left:
                        table, shift, mask, change, mirror_total = second
                        placing = mirror >> shift & mask
                        new_mirror_needed = mirror_needed - table[placing] + table[placing + change]
                        if new_mirror_needed < left:
                            stack.append(
                                (
                                    board.translate(swap),
                                    cell,
                                    blank,
                                    left - 1,
                                    placings + total,
                                    new_needed,
                                    mirror + mirror_total,
                                    new_mirror_needed,
                                )
                            )
                if not stack:
                    break
            self.examined += examined
            yield None
        return None
