"""Records a run: each line, and what it changed."""

import ast
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, TypeAlias

from ashiato.core.limits import MAX_OUTPUT_BYTES, MAX_RECORDED_ITEMS, MAX_RECORDED_LINES
from ashiato.programs.languages.python.assignments import (
    Assigned,
    Columns,
    columns_of_targets,
    names_assigned,
)
from ashiato.programs.languages.python.heap import Heap
from ashiato.programs.languages.python.hints import hints_from
from ashiato.programs.languages.python.hooks import HOOKS, Hooks, with_hooks
from ashiato.programs.languages.python.running import (
    FILE,
    Stopped,
    TooManyLines,
    TooMuchData,
    TooMuchOutput,
    execute,
    failure_of,
)
from ashiato.programs.languages.python.streams import streams
from ashiato.programs.runs.changes import (
    BIND,
    CALL,
    END,
    GLOBAL,
    LINE,
    LOCAL,
    PRINT,
    RETURN,
    Change,
    Failure,
    Transcript,
)

_CHANGES_PER_BATCH = 1000
_SECONDS_PER_PRINTING = 0.05

Send: TypeAlias = Callable[[list[Change]], None]


def record(
    source: str, text: str, files: Mapping[str, str], most_lines: int = MAX_RECORDED_LINES
) -> Transcript:
    """Run a program on the standard input ``text``. It has all the rights of this process."""
    changes: list[Change] = []
    record_to(changes.extend, source, text, files, most_lines)
    _, lines, *failure = changes.pop()
    output = "".join(change[1] for change in changes if change[0] == PRINT)
    return Transcript(changes, lines, output, Failure(*failure) if failure else None)


def record_to(
    send: Send,
    source: str,
    text: str,
    files: Mapping[str, str],
    most_lines: int = MAX_RECORDED_LINES,
) -> None:
    """Send the changes as they come, so that a run which is cut off is known up to there."""
    recorder = _Recorder(send, most_lines)
    failure = None
    try:
        tree = ast.parse(source, FILE)
        send([hints_from(tree)])
        columns = columns_of_targets(tree)
        code = compile(with_hooks(tree), FILE, "exec", dont_inherit=True)
        with streams(text, files, recorder.take_output) as open_file:
            recorder.run(code, columns, {"open": open_file})
    except (Exception, Stopped, SystemExit) as error:
        failure = failure_of(error)
    with suppress(Stopped):
        recorder.flush()
    send([(END, recorder.lines, *(failure or ()))])


class _Recorder:
    def __init__(self, send: Send, most_lines: int) -> None:
        self.lines = 0
        self._send = send
        self._most_lines = most_lines
        self._changes: list[Change] = []
        self._heap = Heap(self._changes)
        self._assigned: dict[CodeType, Assigned] = {}
        self._columns: Columns = {}
        self._seen_lines: set[int] = set()
        self._room = MAX_OUTPUT_BYTES
        self._next_printing = 0.0
        self._stop: Stopped | None = None

    def run(self, code: CodeType, columns: Columns, names: dict[str, Any]) -> None:
        self._columns = columns
        hooks = Hooks(self._heap, self._changes, self._check)
        execute(code, names | {HOOKS: hooks}, self._on_call)

    def flush(self) -> None:
        try:
            self._send(self._changes)
        except Stopped as stop:
            self._stop = stop
            raise
        finally:
            self._changes.clear()

    def take_output(self, data: bytes) -> None:
        self._changes.append((PRINT, data[: self._room].decode(errors="replace")))
        if len(data) > self._room:
            self._stop = TooMuchOutput()
        self._room = max(self._room - len(data), 0)
        if data.endswith(b"\n") and perf_counter() > self._next_printing:
            self._next_printing = perf_counter() + _SECONDS_PER_PRINTING
            self.flush()
        self._check()

    def _check(self, _: None = None) -> None:
        if self._stop:
            raise self._stop

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        if code not in self._assigned:
            self._assigned[code] = names_assigned(code, self._columns)
        assigned = self._assigned[code]
        # A comprehension or a lambda is only a part of its line, but it too can go on for ever.
        is_shown = code.co_name == "<module>" or not code.co_name.startswith("<")
        last_line, is_unwinding = 0, False
        if is_shown:
            self._changes.append((CALL, code.co_name))
            # Only the arguments have values yet, unless a generator is going on.
            self._bind(frame, dict.fromkeys(code.co_varnames, LOCAL))

        def on_event(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal last_line, is_unwinding
            if is_shown and event != "exception" and last_line in assigned:
                self._bind(frame, assigned[last_line])
            if event == "line":
                last_line, is_unwinding = frame.f_lineno, False
                self._count_line(last_line if is_shown else None)
            elif event == "exception":
                is_unwinding = True
            elif is_shown:
                self._changes.append((RETURN,))
                if not is_unwinding and (caller := _caller_of(frame)):
                    self._changes.append((LINE, caller.f_lineno))
            return on_event

        return on_event

    def _count_line(self, number: int | None) -> None:
        if self.lines >= self._most_lines:
            self._stop = TooManyLines()
        elif self._heap.size > MAX_RECORDED_ITEMS:
            self._stop = TooMuchData()
        if self._stop:
            raise self._stop
        self.lines += 1
        if number:
            self._changes.append((LINE, number))
            # A line that never comes back, such as sum(range(10**12)), mostly does so at once.
            if number not in self._seen_lines or len(self._changes) > _CHANGES_PER_BATCH:
                self._seen_lines.add(number)
                self.flush()

    def _bind(self, frame: FrameType, names: Mapping[str, int]) -> None:
        local_names = frame.f_locals
        for name, scope in names.items():
            owner = frame.f_globals if scope == GLOBAL else local_names
            if name in owner:  # The line may not have got as far as assigning it.
                self._changes.append((BIND, name, self._heap.value_of(owner[name]), scope))


def _caller_of(frame: FrameType) -> FrameType | None:
    caller = frame.f_back
    while caller and caller.f_code.co_filename != FILE:
        caller = caller.f_back
    return caller
