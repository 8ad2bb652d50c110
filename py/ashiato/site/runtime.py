"""The pinned copies of Pyodide, PyScript and CodeMirror."""

import json
from collections.abc import Iterator
from pathlib import Path

from ashiato.core.loading.packages import Package, fetch_packages
from ashiato.site.sources import ROOT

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
    lock = ROOT / "package-lock.json"
    for path, pin in json.loads(lock.read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name.startswith(_EDITOR_SCOPES) or name in _EDITORS_HELPERS:
            files = "LICENSE", _EDITORS_HELPERS.get(name, "dist/index.js")
            sha512, folder = pin["integrity"].removeprefix("sha512-"), f"editor/{name.lstrip('@')}"
            yield Package(name, pin["version"], sha512, folder, files, notice)


EDITOR = tuple(_editor_parts())
PACKAGES = INTERPRETERS + EDITOR


def fetch_runtime(cache: Path) -> Path:
    return fetch_packages(cache, PACKAGES)
