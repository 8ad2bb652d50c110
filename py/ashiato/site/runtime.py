"""The pinned copies of Pyodide, PyScript and CodeMirror, fetched from npm and checked by hash.

The wheel's build hook runs this file on its own, so it imports nothing from Ashiato.
"""

import base64
import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import NamedTuple

DEFAULT_REGISTRY = "https://registry.npmjs.org"

_DOWNLOADS_AT_ONCE = 4


class Package(NamedTuple):
    name: str
    version: str
    sha512: str
    """In base 64, as ``npm view NAME dist.integrity`` prints it."""
    folder: str
    files: tuple[str, ...]
    """Patterns for the files that the page needs."""
    notice: str
    """A few lines that stay beside the files. The full texts are in ``licences/``."""


INTERPRETERS = (
    Package(
        name="pyodide",
        version="314.0.8",
        sha512="74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
        folder="pyodide",
        files=("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"),
        notice=(
            "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\n"
            "Its source is at https://github.com/pyodide/pyodide.\n"
            "It contains CPython, copyright the Python Software Foundation, under the PSF License\n"
            "(https://docs.python.org/3/license.html), and is built with Emscripten (MIT).\n"
            "Modules in python_stdlib.zip may be left out, or compiled from their unchanged source."
        ),
    ),
    Package(
        name="@pyscript/core",
        version="0.7.31",
        sha512="GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
        folder="pyscript",
        files=(
            "LICENSE",
            "dist/core.js",
            "dist/core-*.js",
            "dist/toml-*.js",
            # PyScript loads its built-in plugins whether or not the page uses them.
            "dist/deprecations-manager-*.js",
            "dist/donkey-*.js",
            "dist/error-*.js",
            "dist/py-editor-*.js",
            "dist/py-game-*.js",
            "dist/py-terminal-*.js",
        ),
        notice=(
            "PyScript is under the Apache License 2.0; see LICENSE.\n"
            "Its source is at https://github.com/pyscript/pyscript."
        ),
    ),
)


_EDITOR_SCOPES = ("@codemirror/", "@lezer/")
_EDITORS_HELPERS = {
    "@marijn/find-cluster-break": "src/index.js",
    "crelt": "index.js",
    "style-mod": "src/style-mod.js",
    "w3c-keyname": "index.js",
}


def _editor_parts() -> Iterator[Package]:
    """Each is one ES module, pinned in the lock file from which the checks get its types."""
    notice = "A part of CodeMirror (https://codemirror.net), under the MIT licence; see LICENSE."
    bundled, here = Path(__file__).with_name("bundle"), Path(__file__).resolve()
    lock = (bundled if bundled.is_dir() else here.parents[3]) / "package-lock.json"
    for path, pin in json.loads(lock.read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name.startswith(_EDITOR_SCOPES) or name in _EDITORS_HELPERS:
            files = "LICENSE", _EDITORS_HELPERS.get(name, "dist/index.js")
            sha512, folder = pin["integrity"].removeprefix("sha512-"), f"editor/{name.lstrip('@')}"
            yield Package(name, pin["version"], sha512, folder, files, notice)


EDITOR = tuple(_editor_parts())
PACKAGES = INTERPRETERS + EDITOR


class FetchError(OSError):
    """A package could not be downloaded, or is not the pinned one."""


def fetch_runtime(cache: Path, packages: tuple[Package, ...] = PACKAGES) -> Path:
    """The folder that holds the runtime. Downloads it unless the cache has it."""
    pin = hashlib.sha256(repr(packages).encode()).hexdigest()[:12]
    runtime = cache / f"runtime-{pin}"
    if runtime.is_dir():
        return runtime

    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        # Only a complete runtime gets its final name, so an interrupted fetch is simply repeated.
        staged = Path(scratch) / "runtime"
        with ThreadPoolExecutor(_DOWNLOADS_AT_ONCE) as pool:
            archives = list(pool.map(lambda package: _download(package, cache), packages))
        for package, archive in zip(packages, archives, strict=True):
            _unpack(package, archive, staged / package.folder)
        try:
            staged.rename(runtime)
        except OSError:
            if not runtime.is_dir():  # Otherwise another process was quicker.
                raise
    return runtime


def _download(package: Package, cache: Path) -> bytes:
    npm = shutil.which("npm")
    # npm can be on the path without Node: WSL, for one, sees that of Windows.
    if npm and shutil.which("node"):
        archive = _download_with_npm(npm, package, cache)
    else:
        archive = _download_directly(package)
    if base64.b64encode(hashlib.sha512(archive).digest()).decode() != package.sha512:
        raise FetchError(f"{package.name}: the SHA-512 hash is not the pinned one")
    return archive


def _download_with_npm(npm: str, package: Package, cache: Path) -> bytes:
    """Only npm knows all of its settings: mirrors, scopes, tokens, proxies and certificates."""
    command = [npm, "pack", "--ignore-scripts", f"{package.name}@{package.version}"]
    # The cache is inside the checkout, so from there npm finds the checkout's own .npmrc.
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        result = subprocess.run(command, cwd=scratch, capture_output=True)
        tarball = next(Path(scratch).glob("*.tgz"), None)
        if result.returncode or tarball is None:
            raise FetchError(f"{package.name}: {result.stderr.decode(errors='replace').strip()}")
        return tarball.read_bytes()


def _download_directly(package: Package) -> bytes:
    environment = {name.lower(): value for name, value in os.environ.items() if value}
    registry = environment.get("npm_config_registry", DEFAULT_REGISTRY).rstrip("/")
    base_name = package.name.rpartition("/")[2]
    url = f"{registry}/{package.name}/-/{base_name}-{package.version}.tgz"
    try:
        with urllib.request.urlopen(url, timeout=120) as response:
            archive: bytes = response.read()
    except (OSError, ValueError) as error:
        raise FetchError(f"{url}: {error}") from error
    return archive


def _unpack(package: Package, archive: bytes, folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            name = member.name.removeprefix("package/")
            wanted = any(fnmatch(name, pattern) for pattern in package.files)
            if wanted and (source := tar.extractfile(member)):
                with (folder / PurePosixPath(name).name).open("wb") as target:
                    shutil.copyfileobj(source, target)
    notice = f"{package.name} {package.version}.\n\n{package.notice}\n"
    (folder / "NOTICE.txt").write_text(notice, encoding="utf-8")
