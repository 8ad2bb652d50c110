"""One run inside this process, on an input of its own. The page's box has no other process."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path

from ashiato.core.limits import MAX_RECORDED_LINES
from ashiato.programs.languages.python.budget import Budget
from ashiato.programs.languages.python.recorder import Post, Recorder
from ashiato.programs.languages.python.running import run_unrecorded
from ashiato.programs.languages.python.streams import take_descriptors_from
from ashiato.programs.runs import wire
from ashiato.programs.runs.changes import OUTPUT, STREAMS, WRITTEN, Failure, Outcome
from ashiato.programs.runs.folders import MODES, WORK, folder_for, written_to

_PATH = "main.py"


def check_one(source: str, text: str, files: Mapping[str, str], budget: Budget) -> Outcome:
    with _surroundings(source, text, files) as folder:
        failure = run_unrecorded(source, _PATH, budget)
        return Outcome(written_to(folder, OUTPUT), _whose_fault(failure))


def record_one(
    source: str,
    text: str,
    files: Mapping[str, str],
    post: Post,
    lines: int,
    recorded: int = MAX_RECORDED_LINES,
) -> None:
    """It may run so many ``lines``, of which the first are ``recorded``."""
    recorder = Recorder(post, recorded, lines)
    with _surroundings(source, text, files) as folder:
        failure = recorder.run(source, _PATH)
        for stream in STREAMS:
            post(wire.encode([(WRITTEN, stream, written_to(folder, stream))]))
    post(wire.ending(recorder.lines, _whose_fault(failure)))


def _whose_fault(failure: Failure | None) -> Failure | None:
    """A judge may well have more memory than the box."""
    is_ours = failure and failure.name == "MemoryError"
    return failure._replace(name="NoMemory") if failure and is_ours else failure


@contextmanager
def _surroundings(source: str, text: str, files: Mapping[str, str]) -> Iterator[Path]:
    with folder_for(text, {**files, _PATH: source}) as folder, ExitStack() as afterwards:
        for descriptor in range(len(MODES)):
            before = os.dup(descriptor)
            afterwards.callback(os.close, before)
            afterwards.callback(os.dup2, before, descriptor)
        take_descriptors_from(folder)
        if sys.platform == "emscripten":  # Its devices do not follow the descriptors.
            for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
                Path("/dev", name).unlink(missing_ok=True)
                Path("/dev", name).symlink_to(folder / str(descriptor))
        with chdir(folder / WORK):
            yield folder
