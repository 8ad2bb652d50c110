"""The fast sweep for open areas: cut the frontier in the middle, and sweep thousands at a time.

While a row-by-row sweep works on one half of the frontier, the other half is *idle*. States that
differ only there all take the same moves. So a state is split into a *key* and an idle *half*, and
all the counts under one key are packed, as *fields*, into one long integer. The plain sweep then
runs unchanged on the keys, and each of its additions adds thousands of counts.

All that a key must know about its halves is how many strands cross the cut. It holds stand-ins for
their far ends in the first idle slots, the *ports*, and the rules join those like any other ends.

When the sweep crosses the cut, the halves change roles, and the table is transposed.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from math import prod
from struct import Struct
from typing import NamedTuple

from ashiato.core.budget import Budget
from ashiato.core.jobs import Job
from ashiato.maze.counting.frontier import Plan
from ashiato.maze.counting.order import Cut
from ashiato.maze.counting.sweep import Layer, Sweep

_BYTES_PER_KEY = 200
_COLUMNS_PER_SLICE = 16


class _Half(NamedTuple):
    inside: int
    """Its share of a state, without the strands that cross the cut."""
    ends: tuple[int, ...]
    """The slots where those end."""


class _Table:
    """How the counts are packed while some slots are idle."""

    def __init__(self, plan: Plan, idle: list[int], field_bytes: int) -> None:
        self.plan = plan
        self.idle = idle
        self.field_bytes = field_bytes
        self.fields: dict[int, dict[_Half, int]] = defaultdict(dict)
        """For each number of crossing strands, the halves, each with the number of its field."""
        self._mask = plan.mask_of(idle)
        self._splits: dict[int, tuple[int, int]] = {}

    def split(self, state: int) -> tuple[int, int]:
        """A state's key, and the field of its half."""
        share = state & self._mask
        if share not in self._splits:
            ends = self.plan.ends_leaving(share, self.idle)
            half = _Half(share & ~self.plan.mask_of(ends), ends)
            fields = self.fields[len(ends)]
            change = self.plan.moving_ends(share, ends, self.idle) - half.inside
            self._splits[share] = change, fields.setdefault(half, len(fields))
        change, field = self._splits[share]
        return state + change, field

    def crossings(self, key: int) -> int:
        return sum(self.plan.label(key, port) != 0 for port in self.idle)

    def states(self, key: int) -> Iterator[int]:
        """The state that each field under a key stands for."""
        crossings = self.crossings(key)
        changes: dict[tuple[int, ...], int] = {}
        for inside, ends in self.fields[crossings]:
            if ends not in changes:
                changes[ends] = self.plan.moving_ends(key, self.idle[:crossings], ends)
            yield key + changes[ends] + inside

    def unpack(self, packed: int) -> list[int]:
        size = self.field_bytes
        data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
        return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]

    def routes_among(self, rings: int) -> int:
        """Of the ways that closed a ring, those that left no loose end in the idle half either."""
        pairs = zip(self.fields[0], self.unpack(rings), strict=False)
        return sum(ways for half, ways in pairs if not half.inside & self.plan.loose_ends)

    def bytes_per_key(self) -> int:
        """On average. Keys are commonest where halves are."""
        sizes = [len(fields) for fields in self.fields.values()]
        return _BYTES_PER_KEY + self.field_bytes * sum(size * size for size in sizes) // sum(sizes)


def sweep_in_halves(sweep: Sweep, cut: Cut, budget: Budget, spent: int = 0) -> Job[int]:
    """The same total as ``sweep.forward``."""
    plan = sweep.plan
    table = _Table(plan, [], field_bytes=1)
    table.split(plan.first_state)
    layer = {plan.first_state: 1}
    total = 0
    for stages, idle in _phases(plan, cut):
        # No field can outgrow the sum of all, times what the coming stages can multiply that by.
        links = (part for index in stages for _, part in plan.stages[index].links)
        most = sum(table.unpack(sum(layer.values())))
        most *= prod(1 + sweep.weights[part] for part in links)
        old, table = table, _Table(plan, idle, max(table.field_bytes, most.bit_length() // 8 + 1))
        transposing = _transpose(layer, old, table)
        layer = {}
        for state, packed in transposing:
            if packed:
                layer[state] = layer.get(state, 0) + packed
            else:
                budget.check_memory(spent + len(layer) * table.bytes_per_key())
                yield sweep.done[stages[0]]
        if not layer:
            break

        sweep.total = 0
        for index in stages:
            layer = yield from sweep.advance(index, layer, table.bytes_per_key(), budget, spent)
        total += table.routes_among(sweep.total)
    return total


def _phases(plan: Plan, cut: Cut) -> Iterator[tuple[list[int], list[int]]]:
    """Each run of stages on one side of the cut, with the slots that are idle all through it."""
    indices = range(len(plan.stages))
    for side, run in groupby(indices, lambda index: cut.side(plan.vertices[index])):
        stages = list(run)
        touched = {slot for index in stages for slot in plan.stages[index].slots}
        # In the order in which they lie, so that the strands that cross the cut run side by side.
        frontier = sorted(plan.frontiers[stages[0]].items(), key=lambda item: cut.place(item[0]))
        far_side = [slot for vertex, slot in frontier if cut.side(vertex) != side]
        yield stages, [slot for slot in far_side if slot not in touched]


def _transpose(layer: Layer, old: _Table, new: _Table) -> Iterator[tuple[int, int]]:
    """The new keys with their packed counts. A count of 0 marks time. Empties ``layer``."""
    # A *joint* is what is in neither half: the ports of both, and the slots between them.
    joints: dict[int, dict[int, int]] = defaultdict(dict)
    while layer:
        key, packed = layer.popitem()
        joint, field = new.split(key)
        joints[joint][field] = packed
        if len(layer) % (8 * _COLUMNS_PER_SLICE) == 0:
            yield 0, 0

    while joints:
        joint, rows = joints.popitem()
        keys = list(old.states(joint))
        columns = _columns(rows, len(keys), old.field_bytes, new.field_bytes)
        for index, (key, column) in enumerate(zip(keys, columns, strict=True)):
            if column:
                yield key, column
            if index % _COLUMNS_PER_SLICE == 0:
                yield 0, 0


def _columns(rows: dict[int, int], count: int, size: int, new_size: int) -> Iterator[int]:
    """The columns of a matrix whose numbered rows each pack ``count`` fields of ``size`` bytes."""
    row_bytes, height = count * size, max(rows) + 1
    matrix = bytearray(row_bytes * (height + 1))
    for number, row in rows.items():
        matrix[number * row_bytes : (number + 1) * row_bytes] = row.to_bytes(row_bytes, "little")
    one_of_each_row = Struct(f"{size}s{row_bytes - size}x" * height)
    padding = bytes(new_size - size)
    for offset in range(0, row_bytes, size):
        yield int.from_bytes(padding.join(one_of_each_row.unpack_from(matrix, offset)), "little")
