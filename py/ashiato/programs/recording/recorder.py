"""Runs a program under ``sys.settrace``."""

import ast
import dis
import sys
import threading
import traceback
from collections.abc import Mapping
from contextlib import suppress
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeAlias

from ashiato.core.limits import MAX_OUTPUT_BYTES, MAX_RECORDED_ITEMS, MAX_RECORDED_LINES
from ashiato.programs.recording.changes import BIND, CALL, LINE, PRINT, RETURN, Change, Failure, Run
from ashiato.programs.recording.heap import Heap
from ashiato.programs.recording.hooks import HOOKS, Hooks, with_hooks
from ashiato.programs.recording.streams import streams

_FILE = "<program>"
_STORES = ("STORE_NAME", "STORE_FAST", "STORE_GLOBAL", "STORE_DEREF")
_OWN_FRAMES = 30
"""Room for the recorder, above the depth that the program would have had by itself."""

_Assigned: TypeAlias = dict[int, dict[str, bool]]
"""For each line, the names that it can assign, and whether each is global."""


class Stopped(BaseException):
    """The run has reached a limit. It is no Exception, so that ``except Exception`` lets it by."""


class TooManyLines(Stopped):
    pass


class TooMuchOutput(Stopped):
    pass


class TooMuchData(Stopped):
    pass


def record(
    source: str, text: str, files: Mapping[str, str], most_lines: int = MAX_RECORDED_LINES
) -> Run:
    """Run a program on the standard input ``text``. It has all the rights of this process."""
    recorder = _Recorder(most_lines)
    failure = None
    try:
        code = compile(with_hooks(ast.parse(source, _FILE)), _FILE, "exec", dont_inherit=True)
        with streams(text, files, recorder.take_output) as open_file:
            recorder.run(code, {"open": open_file})
    except SystemExit:
        pass
    except SyntaxError as error:
        failure = Failure(type(error).__name__, error.msg, error.lineno)
    except (Exception, Stopped) as error:
        failure = Failure(type(error).__name__, str(error), _line_of(error))
    return Run(recorder.changes, recorder.lines, recorder.output.decode(errors="replace"), failure)


def _line_of(error: BaseException) -> int | None:
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == _FILE]
    if isinstance(error, RecursionError):
        lines = lines[:-1]  # The last call never began.
    return lines[-1] if lines else None


class _Recorder:
    def __init__(self, most_lines: int) -> None:
        self.changes: list[Change] = []
        self.lines = 0
        self.output = bytearray()
        self._most_lines = most_lines
        self._heap = Heap(self.changes)
        self._assigned: dict[CodeType, _Assigned] = {}
        self._stop: Stopped | None = None

    def run(self, code: CodeType, names: dict[str, Any]) -> None:
        program = ModuleType("__main__")
        vars(program).update(names | {HOOKS: Hooks(self._heap, self._check)})
        main, tracer, depth = sys.modules["__main__"], sys.gettrace(), sys.getrecursionlimit()
        threads, errors = set(threading.enumerate()), list[BaseException]()
        report_thread_error = threading.excepthook

        sys.modules["__main__"] = program
        sys.setrecursionlimit(depth + len(traceback.extract_stack()) + _OWN_FRAMES)
        threading.excepthook = lambda failed: errors.extend(filter(None, [failed.exc_value]))
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)
        try:
            exec(code, vars(program))
            # A thread is the usual way to get a stack for deep recursion.
            for thread in set(threading.enumerate()) - threads:
                if not thread.daemon:
                    thread.join()
        finally:
            sys.settrace(tracer)
            threading.settrace(tracer)
            threading.excepthook = report_thread_error
            sys.modules["__main__"] = main
            sys.setrecursionlimit(depth)
        if errors:
            raise errors[0]

    def take_output(self, data: bytes) -> None:
        room = MAX_OUTPUT_BYTES - len(self.output)
        self.output += data[:room]
        self.changes.append((PRINT, data[:room].decode(errors="replace")))
        if len(data) > room:
            self._stop = TooMuchOutput()
        self._check()

    def _check(self, _: None = None) -> None:
        if self._stop:
            raise self._stop

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if code.co_filename != _FILE:
            return None
        if code not in self._assigned:
            self._assigned[code] = _names_assigned(code)
        assigned = self._assigned[code]
        # A comprehension or a lambda is only a part of its line, but it too can go on for ever.
        is_shown = code.co_name == "<module>" or not code.co_name.startswith("<")
        last_line = 0
        if is_shown:
            self.changes.append((CALL, code.co_name))
            self._bind(frame, dict.fromkeys(code.co_varnames[: code.co_argcount], False))

        def on_event(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal last_line
            if is_shown and event != "exception" and last_line in assigned:
                self._bind(frame, assigned[last_line])
            if event == "line":
                last_line = frame.f_lineno
                self._count_line(last_line if is_shown else None)
            elif event == "return" and is_shown:
                self.changes.append((RETURN,))
            return on_event

        return on_event

    def _count_line(self, number: int | None) -> None:
        if self.lines >= self._most_lines:
            self._stop = TooManyLines()
        elif self._heap.size > MAX_RECORDED_ITEMS:
            self._stop = TooMuchData()
        self._check()
        self.lines += 1
        if number:
            self.changes.append((LINE, number))

    def _bind(self, frame: FrameType, names: Mapping[str, bool]) -> None:
        local_names = frame.f_locals
        for name, is_global in names.items():
            with suppress(KeyError):  # The line did not get as far as assigning it.
                thing = (frame.f_globals if is_global else local_names)[name]
                self.changes.append((BIND, name, self._heap.value_of(thing), is_global))


def _names_assigned(code: CodeType) -> _Assigned:
    assigned: _Assigned = {}
    for instruction in dis.get_instructions(code):
        line = instruction.positions.lineno if instruction.positions else None
        if line and instruction.opname.startswith(_STORES):
            is_global = instruction.opname == "STORE_GLOBAL" or code.co_name == "<module>"
            # From Python 3.13, one instruction can store two names, or store one and load another.
            names = (
                instruction.argval
                if isinstance(instruction.argval, tuple)
                else [instruction.argval]
            )
            for name in names[: instruction.opname.count("STORE")]:
                assigned.setdefault(line, {})[name] = is_global
    return assigned
