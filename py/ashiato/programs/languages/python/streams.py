"""The program's input, output and files. None of them is the process's own."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager
from typing import Any

from ashiato.programs.runs.folders import folder_with


class _Output(io.RawIOBase):
    def __init__(self, take: Callable[[bytes], None]) -> None:
        self._take = take

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._take(bytes(data))
        return len(data)


@contextmanager
def streams(
    text: str, files: Mapping[str, str], take_output: Callable[[bytes], None]
) -> Iterator[Callable[..., Any]]:
    """Gives the ``open`` for the program. Contest programs read their input by ``open(0)``."""
    standard_input = _reader(text)

    def open_file(file: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return standard_input.buffer if "b" in mode else standard_input
        return builtins.open(file, mode, *others, **named)  # noqa: PTH123

    output: Any = _Output(take_output)
    before = sys.stdin, sys.stdout
    sys.stdin = standard_input
    sys.stdout = io.TextIOWrapper(output, "utf-8", "replace", newline="\n", write_through=True)
    try:
        with folder_with(files) as folder, chdir(folder):
            yield open_file
    finally:
        sys.stdin, sys.stdout = before


def _reader(text: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
