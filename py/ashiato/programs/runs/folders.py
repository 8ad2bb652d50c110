"""One run on a disk: a folder with a file for each descriptor, and a working folder inside it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol, TypeAlias

from ashiato.core.limits import MAX_OUTPUT_BYTES

WORK = "work"
REPORT = "report"
"""A process of ours writes its changes there, a batch on each line."""
MODES = ("rb", "wb", "wb")
"""Of the descriptors 0, 1 and 2, whose files have those names."""


class Launch(NamedTuple):
    """A program that is to run in processes of its own, with the user's rights."""

    source: str
    path: str
    """Where it is to find itself."""
    is_recorded: bool = False
    is_counted: bool = True
    """Whether a limit of lines stops it."""


class Process(Protocol):
    """It leads a process group."""

    @property
    def pid(self) -> int: ...

    def wait(self) -> int: ...


Starter: TypeAlias = Callable[[Path], Process]
"""Starts a program on a folder from ``folder_for``."""


@contextmanager
def folder_for(text: str, files: Mapping[str, str]) -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / WORK).mkdir()
        inside = {f"{WORK}/{name}": content for name, content in files.items()}
        for path, content in {"0": text, "1": "", "2": "", **inside}.items():
            (folder / path).write_bytes(content.encode())
        yield folder


def written_to(folder: Path, descriptor: int) -> str:
    with (folder / str(descriptor)).open("rb") as file:
        return file.read(MAX_OUTPUT_BYTES).decode(errors="replace")
