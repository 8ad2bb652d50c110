"""Most of Code's Python is in an archive of its own, which a page fetches when Code is opened."""

import sys
from importlib.util import find_spec
from pathlib import Path

from ashiato.core.downloads import Fetch
from ashiato.core.errors import AshiatoError
from ashiato.core.jobs import Job

ARCHIVE = "code.zip"
"""site/build.py says what is in it."""
_SPLIT_PACKAGES = ("ashiato", "ashiato.app.code")


def has_arrived() -> bool:
    return find_spec("ashiato.programs") is not None


def fetch_the_rest(fetch: Fetch) -> Job[None]:
    archive = yield from fetch(ARCHIVE)
    if archive is None:
        raise AshiatoError("code_not_loaded")
    if not has_arrived():
        Path(ARCHIVE).write_bytes(archive)
        for name in _SPLIT_PACKAGES:
            sys.modules[name].__path__.append(f"{ARCHIVE}/{name.replace('.', '/')}")
