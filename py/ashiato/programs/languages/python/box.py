"""The Python side of the page's box, in which one program runs after another.

static/js/code/box.js has the walls. This only makes the box feel like a fresh ``python``.
"""

import functools
import gc
import io
import json
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from ashiato.core.limits import MAX_CHECKED_LINES
from ashiato.programs.languages.python.recorder import record_to
from ashiato.programs.languages.python.running import TooMuchData, run_unrecorded
from ashiato.programs.runs import wire
from ashiato.programs.runs.changes import END, Change


def run(request: str, post: Callable[[str], None]) -> None:
    """``request`` is a ``RunRequest`` as JSON."""
    asked = json.loads(request)
    with _leaving_no_trace():
        _run_threads_in_turn()
        _cache_without_c()
        if asked["is_recorded"]:
            _record(asked["source"], asked["inputs"][0], post)
        else:
            _try_each(asked["source"], asked["inputs"], post)


def _try_each(source: str, inputs: list[dict[str, Any]], post: Callable[[str], None]) -> None:
    """Posts an outcome for each, up to the first that is a failure."""
    for given in inputs:
        with redirect_stderr(io.StringIO()):
            outcome = run_unrecorded(source, given["text"], given["files"], MAX_CHECKED_LINES)
        post(json.dumps(outcome))
        if outcome.failure:
            break


def _record(source: str, given: dict[str, Any], post: Callable[[str], None]) -> None:
    """Posts each batch of changes as it comes."""
    room = wire.MOST_CHARACTERS - wire.MOST_BATCH_CHARACTERS

    def send(changes: list[Change]) -> None:
        nonlocal room
        try:
            text = wire.encode(changes)
        except ValueError:  # A number of many thousands of digits.
            raise TooMuchData from None
        room -= len(text)
        is_end = bool(changes) and changes[0][0] == END
        if not is_end and (room < 0 or len(text) > wire.MOST_BATCH_CHARACTERS):
            room = -1
            raise TooMuchData
        post(text)

    errors: Any = _ToOutput()
    with redirect_stderr(errors):
        record_to(send, source, given["text"], given["files"])
    gc.collect()


class _ToOutput:
    """The page has one place for all that is printed."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stdout, name)


@contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """A learner who once wrote ``math.inf = 9`` should not be haunted by it."""
    loaded = [vars(each) for each in sys.modules.values() if type(each) is ModuleType]
    modules = [(names, names.copy()) for names in loaded]
    try:
        yield
    finally:
        for names, before in modules:
            names.update(before)


def _run_threads_in_turn() -> None:
    """Pyodide has no threads, and contest programs start one only to get a deep stack."""
    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in (("start", lambda self: self.run()), ("join", lambda *_, **__: None)):
        setattr(threading.Thread, name, method)


def _cache_without_c() -> None:
    """Recursion through C, as a memo's is, overflows a worker's stack in a few hundred calls."""
    vars(functools)["_lru_cache_wrapper"] = _PLAIN_FUNCTOOLS._lru_cache_wrapper


def _without_accelerator(module: ModuleType) -> ModuleType:
    assert module.__spec__
    assert module.__spec__.loader
    name, plain = f"_{module.__name__}", module_from_spec(module.__spec__)
    modules: dict[str, Any] = sys.modules
    accelerator, modules[name] = modules[name], None
    try:
        module.__spec__.loader.exec_module(plain)
    finally:
        modules[name] = accelerator
    return plain


_PLAIN_FUNCTOOLS = _without_accelerator(functools)

# A recording is a great many small objects, which are all still wanted.
gc.set_threshold(50_000)
