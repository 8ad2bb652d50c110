"""Files that take a while to make, kept in the user's cache folder. The page has no such folder."""

import os
from contextlib import suppress
from pathlib import Path


def cache_file(name: str) -> Path:
    # Imported late: the page does not ship this library.
    from platformdirs import user_cache_path

    return Path(os.environ.get("ASHIATO_CACHE") or user_cache_path("ashiato")) / name


def keep(path: Path, content: bytes) -> None:
    with suppress(OSError):  # With nowhere to keep it, it is only made again next time.
        path.parent.mkdir(parents=True, exist_ok=True)
        # Under another name until it is whole, as a second process may be looking.
        partial = path.with_suffix(f".{os.getpid()}.part")
        partial.write_bytes(content)
        partial.replace(path)
