"""The puzzles. A controller's module is imported when it is first needed."""

from importlib import import_module
from typing import Any

from ashiato.app.controller import Controller

PUZZLES = {
    "maze": "MazeController",
    "silver": "SilverController",
    "tiles": "TilesController",
}


def controller_class(kind: str) -> type[Controller[Any]]:
    found: type[Controller[Any]] = getattr(
        import_module(f"ashiato.app.{kind}.controller"), PUZZLES[kind]
    )
    return found
