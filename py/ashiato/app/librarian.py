"""The callbacks behind My puzzles. The page does the storing."""

from collections.abc import Callable
from typing import Any

from ashiato.app.callbacks import callback
from ashiato.app.classroom import Classroom
from ashiato.app.exports import File
from ashiato.app.recognising import kind_of_link
from ashiato.app.shelf import Kept, format_shelf, parse_shelf
from ashiato.core.errors import InputError
from ashiato.core.links import parse_link
from ashiato.core.text import decode


class Librarian:
    def __init__(self, controller_for: Callable[[str], Classroom[Any]]) -> None:
        self._controller_for = controller_for

    @callback
    def record(self, name: str, link: str) -> str:
        return format_shelf([Kept(name, link)])

    @callback
    def describe(self, record: str) -> dict[str, str] | None:
        """A record's name, link and thumbnail, or None if it cannot be read."""
        try:
            (kept,) = parse_shelf(record)
            controller, puzzle = self._open(kept)
        except ValueError:
            return None
        return {**kept._asdict(), "thumbnail": controller.thumbnail(puzzle)}

    @callback
    def export(self, records: list[str]) -> File:
        return File("ashiato-puzzles.json", "application/json", format_shelf(_readable(records)))

    @callback
    def new_records(self, source: bytes, records: list[str]) -> list[str]:
        """The records for those of a file's puzzles that are not kept yet. All or nothing."""
        puzzles = list(dict.fromkeys(parse_shelf(decode(source))))
        for kept in puzzles:
            try:
                self._open(kept)
            except InputError as error:
                raise InputError("shelf_entry", name=kept.name[:80], cause=error.message) from None
        known = set(_readable(records))
        return [format_shelf([kept]) for kept in puzzles if kept not in known]

    def _open(self, kept: Kept) -> tuple[Classroom[Any], Any]:
        controller = self._controller_for(kind_of_link(kept.link))
        return controller, controller.unpack(parse_link(kept.link).puzzle)


def _readable(records: list[str]) -> list[Kept]:
    puzzles = []
    for record in records:
        try:
            puzzles += parse_shelf(record)
        except InputError:
            continue  # The list of puzzles shows it as unreadable.
    return puzzles
