"""Write the whole static site into a folder.

Nearly all of it goes into two folders that are named by their contents, ``app-…`` and
``runtime-…``. An address therefore never changes its meaning, and whatever a browser or a proxy has
cached, a page cannot load a mix of two deployments.
"""

import base64
import hashlib
import json
import shutil
from importlib import metadata
from pathlib import Path, PurePosixPath

from ashiato.core.errors import AshiatoError, InputError
from ashiato.core.jobs import Job
from ashiato.core.loading.late_modules import CONTENTS
from ashiato.core.loading.packages import FetchError
from ashiato.kinds import KINDS
from ashiato.programs.languages.c.toolchain import HOST
from ashiato.site import clang
from ashiato.site.archives import Files, fingerprint, packed, read_tree, unzipped, zipped
from ashiato.site.bytecode import Archives, compile_archives
from ashiato.site.licences import licences_text
from ashiato.site.runtime import EDITOR, fetch_runtime
from ashiato.site.sources import BUNDLE, CHECKOUT, PACKAGE, PAGE_FILES, ROOT, WORKER
from ashiato.tiles.table_store import FILE_NAME, packed_tables

MANIFEST = "site.json"
"""Lists the site's files, and marks the folder as one that may be built over."""

TABLES = f"tables/{FILE_NAME}"

_LICENCES = "licences.txt"
_STDLIB = "pyodide/python_stdlib.zip"
_LOCK = "pyodide/pyodide-lock.json"
_STARTING = (".wasm", ".pack")
_ADDRESSES = "static/js/site.js"
_NOT_IN_THE_PAGE = (
    *("ashiato/cli/", "ashiato/site/", "ashiato/__main__.py"),
    *(f"ashiato/programs/languages/c/{name}" for name in ("host/", "native", "toolchain", "under")),
)
_LIBRARIES = ("charset-normalizer", "segno", "wcwidth")


def build_site(folder: Path) -> bool:
    """Build into a new or empty folder, or over an earlier build. Other files there are kept.

    Returns whether the page's Python could be compiled ahead of time.
    """
    if (folder / "index.html").exists() and not (folder / MANIFEST).exists():
        raise InputError("build_target", folder=str(folder))
    runtime_folder = _runtime_folder()
    runtime = read_tree(runtime_folder, "")
    nothing, libraries = zipped({}), zipped(_library_files())
    stdlib, app = runtime.pop(_STDLIB), zipped(_package_files())
    sources = Archives(stdlib, app, nothing, libraries, nothing)
    compiled = compile_archives(sources, runtime_folder / "pyodide")
    archives = compiled or sources
    late = {"libraries.zip": archives.libraries, "rest_of_stdlib.zip": archives.rest}
    runtime |= {
        "stdlib.pack": packed(unzipped(archives.stdlib)),
        _LOCK: _without_packages(runtime[_LOCK]),
        **late,
    }
    contents = _contents({"later.zip": archives.later, **late})
    python = {"app.pack": packed(unzipped(archives.app) | contents), "later.zip": archives.later}
    write_site(folder, lay_out(page_files() | python, runtime))
    return compiled is not None


def _without_packages(lock: bytes) -> bytes:
    """The site has none of those that Pyodide could install."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def _contents(late: Files) -> Files:
    modules = {name: _modules_in(archive) for name, archive in late.items()}
    return {f"ashiato/core/loading/{CONTENTS}": json.dumps(modules).encode()}


def _modules_in(archive: bytes) -> list[str]:
    paths = (PurePosixPath(name) for name in unzipped(archive) if name.endswith((".py", ".pyc")))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def add_tables(folder: Path) -> Job[None]:
    """The 15-puzzle's tables. A step of their own, since their first build takes a while."""
    tables = yield from packed_tables()
    (folder / TABLES).parent.mkdir(exist_ok=True)
    (folder / TABLES).write_bytes(tables)


def page_files() -> Files:
    from ashiato.site.first_files import with_first_files  # No other command needs the page.

    files = read_tree(PACKAGE / "core" / "locales", "locales")
    files |= {name: each for name, each in read_tree(HOST, "host").items() if "node" not in name}
    for name in PAGE_FILES:
        files |= read_tree(ROOT / name, name)
    return with_first_files(files) | {_LICENCES: licences_text(_LIBRARIES, _runtime_folder())}


def lay_out(page: Files, runtime: Files) -> Files:
    """Move the files into their folders, and put the folders' names wherever they are needed."""
    runtime_name = f"runtime-{fingerprint(runtime)}"
    app_name = f"app-{fingerprint(page | {runtime_name: b''})}"
    app = page.copy()
    index, service_worker = app.pop("index.html"), app.pop("static/service-worker.js")
    web_manifest = app.pop("static/app.webmanifest")
    site = {f"{runtime_name}/{name}": content for name, content in runtime.items()}
    site[_LICENCES] = app.pop(_LICENCES)
    starting = (content for name, content in (runtime | app).items() if name.endswith(_STARTING))
    for blank, value in (
        (b"{runtime}", runtime_name),
        (b"{compiler}", clang.FOLDER),
        (b"{kinds}", " ".join(KINDS)),
        (b"{starting bytes}", sum(map(len, starting))),
    ):
        app[_ADDRESSES] = app[_ADDRESSES].replace(blank, str(value).encode())

    site |= {f"{app_name}/{name}": content for name, content in app.items()}
    index = _with_import_map(index, runtime_name)
    for name, content in (("index.html", index), ("app.webmanifest", web_manifest)):
        site[name] = content.replace(b"static/app.webmanifest", b"app.webmanifest")
        for moved in PAGE_FILES[1:]:
            site[name] = site[name].replace(f'"{moved}'.encode(), f'"{app_name}/{moved}'.encode())

    manifest = {"version": app_name, "files": {name: _integrity(site[name]) for name in site}}
    site[MANIFEST] = json.dumps(manifest, indent=1).encode()
    # A browser looks for a new deployment by comparing this one file with its copy.
    site["service-worker.js"] = service_worker.replace(b"{version}", app_name.encode())
    return site | {".nojekyll": b""}


def _with_import_map(index: bytes, runtime_name: str) -> bytes:
    """It lets the editor's modules find each other by name, with no bundler."""
    imports = {
        each.name: f"./{runtime_name}/{each.folder}/{PurePosixPath(each.files[-1]).name}"
        for each in EDITOR
    }
    text = json.dumps({"imports": imports}).encode()
    index = index.replace(b'"importmap">{}', b'"importmap">' + text)
    return index.replace(b"{import map hash}", _integrity(text).encode())


def write_site(folder: Path, site: Files) -> None:
    if (folder / MANIFEST).exists():
        for stem, end in (("app", ""), ("runtime", ""), ("compiler", "-[0-9]")):
            for earlier in folder.glob(f"{stem}-{'[0-9a-f]' * 12}{end}"):
                shutil.rmtree(earlier)
    for name, content in site.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _runtime_folder() -> Path:
    if BUNDLE.is_dir():
        return BUNDLE / "runtime"
    try:
        return fetch_runtime(CHECKOUT / ".cache")
    except FetchError as error:
        raise AshiatoError("runtime_fetch", cause=str(error)) from error


def _package_files() -> Files:
    files = read_tree(PACKAGE, "ashiato") | read_tree(ROOT / WORKER, "worker.py")
    return {name: files[name] for name in files if not name.startswith(_NOT_IN_THE_PAGE)}


def _library_files() -> Files:
    # Each is pure Python; its compiled accelerators, if installed, stay behind.
    return {
        file.as_posix(): file.read_binary()
        for library in _LIBRARIES
        for file in sorted(metadata.files(library) or ())
        if file.suffix == ".py" or file.name.startswith("LICENSE")
    }
