"""Runs a program for the command, in a process of its own for each case.

Starting Python takes far longer than most cases do. So a server starts once, and forks.
It is told a folder on each line, and answers with a line for the process and one for its status.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NoReturn

import ashiato
from ashiato.core.limits import MAX_CHECKED_LINES
from ashiato.programs.languages.python.budget import Budget
from ashiato.programs.languages.python.recorder import Recorder
from ashiato.programs.languages.python.running import compiled, run_unrecorded
from ashiato.programs.languages.python.streams import take_descriptors_from
from ashiato.programs.runs import wire
from ashiato.programs.runs.folders import REPORT, WORK, Launch, Starter

_SERVE = f"import sys; sys.path[0] = sys.argv[1]; import {__name__} as child; child.serve()"


@contextmanager
def starter(launch: Launch) -> Iterator[Starter]:
    idle: SimpleQueue[_Server] = SimpleQueue()
    with ExitStack() as servers:

        def start(folder: Path) -> _Server:
            try:
                server = idle.get_nowait()
            except Empty:
                server = _Server(launch, idle, servers)
            return server.start(folder)

        yield start


class _Server:
    """Stands for the process that it has started last."""

    def __init__(self, launch: Launch, idle: "SimpleQueue[_Server]", servers: ExitStack) -> None:
        self.pid, self._idle = 0, idle
        process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, Path(ashiato.__file__).parents[1]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # As in the page, so that a verdict repeats.
            start_new_session=True,
        )
        self._process = servers.enter_context(process)
        self._say(launch)

    def start(self, folder: Path) -> "_Server":
        self._say(str(folder))
        self.pid = int(self._hear())
        return self

    def wait(self) -> int:
        if not (status := self._hear()):
            return self._process.wait()
        self._idle.put(self)
        return int(status)

    def _say(self, value: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(f"{json.dumps(value)}\n".encode())
        self._process.stdin.flush()

    def _hear(self) -> bytes:
        assert self._process.stdout
        return self._process.stdout.readline()


def serve() -> None:
    del sys.path[0]
    launch = Launch(*json.loads(input()))
    with suppress(Exception):  # Each case reports what is wrong with it.
        compiled(launch.source, launch.path, launch.is_counted)
    # The program's own queue.py, say, must be found before the one that we have imported.
    for neighbour in Path(launch.path).parent.glob("*.py"):
        if neighbour.stem != "__main__":
            sys.modules.pop(neighbour.stem, None)
    for line in sys.stdin:
        folder = Path(json.loads(line))
        if sys.platform == "win32":  # It cannot fork, so a server does only one case.
            print(os.getpid(), flush=True)
        elif pid := os.fork():
            print(pid, flush=True)
            print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
            continue
        else:
            os.setsid()
        _run(launch, folder)


def _run(launch: Launch, folder: Path) -> NoReturn:
    take_descriptors_from(folder)
    # A trace that brings no files may read the user's own.
    if not launch.is_recorded or any((folder / WORK).iterdir()):
        os.chdir(folder / WORK)
    with (folder / REPORT).open("w", encoding="utf-8") as report:
        post = partial(print, file=report, flush=True)
        if launch.is_recorded:
            recorder = Recorder(post)
            failure = recorder.run(launch.source, launch.path)
            post(wire.ending(recorder.lines, failure))
        else:
            budget = Budget(MAX_CHECKED_LINES) if launch.is_counted else None
            post(wire.ending(0, run_unrecorded(launch.source, launch.path, budget)))
    os._exit(0)
