"""Runs a program as ``python`` would, but inside this process and under a tracer."""

import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeAlias

from ashiato.core.limits import MAX_OUTPUT_BYTES
from ashiato.programs.languages.python.streams import streams
from ashiato.programs.runs.changes import Failure, Outcome

FILE = "<program>"
_OWN_FRAMES = 30
"""Room for the tracer, above the depth that the program would have had by itself."""

Tracer: TypeAlias = Callable[[FrameType, str, Any], Any]


class Stopped(BaseException):
    """The run has reached a limit. It is no Exception, so that ``except Exception`` lets it by."""


class TooManyLines(Stopped):
    pass


class TooMuchOutput(Stopped):
    pass


class TooMuchData(Stopped):
    pass


def execute(code: CodeType, names: dict[str, Any], on_call: Tracer) -> None:
    program = ModuleType("__main__")
    vars(program).update(names)
    main, tracer, depth = sys.modules["__main__"], sys.gettrace(), sys.getrecursionlimit()
    threads, errors = set(threading.enumerate()), list[BaseException]()
    report_thread_error = threading.excepthook

    sys.modules["__main__"] = program
    sys.setrecursionlimit(depth + len([*traceback.walk_stack(None)]) + _OWN_FRAMES)
    threading.excepthook = lambda failed: errors.extend(filter(None, [failed.exc_value]))
    threading.settrace(on_call)
    sys.settrace(on_call)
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


def failure_of(error: Exception | Stopped | SystemExit) -> Failure | None:
    """None if the program chose to end, and said that all was well."""
    if isinstance(error, SystemExit) and not error.code:
        return None
    if isinstance(error, SyntaxError):
        return Failure(type(error).__name__, str(error.msg), error.lineno)
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == FILE]
    if isinstance(error, RecursionError):
        lines = lines[:-1]  # The last call never began.
    return Failure(type(error).__name__, str(error), lines[-1] if lines else None)


def run_unrecorded(source: str, text: str, files: Mapping[str, str], most_lines: int) -> Outcome:
    """Lines are counted instead of seconds, so that every device reaches the same verdict."""
    output, lines = bytearray(), 0

    def take_output(data: bytes) -> None:
        output.extend(data[: MAX_OUTPUT_BYTES + 1 - len(output)])
        if len(output) > MAX_OUTPUT_BYTES:
            raise TooMuchOutput

    def on_event(frame: FrameType, event: str, _: Any) -> Tracer:
        nonlocal lines
        lines += 1
        if lines > most_lines:
            raise TooManyLines
        return on_event

    failure = None
    try:
        code = _compiled(source)
        with streams(text, files, take_output) as open_file:
            execute(code, {"open": open_file}, on_event)
    except (Exception, Stopped, SystemExit) as error:
        failure = failure_of(error)
    return Outcome(output.decode(errors="replace"), failure)


@lru_cache(maxsize=1)
def _compiled(source: str) -> CodeType:
    return compile(source, FILE, "exec", dont_inherit=True)
