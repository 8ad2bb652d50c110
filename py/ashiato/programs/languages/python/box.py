"""The Python side of the page's box, in which one program runs after another.

static/js/code/box.js has the walls. This only makes the box feel like a fresh ``python``.
"""

import ast
import functools
import gc
import json
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from importlib import import_module
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from ashiato.core.limits import MAX_CHECKED_LINES
from ashiato.programs.languages.python.budget import Budget
from ashiato.programs.languages.python.in_process import check_one, record_one
from ashiato.programs.languages.python.leftovers import Snapshot

_OUR_ARCHIVES = ("/lib/app.zip", "/lib/later.zip")


class Box:
    def __init__(self) -> None:
        _run_threads_in_turn()
        _cache_without_c()
        _keep_to_the_standard_modules()
        # Pyodide's own is a terminal, whatever the descriptor has been given.
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            Path("/dev", name).unlink()
            Path("/dev", name).symlink_to(f"/proc/self/fd/{descriptor}")
        gc.set_threshold(50_000)  # A recording is a great many small objects, all still wanted.
        self._snapshot = Snapshot()

    def run(self, request: str, post: Callable[[str], None]) -> None:
        """``request`` is a ``RunRequest`` as JSON. An empty post only shows that the box lives."""
        asked = json.loads(request)
        source = asked["source"]
        _import_in_advance(source)
        if len(sys.modules) != self._snapshot.modules:
            self._snapshot = Snapshot()
        for given in asked["inputs"]:
            inputs = source, given["text"], given["files"]
            if asked["is_recorded"]:
                self._afresh(record_one, *inputs, post)
                continue
            outcome = self._afresh(check_one, *inputs, Budget(MAX_CHECKED_LINES, lambda: post("")))
            post(json.dumps(outcome))
            if outcome.failure:
                break

    def _afresh(self, run: Callable[..., Any], *arguments: object) -> Any:
        try:
            return Context().run(run, *arguments)  # A context holds decimal's precision.
        finally:
            self._snapshot.restore()


def _import_in_advance(source: str) -> None:
    """Or else each case would import its modules again."""
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source)):
            with suppress(Exception):
                if isinstance(node, ast.Import):
                    for alias in node.names:
                        import_module(alias.name)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    import_module(node.module)


def _keep_to_the_standard_modules() -> None:
    """Ours have the model solutions, and the rest are not on a judge either."""
    for name in list(sys.modules):
        if not _is_standard(name):
            del sys.modules[name]
    sys.meta_path.insert(0, _OnlyStandard())
    for archive in _OUR_ARCHIVES:
        Path(archive).unlink()


class _OnlyStandard:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if not _is_standard(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _is_standard(name: str) -> bool:
    package = name.partition(".")[0]
    return package in sys.stdlib_module_names or package.startswith(("__main__", "_sysconfigdata"))


def _run_threads_in_turn() -> None:
    """Pyodide has no threads, and contest programs start one only to get a deep stack."""

    def start(thread: threading.Thread) -> None:
        with suppress(SystemExit):
            thread.run()

    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in (("start", start), ("join", lambda *_, **__: None)):
        setattr(threading.Thread, name, method)


def _cache_without_c() -> None:
    """Recursion through C, as a memo's is, overflows a worker's stack in a few hundred calls."""
    assert functools.__spec__
    assert functools.__spec__.loader
    plain = module_from_spec(functools.__spec__)
    modules: dict[str, Any] = sys.modules
    accelerator, modules["_functools"] = modules["_functools"], None
    functools.__spec__.loader.exec_module(plain)
    modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper
