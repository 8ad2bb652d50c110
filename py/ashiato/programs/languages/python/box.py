"""The Python side of the page's box, in which one program runs after another.

static/js/code/box.js has the walls. This only makes the box feel like a fresh ``python``.
"""

import functools
import gc
import json
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from ashiato.programs.languages.python.budget import Budget
from ashiato.programs.languages.python.in_process import check_one, record_one
from ashiato.programs.languages.python.leftovers import Snapshot
from ashiato.programs.languages.python.recorder import Post

_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from ([\w.]+) import|import ([\w., ]+))", re.MULTILINE)
_OUR_ARCHIVES = ("/lib/app.zip", "/lib/later.zip")


def start() -> Callable[[str, Post], None]:
    _run_threads_in_turn()
    _cache_without_c()
    _keep_to_the_standard_modules()
    gc.set_threshold(
        50_000
    )  # A recording is a great many small objects, which are all still wanted.
    return _run


def _run(request: str, post: Post, *_: object) -> None:
    """``request`` is a ``RunRequest`` as JSON. An empty post only shows that the box lives."""
    asked = json.loads(request)
    source, lines = asked["source"], asked["most_lines"]
    snapshot = Snapshot(_modules_named_in(source))

    def afresh(run: Callable[..., Any], given: dict[str, Any], *others: object) -> Any:
        try:  # A context holds decimal's precision.
            return Context().run(run, source, given["text"], given["files"], *others)
        finally:
            snapshot.restore()

    if asked["is_recorded"]:
        afresh(record_one, asked["inputs"][0], post, lines)
        return
    for given in asked["inputs"]:
        outcome = afresh(check_one, given, Budget(lines, pulse=lambda: post("")))
        post(json.dumps(outcome))
        if outcome.failure:
            break


def _modules_named_in(source: str) -> list[str]:
    listed = ",".join(",".join(found) for found in _IMPORT.findall(source))
    return [name.split()[0] for name in listed.split(",") if name.strip()]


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

    def run_at_once(thread: threading.Thread) -> None:
        with suppress(SystemExit):
            thread.run()

    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in (("start", run_at_once), ("join", lambda *_, **__: None)):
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
