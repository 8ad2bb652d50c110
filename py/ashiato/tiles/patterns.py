"""Pattern tables: for a few tiles, the moves of their own that bring them home from anywhere.

The other tiles count as free to move. Tables of different tiles count different moves, so their
values can be added and are still never too high (Korf and Felner, 2002).

A table is built by breadth-first search from the goal, but not one placing at a time. A *placing*
is a number whose digits are the tiles' cells, and a set of placings is one big integer with those
bits set. One mask and one shift then move a tile in millions of placings at once.
"""

from collections.abc import Sequence
from itertools import product

from ashiato.core.jobs import Job
from ashiato.tiles.model import neighbour_table

_TO_BITS = bytes.maketrans(b"01", b"\0\1")
_PLANES = 8


def build_table(width: int, height: int, homes: Sequence[Sequence[int]], blank: int) -> Job[bytes]:
    """The moves needed from each placing. ``homes`` has the cells where each tile may end up."""
    search = _Search(width, height, len(homes))
    yield from search.make_masks()
    goals = {
        sum(cell * unit for cell, unit in zip(cells, search.units, strict=True))
        for cells in product(*homes)
        if len(set(cells)) == len(cells)
    }
    # Each of these lists has a set of placings for each cell that the blank may be on.
    wave = [0] * search.size
    wave[blank] = sum(1 << goal for goal in goals)
    unseen = search.vacant.copy()

    planes = [0] * _PLANES  # The table, as one set for each bit of its values.
    reached = moves = 0
    while any(wave):
        yield from search.let_blank_wander(wave, unseen)
        before = reached
        for placings in wave:
            reached |= placings
        for bit in range(_PLANES):
            if moves >> bit & 1:
                planes[bit] |= reached ^ before
        wave = yield from search.move_one_tile(wave, unseen)
        moves += 1

    table = 0
    for bit, plane in enumerate(planes):
        if plane:
            table |= int.from_bytes(f"{plane:b}".encode().translate(_TO_BITS)) << bit
            yield None
    return table.to_bytes(search.placings, "little")


class _Search:
    def __init__(self, width: int, height: int, tiles: int) -> None:
        self.size = width * height
        self.neighbours = neighbour_table(width, height)
        self.units = [self.size**digit for digit in range(tiles)]
        self.placings = self.size**tiles
        self.has_tile: list[list[int]] = []
        """For each cell and tile, the placings with that tile there."""
        self.vacant: list[int] = []
        """For each cell, the placings with none of the tiles there."""

    def make_masks(self) -> Job[None]:
        everything = (1 << self.placings) - 1
        on_first_cell = []
        for unit in self.units:
            mask, period = (1 << unit) - 1, unit * self.size
            while period < self.placings:
                mask |= mask << period
                period *= 2
            on_first_cell.append(mask & everything)
        for cell in range(self.size):
            masks = [
                mask << cell * unit for mask, unit in zip(on_first_cell, self.units, strict=True)
            ]
            vacant = everything
            for mask in masks:
                vacant ^= vacant & mask
            self.has_tile.append(masks)
            self.vacant.append(vacant)
            yield None

    def let_blank_wander(self, wave: list[int], unseen: list[int]) -> Job[None]:
        """Add to the wave whatever the blank reaches without moving one of the tiles."""
        fresh = {}
        for cell, placings in enumerate(wave):
            if placings:
                unseen[cell] ^= placings
                fresh[cell] = placings
        while fresh:
            cell = next(iter(fresh))
            placings = fresh.pop(cell)
            for neighbour in self.neighbours[cell]:
                if arrivals := placings & unseen[neighbour]:
                    unseen[neighbour] ^= arrivals
                    wave[neighbour] |= arrivals
                    fresh[neighbour] = fresh.get(neighbour, 0) | arrivals
            yield None

    def move_one_tile(self, wave: list[int], unseen: list[int]) -> Job[list[int]]:
        following = []
        for cell in range(self.size):
            moved = 0
            # A tile leaves this cell for the blank next to it.
            for blank in self.neighbours[cell]:
                for mask, unit in zip(self.has_tile[cell], self.units, strict=True):
                    movers, shift = wave[blank] & mask, (blank - cell) * unit
                    moved |= movers << shift if shift > 0 else movers >> -shift
            following.append(moved & unseen[cell])
            yield None
        return following
