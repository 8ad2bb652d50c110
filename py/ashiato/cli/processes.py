"""Runs somebody's command on each input, within limits, and leaves nothing of it behind."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from time import monotonic
from typing import IO

from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.core.limits import MAX_OUTPUT_BYTES
from ashiato.programs.runs.changes import Failure, Outcome
from ashiato.programs.runs.folders import folder_with
from ashiato.programs.runs.inputs import Given

_MOST_AT_ONCE = 4
_SECONDS_PER_LOOK = 0.02
_MOST_COMPLAINT_BYTES = 50 * MAX_OUTPUT_BYTES
"""Standard error is not judged, and may be full of a learner's debugging."""
_LAST_WORDS_BYTES = 300


def located(command: Sequence[str]) -> list[str]:
    """So that it can run in another folder: with whole paths for the files that it names."""
    program = shutil.which(command[0])
    if program is None:
        is_there = os.path.isfile(command[0])  # noqa: PTH113 (it takes any text)
        raise InputError("not_a_command" if is_there else "no_command", name=command[0])
    arguments = (Path(each).absolute() if os.path.exists(each) else each for each in command[1:])  # noqa: PTH110
    return [str(Path(program).absolute()), *map(str, arguments)]


class Processes:
    """A few run at once, since starting one takes longer than most cases do."""

    def __init__(self, command: Sequence[str], seconds: float) -> None:
        self._command, self._seconds = command, seconds
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
        self._unwanted = Event()

    def run(self, inputs: list[Given]) -> Job[Iterable[Outcome]]:
        """Whatever is left of the last inputs is given up."""
        self._unwanted.set()
        self._unwanted = Event()
        yield None
        return self._pool.map(partial(_run, self._command, self._seconds, self._unwanted), inputs)

    def close(self) -> None:
        self._unwanted.set()
        self._pool.shutdown()


def _run(command: Sequence[str], seconds: float, unwanted: Event, given: Given) -> Outcome:
    if unwanted.is_set():
        return Outcome("")
    # Files, because a pipe would stay open as long as any child of the program's had it.
    with (
        folder_with(given.files) as folder,
        TemporaryFile() as text,
        TemporaryFile() as output,
        TemporaryFile() as complaints,
    ):
        text.write(given.text.encode())
        text.seek(0)
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=text,
            stdout=output,
            stderr=complaints,
            start_new_session=True,
        )
        deadline = monotonic() + seconds
        limit = _wait(
            process, output, complaints, lambda: unwanted.is_set() or monotonic() > deadline
        )
        output.seek(0)
        printed = output.read(MAX_OUTPUT_BYTES).decode(errors="replace")
        return Outcome(printed, Failure(limit, "", None) if limit else _crash(process, complaints))


def _wait(
    process: subprocess.Popen[bytes],
    output: IO[bytes],
    complaints: IO[bytes],
    is_time_up: Callable[[], bool],
) -> str | None:
    """Returns the name of the limit that it passed, if any."""
    has_ended, is_late = Event(), Event()

    def is_flooding() -> bool:
        return _size(output) > MAX_OUTPUT_BYTES or _size(complaints) > _MOST_COMPLAINT_BYTES

    def watch() -> None:
        while not has_ended.wait(_SECONDS_PER_LOOK):
            if is_flooding() or is_time_up():
                is_late.set()
                _kill(process)

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    process.wait()
    has_ended.set()
    _kill(process)
    watcher.join()
    return "TooMuchOutput" if is_flooding() else "TooSlow" if is_late.is_set() else None


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With all that it has started."""
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def _crash(process: subprocess.Popen[bytes], complaints: IO[bytes]) -> Failure | None:
    status = process.returncode
    if status == 0:
        return None
    complaints.seek(max(_size(complaints) - _LAST_WORDS_BYTES, 0))
    last_line = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
    name = signal.strsignal(-status) if status < 0 else None
    return Failure(name or f"exit {status}", last_line, None)
