"""Sets of files, as dicts from path to content: from a folder, and to and from a zip."""

import hashlib
import io
import zipfile
import zlib
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]


def read_tree(path: Path, name: str) -> Files:
    """A file, or all those in a folder, with ``name`` in the place of its path."""
    if path.is_file():
        return {name: path.read_bytes()}
    files: Files = {}
    for child in sorted(path.iterdir()):
        if child.name != "__pycache__":
            files |= read_tree(child, f"{name}/{child.name}".lstrip("/"))
    return files


def zipped(files: Files, is_deflated: bool = True) -> bytes:
    method = zipfile.ZIP_DEFLATED if is_deflated else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A zip that is deflated whole: it is smaller, and the browser inflates it faster than Python.

    static/js/python/archives.js reads it.
    """
    return deflated(zipped(files, is_deflated=False), level=9)


def deflated(content: bytes, level: int) -> bytes:
    return zlib.compress(content, level, wbits=-zlib.MAX_WBITS)


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}:{len(content)}:".encode() + content)
    return digest.hexdigest()[:12]
