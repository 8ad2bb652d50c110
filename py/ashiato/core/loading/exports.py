"""A package's public names, imported when they are first used.

The page needs few of a puzzle's modules to start, and must not wait for all the others.
"""

import sys
from importlib import import_module


def export_lazily(package_name: str, *modules: str) -> None:
    """Each name in the package's ``__all__`` is defined in one of those modules of it."""
    package = sys.modules[package_name]

    def find(name: str) -> object:
        if name in modules:
            return import_module(f"{package_name}.{name}")
        for module in modules if name in package.__all__ else ():
            if value := vars(import_module(f"{package_name}.{module}")).get(name):
                return vars(package).setdefault(name, value)
        raise AttributeError(f"module {package_name!r} has no attribute {name!r}")

    vars(package).update(__getattr__=find, __dir__=lambda: [*package.__all__])
