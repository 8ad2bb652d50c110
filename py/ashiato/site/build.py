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
from ashiato.core.messages import LOCALES
from ashiato.site.runtime import FetchError, fetch_runtime
from ashiato.site.sources import BUNDLE, CHECKOUT, PACKAGE, PAGE_FILES

MANIFEST = "site.json"
"""Lists the site's files: the page shows download progress by it, and a rebuild cleans up by it."""

_NOT_IN_THE_PAGE = ("cli", "site", "__main__.py", "__pycache__")
_LIBRARIES = ("charset-normalizer",)


def build_site(folder: Path) -> None:
    """Build into a new or empty folder, or over an earlier build. Other files there are kept."""
    _check_target(folder)
    files = dict(_site_files())
    sizes = {name: len(content) for name, content in files.items()}
    startup = [name for name in files if name.startswith(("runtime/pyodide/py", "app-"))]
    files[MANIFEST] = json.dumps({"files": sizes, "startup": startup}, indent=1).encode()

    _remove_earlier_build(folder)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _check_target(folder: Path) -> None:
    if (folder / "index.html").exists() and not (folder / MANIFEST).exists():
        raise InputError("build_target", folder=str(folder))


def _remove_earlier_build(folder: Path) -> None:
    if (folder / MANIFEST).exists():
        shutil.rmtree(folder / "runtime", ignore_errors=True)
        for archive in folder.glob("app-????????????.zip"):
            archive.unlink()


def _site_files() -> Iterator[tuple[str, bytes]]:
    root = BUNDLE if BUNDLE.is_dir() else CHECKOUT
    app = _zip(_python_files())
    # PyScript refuses "app.zip?v=2", so the name itself tells a browser's cache what is new.
    app_name = f"app-{hashlib.sha256(app).hexdigest()[:12]}.zip"
    yield app_name, app
    for page_file in PAGE_FILES:
        for name, content in _read_tree(root / page_file, page_file):
            is_config = name == "pyscript.toml"
            yield name, content.replace(b"app.zip", app_name.encode()) if is_config else content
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


def _python_files() -> Iterator[tuple[str, bytes]]:
    for entry in sorted(PACKAGE.iterdir()):
        if entry.name not in _NOT_IN_THE_PAGE:
            yield from _read_tree(entry, f"ashiato/{entry.name}")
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
