"""The modules that the page does not need to start. Each comes with its archive, when imported.

site/compiler/in_pyodide.py decides what goes where.
"""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pkgutil import get_data
from zipimport import zipimporter

CONTENTS = "late_modules.json"
"""A build puts it beside this file. For each archive, it lists the modules."""


class LateModules:
    """A finder of modules: see the standard library's ``importlib.abc.MetaPathFinder``."""

    def __init__(self, path_of: Callable[[str], str]) -> None:
        """``path_of`` gives an archive's file, and may have to download it first."""
        self._path_of = path_of
        contents: dict[str, list[str]] = json.loads(get_data(__name__, CONTENTS) or b"")
        self._archives = {name: archive for archive, names in contents.items() for name in names}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._archives:
            return None
        *packages, _ = name.split(".")
        folder = "/".join([self._path_of(self._archives[name]), *packages])
        return zipimporter(folder).find_spec(name)


def find_late_modules(path_of: Callable[[str], str]) -> None:
    sys.meta_path.append(LateModules(path_of))
