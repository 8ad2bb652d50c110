"""Compiles a program with the machine's own compiler, and runs it with the user's rights."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_COMPILING_SECONDS
from ashiato.programs.languages.c.debug_info import MAIN
from ashiato.programs.languages.c.diagnostics import first_error
from ashiato.programs.languages.c.dialects import GCC_HEADER, Dialect, includes_of
from ashiato.programs.runs.changes import ERRORS, Failure
from ashiato.programs.runs.folders import Launch, Starter, report_end, start_in, written_to

_PROGRAM = "program.exe"
_SANITIZERS = [
    *("-fsanitize=address,undefined", "-fno-sanitize=shift-base", "-fno-sanitize-recover=all"),
    "-D_GLIBCXX_ASSERTIONS",
]
_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1", "LC_ALL": "C"}
_FAILURES = {
    r"runtime error: (index .* out of bounds.*)": "Bad index",
    r"runtime error: (.* insufficient space.*)": "Bad index",
    r"runtime error: .*null pointer()": "Null pointer",
    r"runtime error: division by zero()": "Division by zero",
    r"runtime error: execution reached the end()": "No return",
    r"runtime error: ((?:signed integer overflow|shift exponent|negation of).*)": "Overflow",
    r"runtime error: (.*)": "Invalid memory access",
    r"Assertion '(.*)' failed": "Library error",
    r"terminate called .*'(.*)'": "Library error",
    r"Assertion `(.*)' failed": "Assertion failed",
    r"AddressSanitizer: (\w+-buffer-(?:over|under)flow)": "Bad index",
    r"AddressSanitizer: (?:heap-use-after-free|attempting double-free)()": "Use after free",
    r"AddressSanitizer: stack-overflow()": "Stack overflow",
    r"AddressSanitizer: SEGV on unknown address 0x0{9}()": "Null pointer",
    r"ERROR: AddressSanitizer: ([\w-]+)": "Invalid memory access",
}
"""What the sanitizers and libraries say, each with our name for it."""


@contextmanager
def starter(launch: Launch, dialect: Dialect) -> Iterator[Starter]:
    compiler = next(filter(None, map(shutil.which, dialect.compilers)), None)
    if compiler is None:
        raise InputError("no_native_compiler", names=", ".join(dialect.compilers))
    with TemporaryDirectory() as scratch:
        folder, name = Path(scratch), MAIN + dialect.suffix
        (folder / name).write_bytes(launch.source.encode())
        (folder / GCC_HEADER).parent.mkdir()
        (folder / GCC_HEADER).write_text(includes_of([GCC_HEADER]))
        places = ["-iquote", str(Path(launch.path).parent), "-idirafter", scratch]
        command = [compiler, dialect.standard, "-g", "-O1", *places, name, "-o", _PROGRAM, "-lm"]
        failure = _compile([*command, *_SANITIZERS], folder, launch.source)
        if failure and failure.name != "SlowCompiler":  # The machine may have no sanitizers.
            failure = _compile(command, folder, launch.source)
        yield partial(report_end, failure=failure) if failure else partial(_Run, folder / _PROGRAM)


def _compile(command: list[str], folder: Path, source: str) -> Failure | None:
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | _OPTIONS,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=MAX_COMPILING_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Failure("SlowCompiler", "", None)
    messages = result.stderr.decode(errors="replace")
    return first_error(messages, source, has_failed=True) if result.returncode else None


class _Run:
    def __init__(self, program: Path, folder: Path) -> None:
        self._folder, self._process = folder, start_in(folder, [program], _OPTIONS)
        self.pid = self._process.pid

    def wait(self) -> int:
        status = self._process.wait()
        said = written_to(self._folder, ERRORS) if status else ""
        for pattern, name in _FAILURES.items():
            if found := re.search(pattern, said):
                start = said.rfind("\n", 0, found.start()) + 1
                line = re.search(rf"\b{MAIN}\.c(?:pp)?:([0-9]+)", said[start:])
                report_end(self._folder, Failure(name, found[1], int(line[1]) if line else None))
                break
        return status
