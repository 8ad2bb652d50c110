"""The rules of the sweep: Knuth's Simpath, a vertex at a time.

Sweeping a vertex decides which of its remaining links the route uses. The links chosen so far form
*strands*, whose loose ends lie on the frontier. How they can be completed depends only on the
*state*: which frontier vertices are full, and which are the two ends of one strand. So all the
choices that lead to the same state are counted together.

The sweep begins with an imaginary strand from the sink back to the source. A route is then simply
the moment when a strand closes into a ring and no other is left.

A state is one integer, with a field of a few bits, a *slot*, for each frontier vertex. The speed
comes from this: what sweeping a vertex adds to that integer depends only on the slots of the vertex
and its neighbours, so it is worked out once for each such *pattern* and then looked up.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ashiato.maze.counting.network import Irreducible

# What a slot holds. The end of a strand holds twice (the slot of its other end, plus one).
_UNTOUCHED = 0
_FULL = 1


def _end_towards(slot: int) -> int:
    return 2 * (slot + 1)


def _other_end(label: int) -> int:
    return label // 2 - 1


class Move(NamedTuple):
    change: int
    """What to add to the state."""
    parts: tuple[int, ...]
    """The links that the route takes."""
    closes: bool
    """Whether it makes a ring. That is a route if the new state has no loose end."""


class Stage:
    """The sweeping of one vertex."""

    def __init__(self, slot: int, links: list[tuple[int, int]], slot_bits: int) -> None:
        self._slot = slot
        self.links = links
        """The slot of each neighbour not yet swept, and the part that leads there."""
        self._bits = slot_bits
        self.slots = [slot, *(neighbour for neighbour, _ in links)]
        self.mask = sum(((1 << slot_bits) - 1) << (slot_bits * each) for each in self.slots)
        """Picks the pattern out of a state."""

    def moves(self, pattern: int) -> Iterator[Move]:
        before = {slot: (pattern >> self._bits * slot) % (1 << self._bits) for slot in self.slots}
        for slot, label in list(before.items()):
            if label > _FULL:
                before[_other_end(label)] = _end_towards(slot)

        # A route touches a vertex with no link or with two.
        own = before[self._slot]
        sizes = (0, 2) if own == _UNTOUCHED else (0,) if own == _FULL else (1,)
        free = [link for link in self.links if before[link[0]] != _FULL]
        for size in sizes:
            for chosen in combinations(free, size):
                after = before.copy()
                closes = False
                for neighbour, _ in chosen:
                    closes = _join(after, self._slot, neighbour)
                after[self._slot] = _UNTOUCHED  # The slot is free for a later vertex.
                change = sum((after[slot] - before[slot]) << self._bits * slot for slot in after)
                yield Move(change, tuple(part for _, part in chosen), closes)


def _join(labels: dict[int, int], one: int, other: int) -> bool:
    """Link two slots. Returns whether that closed a ring."""
    far_one = _other_end(labels[one]) if labels[one] else one
    far_other = _other_end(labels[other]) if labels[other] else other
    labels[one] = labels[other] = _FULL
    if far_one == other:
        return True
    labels[far_one], labels[far_other] = _end_towards(far_other), _end_towards(far_one)
    return False


class Plan:
    """The stages for sweeping an irreducible part in a given order."""

    def __init__(self, irreducible: Irreducible, order: list[int]) -> None:
        slots = {irreducible.source: 0, irreducible.sink: 1}
        slot_count = len(slots)
        swept: set[int] = set()
        layout = []
        self.vertices = order
        self.frontiers: list[dict[int, int]] = []
        """Before each stage, the slot of each vertex that has one."""
        for vertex in order:
            self.frontiers.append(slots.copy())
            swept.add(vertex)
            ahead = [neighbour for neighbour in irreducible.links[vertex] if neighbour not in swept]
            for newcomer in (vertex, *ahead):
                if newcomer not in slots:
                    slots[newcomer] = min(set(range(slot_count + 1)) - set(slots.values()))
                    slot_count = max(slot_count, len(slots))
            links = [
                (slots[neighbour], irreducible.links[vertex][neighbour]) for neighbour in ahead
            ]
            layout.append((slots.pop(vertex), links))

        bits = self._bits = _end_towards(slot_count - 1).bit_length()
        self.stages = [Stage(slot, links, bits) for slot, links in layout]
        self.first_state = _end_towards(1) + (_end_towards(0) << bits)
        self.loose_ends = sum(((1 << bits) - 2) << (bits * slot) for slot in range(slot_count))
        """The bits of a state that only the end of a strand sets."""

    def label(self, state: int, slot: int) -> int:
        return (state >> self._bits * slot) % (1 << self._bits)

    def mask_of(self, slots: Iterable[int]) -> int:
        return sum(((1 << self._bits) - 1) << (self._bits * slot) for slot in slots)

    def ends_leaving(self, state: int, slots: Sequence[int]) -> tuple[int, ...]:
        """Those of the slots that hold the end of a strand whose other end is in none of them."""
        labels = ((slot, self.label(state, slot)) for slot in slots)
        return tuple(
            slot for slot, label in labels if label > _FULL and _other_end(label) not in slots
        )

    def moving_ends(self, state: int, origins: Sequence[int], targets: Sequence[int]) -> int:
        """What to add to a state to move the ends of strands from some slots to others."""
        moved = dict(zip(origins, targets, strict=False))
        change = 0
        for origin, target in moved.items():
            far = _other_end(self.label(state, origin))
            change -= _end_towards(far) << self._bits * origin
            change += _end_towards(moved.get(far, far)) << self._bits * target
            if far not in moved:
                change += (_end_towards(target) - _end_towards(origin)) << self._bits * far
        return change
