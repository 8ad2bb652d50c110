"""Reading a user's file from the disk."""

from pathlib import Path

from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_FILE_BYTES, check_file_size


def read_file(name: str | Path) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte over the limit is enough to refuse a file without reading the rest.
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError("cannot_open", name=str(name), cause=error.strerror) from error
    check_file_size(len(data))
    return data
