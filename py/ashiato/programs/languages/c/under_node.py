"""Compiles and runs a program for the command, just as the page does."""

import base64
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_CHECKED_LINES, MAX_COMPILING_SECONDS, MAX_RUN_LINES
from ashiato.programs.languages.c.building import Built, Command, Output, Unbuilt, build
from ashiato.programs.languages.c.dialects import Dialect
from ashiato.programs.languages.c.recorder import Listener, Recorder
from ashiato.programs.languages.c.toolchain import HOST, compiler_folder
from ashiato.programs.runs.changes import Failure
from ashiato.programs.runs.folders import REPORT, WORK, Launch, Starter, report_end

_MODULE, _GIVEN, _LOG = "program.wasm", "given.json", "log"


def _node(*arguments: str | Path) -> list[str | Path]:
    node = shutil.which("node")
    if node is None:
        raise InputError("no_node")
    return [node, HOST / "node.mjs", compiler_folder(), *arguments]


class Compiler:
    """It takes seconds to start, and can then build one program after another."""

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(_node("compile"), stdin=pipe, stdout=pipe)

    def build(self, source: str, dialect: Dialect) -> Built | Unbuilt:
        building = build(source, dialect)
        command = next(building)
        try:
            while output := self._carry_out(command):
                command = building.send(output)
        except StopIteration as end:
            built: Built | Unbuilt = end.value
            return built
        return Unbuilt(Failure("SlowCompiler", "", None))

    def _carry_out(self, command: Command) -> Output | None:
        process, limit = self._process, Timer(MAX_COMPILING_SECONDS, self._process.kill)
        assert process.stdin
        assert process.stdout
        limit.daemon = True
        limit.start()
        process.stdin.write(f"{json.dumps(command)}\n".encode())
        process.stdin.flush()
        answer = process.stdout.readline()
        limit.cancel()
        if not answer:
            return None
        content, messages = json.loads(answer)
        return Output(base64.b64decode(content), messages)

    def close(self) -> None:
        with self._process:
            self._process.kill()


@contextmanager
def starter(launch: Launch, dialect: Dialect) -> Iterator[Starter]:
    compiler = Compiler()
    try:
        built = compiler.build(launch.source, dialect)
    finally:
        compiler.close()
    with starter_of(built, launch) as start:
        yield start


@contextmanager
def starter_of(built: Built | Unbuilt, launch: Launch) -> Iterator[Starter]:
    if isinstance(built, Unbuilt):
        yield partial(report_end, failure=built.failure)
        return
    with TemporaryDirectory() as scratch:
        (module := Path(scratch, _MODULE)).write_bytes(built.module)
        yield partial(_Run, built, launch, module)


class _Run:
    def __init__(self, built: Built, launch: Launch, module: Path, folder: Path) -> None:
        self._folder, self._batches = folder, list[str]()
        self._listener = (
            Recorder(built, MAX_RUN_LINES, launch.longest_side, self._batches.append)
            if launch.is_recorded
            else Listener(built, MAX_CHECKED_LINES)
        )
        files = {each.name: each.read_bytes().decode() for each in (folder / WORK).iterdir()}
        given = {"text": (folder / "0").read_bytes().decode(), "files": files}
        (folder / _GIVEN).write_text(json.dumps(given | {"settings": self._listener.settings}))
        (folder / _LOG).touch()
        command = _node("run", module, folder / _GIVEN, folder / _LOG)
        self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        self.pid = self._process.pid

    def wait(self) -> int:
        status, folder, listener = self._process.wait(), self._folder, self._listener
        if status == 0:
            listener.hear((folder / _LOG).read_bytes())
        for stream, texts in listener.printed.items():
            (folder / str(stream)).write_bytes("".join(texts).encode())
        (folder / REPORT).write_text("\n".join([*self._batches, listener.ending]), "utf-8")
        return status
