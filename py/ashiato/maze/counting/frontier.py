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

A swept vertex leaves its slot to a new neighbour, its *heir*. That keeps states short, and a strand
that runs on to the heir changes nothing.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import TypeAlias

from ashiato.maze.counting.network import Irreducible

# What a slot holds. The end of a strand holds the slot of its other end, plus _END.
_UNTOUCHED = 0
_FULL = 1
_END = 2

Move: TypeAlias = tuple[int, tuple[int, ...], bool]
"""What to add to the state; the parts that the route takes; and whether it closes a ring, which is
a route if the new state has no loose end. Plain tuples are far quicker to make than named ones."""

_Tip: TypeAlias = tuple[int, int, int]
"""A slot that takes a link; the slot at the far end of its strand, which is itself if it has none;
and what to add to the state to fill the first and blank the second."""


class Slots:
    """How some number of slots lie in a state."""

    def __init__(self, count: int) -> None:
        self.bits = bits = (_END + count - 1).bit_length()
        self.ones = (1 << bits) - 1
        self.strands = [
            [(_END + one) << bits * other | (_END + other) << bits * one for other in range(count)]
            for one in range(count)
        ]
        """For any two slots, the state that has nothing but a strand between them."""
        self.loose_ends = sum((self.ones - _FULL) << bits * slot for slot in range(count))
        """The bits of a state that only the end of a strand sets."""

    def mask_of(self, slots: Iterable[int]) -> int:
        return sum(self.ones << self.bits * slot for slot in set(slots))

    def strands_from(self, state: int, slots: Iterable[int]) -> list[tuple[int, int]]:
        """Each of the slots that holds the end of a strand, with the slot of the other end."""
        bits, ones = self.bits, self.ones
        return [
            (slot, label - _END) for slot in slots if (label := state >> bits * slot & ones) > _FULL
        ]

    def tip(self, state: int, slot: int) -> _Tip | None:
        """None if the slot is full."""
        label = state >> self.bits * slot & self.ones
        if label == _UNTOUCHED:
            return slot, slot, 0
        if label == _FULL:
            return None
        far = label - _END
        return slot, far, (_FULL << self.bits * slot) - self.strands[slot][far]


class Stage:
    """The sweeping of one vertex."""

    def __init__(self, slot: int, links: list[tuple[int, int]], layout: Slots) -> None:
        self._slot = slot
        self.links = links
        """The slot of each neighbour not yet swept, and the part that leads there."""
        self._layout = layout
        self._vacate = -(_FULL << layout.bits * slot)
        self.slots = (slot, *(neighbour for neighbour, _ in links))
        self.mask = layout.mask_of(self.slots)
        """Picks the pattern out of a state."""

    def moves(self, pattern: int) -> list[Move]:
        """A route touches a vertex with no link or with two. Then its slot is free for another."""
        layout = self._layout
        own = layout.tip(pattern, self._slot)
        if own is None:
            return [(self._vacate, (), False)]
        slot, far, _ = own
        free = [(tip, part) for other, part in self.links if (tip := layout.tip(pattern, other))]
        moves: list[Move] = []
        if far == slot:
            moves.append((0, (), False))
            for (one, first), (other, second) in combinations(free, 2):
                moves.append(self._join(one, other, (first, second)))
        else:
            for other, part in free:
                if other == own:  # The heir, which takes over the end along with the slot.
                    moves.append((0, (part,), False))
                else:
                    moves.append(self._join(own, other, (part,), self._vacate))
        return moves

    def _join(self, one: _Tip, other: _Tip, parts: tuple[int, ...], change: int = 0) -> Move:
        """The two far ends become the ends of one strand. If they were already, that is a ring."""
        (slot, far, blank), (_, other_far, other_blank) = one, other
        change += blank + other_blank + self._layout.strands[far][other_far]
        return change, parts, other_far == slot


class Plan:
    """The stages for sweeping an irreducible part in a given order."""

    def __init__(self, irreducible: Irreducible, order: list[int]) -> None:
        slots = {irreducible.source: 0, irreducible.sink: 1}
        slot_count = len(slots)
        turns = {vertex: turn for turn, vertex in enumerate(order)}
        steps = []
        self.vertices = order
        self.frontiers: list[dict[int, int]] = []
        """Before each stage, the slot of each vertex that has one."""
        for vertex in order:
            self.frontiers.append(slots.copy())
            links = irreducible.links[vertex]
            ahead = [neighbour for neighbour in links if turns[neighbour] > turns[vertex]]
            newcomers = [neighbour for neighbour in ahead if neighbour not in slots]
            heir = max(newcomers, key=turns.__getitem__, default=None)
            for newcomer in (vertex, *newcomers):
                if newcomer not in slots and newcomer != heir:
                    slots[newcomer] = min(set(range(slot_count + 1)) - set(slots.values()))
                    slot_count = max(slot_count, len(slots))
            slot = slots.pop(vertex)
            if heir is not None:
                slots[heir] = slot
            steps.append((slot, [(slots[neighbour], links[neighbour]) for neighbour in ahead]))

        self.layout = Slots(slot_count)
        self.stages = [Stage(slot, links, self.layout) for slot, links in steps]
        self.first_state = self.layout.strands[0][1]
