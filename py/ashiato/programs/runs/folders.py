"""The files that a program is given, on a disk."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def folder_with(files: Mapping[str, str]) -> Iterator[str]:
    """A working folder for one run."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, text in files.items():
            Path(folder, name).write_bytes(text.encode())
        yield folder
