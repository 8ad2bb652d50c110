"""The changes of one run, kept compressed, and what is known of the run as a whole."""

import zlib
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from ashiato.core.geometry import Grid
from ashiato.core.limits import MAX_OUTPUT_BYTES, MAX_RECORDED_LINES
from ashiato.programs.runs.changes import END, LINE, PRINT, WRAP, Change, Failure
from ashiato.programs.runs.wire import MOST_BATCH_CHARACTERS, Decoder

_OPEN_BATCHES = 800
_LAST_LINES = 2000
_MOST_WRAPS = 100
_WIDEST_BORDER = 2
_MOST_STEPS = 2 * MAX_RECORDED_LINES
"""Coming back from a call is a step too."""
_MOST_ERROR_CHARACTERS = 500


class Wrap(NamedTuple):
    step: int
    line: int
    used: int
    """The negative index."""


class Recording:
    def __init__(self) -> None:
        self.steps = 0
        self.lines = 0
        self.failure: Failure | None = None
        self.is_over = False
        self.last_lines: deque[int] = deque(maxlen=_LAST_LINES)
        self.wraps: dict[int, Wrap] = {}
        """The first negative index into a sequence of each length."""
        self.output = ""
        self._decoder = Decoder()
        self._batches: list[bytes] = []
        self.batch = lru_cache(_OPEN_BATCHES)(self._open)

    def __len__(self) -> int:
        """In batches."""
        return len(self._batches)

    def add(self, packed: bytes) -> None:
        """Take in a batch from ``pack``. One that makes no sense ends the run."""
        self._batches.append(packed)
        try:
            self._note(self.batch(len(self) - 1))
        except ValueError:
            self._batches.pop()
            self.cut_off("Broken")

    def cut_off(self, cause: str) -> None:
        """For an end that the program could not report by itself."""
        if not self.is_over:
            line = self.last_lines[-1] if self.last_lines else None
            self.failure, self.lines, self.is_over = Failure(cause, "", line), self.steps, True

    def first_wrap(self, board: Grid) -> Wrap | None:
        """The first negative index into something as long as a row, a column or the whole board."""
        sides = (board.width, board.height)
        lengths = {side + border for side in sides for border in range(_WIDEST_BORDER + 1)}
        lengths.add(board.width * board.height)
        return min((wrap for length, wrap in self.wraps.items() if length in lengths), default=None)

    def _open(self, index: int) -> list[Change]:
        return self._decoder.decode(zlib.decompress(self._batches[index]).decode())

    def _note(self, changes: list[Change]) -> None:
        lines = [change[1] for change in changes if change[0] == LINE]
        printed = "".join([change[1] for change in changes if change[0] == PRINT])
        is_too_long = len(self.output) + len(printed) > MAX_OUTPUT_BYTES
        if is_too_long or self.steps + len(lines) > _MOST_STEPS:
            raise ValueError("Past the limits")
        self.output += printed
        for change in changes:
            if change[0] == LINE:
                self.steps += 1
                self.last_lines.append(change[1])
            elif change[0] == WRAP and self.last_lines and len(self.wraps) < _MOST_WRAPS:
                self.wraps.setdefault(change[2], Wrap(self.steps, self.last_lines[-1], change[1]))
            elif change[0] == END:
                self._end(*change[1:])

    def _end(self, lines: int, name: str = "", message: str = "", line: int | None = None) -> None:
        self.lines, self.is_over = lines, True
        if name:
            most = _MOST_ERROR_CHARACTERS
            self.failure = Failure(name[:most], message[:most], line)


def pack(batch: str) -> bytes:
    """Quick, so that batches can wait their turn in little room."""
    return zlib.compress(batch[:MOST_BATCH_CHARACTERS].encode(errors="replace"), 1)
