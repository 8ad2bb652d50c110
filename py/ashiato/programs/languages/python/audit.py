"""Finds the changes that no hook has seen, such as those made by ``map(row.append, cells)``.

An audit compares every thing with its copy. A small program can afford one after every line. A
large one gets as many as its lines have earned, and if one of those finds a change, the recording
says that the thing was not known since the audit before.
"""

import sys
from types import SimpleNamespace

from ashiato.programs.languages.python.heap import Heap
from ashiato.programs.runs.changes import LOST

# All in items compared.
_FIRST_CREDIT, _PRICE_OF_A_SMALL_PROGRAM = 600_000, 2000
_CREDIT_PER_STEP = 2
_PRICE_OF_A_THING = 30

_PROBE = SimpleNamespace(thing=[])
_HELD_ONLY_BY_ITS_COPY = sys.getrefcount(_PROBE.thing)


class Auditor:
    def __init__(self, heap: Heap) -> None:
        self.next_step = 0
        self._heap = heap
        self._last_step = self._spent = 0

    def audit(self, step: int) -> None:
        heap, price = self._heap, 0
        # By id, so that what a forgotten copy held is let go before its own turn comes.
        for copy in filter(None, map(heap.copies.get, list(heap.copies))):
            changes = len(heap.changes)
            price += _PRICE_OF_A_THING + len(copy.items)
            copy.look()
            if len(heap.changes) > changes:
                heap.restless.append(copy)
                if step > self._last_step + 1:
                    heap.changes.append((LOST, copy.ref, step - self._last_step))
            # The program is done with it, and may have a __del__ that should run.
            if sys.getrefcount(copy.thing) <= _HELD_ONLY_BY_ITS_COPY:
                heap.forget(copy)
        self._last_step = step
        self._spent += price
        is_free = price <= _PRICE_OF_A_SMALL_PROGRAM and self._spent <= _FIRST_CREDIT
        self.next_step = step if is_free else step + price // _CREDIT_PER_STEP
