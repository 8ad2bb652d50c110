"""The puzzles. A controller's module is imported when it is first needed."""

from importlib import import_module
from typing import Any

from ashiato.app.classroom import Classroom

PUZZLES = {
    "maze": "MazeController",
    "silver": "SilverController",
    "tiles": "TilesController",
}


def controller_class(kind: str) -> type[Classroom[Any]]:
    found: type[Classroom[Any]] = getattr(
        import_module(f"ashiato.app.{kind}.controller"), PUZZLES[kind]
    )
    return found
