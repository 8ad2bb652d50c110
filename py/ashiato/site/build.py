"""Write the whole static site into a folder."""

import hashlib
import io
import json
import shutil
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from ashiato.core.errors import AshiatoError, InputError
from ashiato.core.jobs import Job
from ashiato.core.messages import LOCALES
from ashiato.site.runtime import FetchError, fetch_runtime
from ashiato.site.sources import BUNDLE, CHECKOUT, PACKAGE, PAGE_FILES
from ashiato.tiles.table_store import FILE_NAME, packed_tables

MANIFEST = "site.json"
"""Lists the site's files: the page shows download progress by it, and a rebuild cleans up by it."""

TABLES = f"tables/{FILE_NAME}"

_NOT_IN_THE_PAGE = ("cli", "site", "__main__.py", "__pycache__")
_LIBRARIES = ("charset-normalizer", "segno", "wcwidth")


def build_site(folder: Path) -> None:
    """Build into a new or empty folder, or over an earlier build. Other files there are kept."""
    _check_target(folder)
    files = dict(_site_files())
    sizes = {name: len(content) for name, content in files.items()}
    startup = [
        name for name in files if name.startswith(("runtime/pyodide/py", "app-", "libraries-"))
    ]
    files[MANIFEST] = json.dumps({"files": sizes, "startup": startup}, indent=1).encode()

    _remove_earlier_build(folder)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def add_tables(folder: Path) -> Job[None]:
    """The 15-puzzle's tables. A step of their own, since their first build takes a while."""
    packed = yield from packed_tables()
    (folder / TABLES).parent.mkdir(exist_ok=True)
    (folder / TABLES).write_bytes(packed)


def _check_target(folder: Path) -> None:
    if (folder / "index.html").exists() and not (folder / MANIFEST).exists():
        raise InputError("build_target", folder=str(folder))


def _remove_earlier_build(folder: Path) -> None:
    if (folder / MANIFEST).exists():
        shutil.rmtree(folder / "runtime", ignore_errors=True)
        for stem in ("app", "libraries"):
            for archive in folder.glob(f"{stem}-????????????.zip"):
                archive.unlink()


def _site_files() -> Iterator[tuple[str, bytes]]:
    root = BUNDLE if BUNDLE.is_dir() else CHECKOUT
    config = (root / "pyscript.toml").read_text(encoding="utf-8")
    for stem, files in (("app", _package_files()), ("libraries", _library_files())):
        archive = _zip(files)
        # PyScript refuses "app.zip?v=2", so the name itself tells a browser's cache what is new.
        name = f"{stem}-{hashlib.sha256(archive).hexdigest()[:12]}.zip"
        config = config.replace(f'"./{stem}.zip" =', f'"./{name}" =')
        yield name, archive
    for page_file in PAGE_FILES:
        yield from _read_tree(root / page_file, page_file)
    yield "pyscript.toml", config.encode()
    yield from _read_tree(LOCALES, "locales")
    yield from _read_tree(_runtime(), "runtime")
    yield ".nojekyll", b""


def _runtime() -> Path:
    if BUNDLE.is_dir():
        return BUNDLE / "runtime"
    try:
        return fetch_runtime(CHECKOUT / ".cache")
    except FetchError as error:
        raise AshiatoError("runtime_fetch", cause=str(error)) from error


def _package_files() -> Iterator[tuple[str, bytes]]:
    for entry in sorted(PACKAGE.iterdir()):
        if entry.name not in _NOT_IN_THE_PAGE:
            yield from _read_tree(entry, f"ashiato/{entry.name}")


def _library_files() -> Iterator[tuple[str, bytes]]:
    for library in _LIBRARIES:
        # Each is pure Python; its compiled accelerators, if installed, stay behind.
        for file in sorted(metadata.files(library) or ()):
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.as_posix(), file.read_binary()


def _read_tree(path: Path, name: str) -> Iterator[tuple[str, bytes]]:
    if path.is_file():
        yield name, path.read_bytes()
    elif path.name != "__pycache__":
        for child in sorted(path.iterdir()):
            yield from _read_tree(child, f"{name}/{child.name}")


def _zip(files: Iterator[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files:
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
