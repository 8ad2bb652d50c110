"""The callbacks behind My puzzles. The page does the storing."""

from collections.abc import Callable
from typing import Any

from ashiato.app.callbacks import callback
from ashiato.app.classroom import Classroom
from ashiato.app.controller import Notice
from ashiato.app.exports import File
from ashiato.app.library.puzzle_file import Kept, format_puzzle_file, parse_puzzle_file
from ashiato.app.recognising import kind_of_link
from ashiato.core.errors import InputError
from ashiato.core.links import parse_link
from ashiato.core.messages import Message
from ashiato.core.text import decode


class MyPuzzles:
    def __init__(
        self, controller_for: Callable[[str], Classroom[Any]], notify: Callable[[Notice], None]
    ) -> None:
        self._controller_for = controller_for
        self._notify = notify

    @callback
    def record(self, name: str, link: str) -> str:
        return format_puzzle_file([Kept(name, link)])

    @callback
    def describe(self, record: str) -> dict[str, str] | None:
        """A record's name, link and thumbnail, or None if it cannot be read."""
        try:
            (kept,) = parse_puzzle_file(record)
            controller, puzzle = self._open(kept)
        except ValueError:
            return None
        return {**kept._asdict(), "thumbnail": controller.thumbnail(puzzle)}

    @callback
    def export(self, records: list[str]) -> File:
        """Holds only what an import will accept, so that one bad record cannot spoil a backup."""
        puzzles = self._readable(records)
        if left_out := len(records) - len(puzzles):
            self._notify(Notice([Message("shelf.left_out", count=left_out)], is_error=True))
        return File("ashiato-puzzles.json", "application/json", format_puzzle_file(puzzles))

    @callback
    def new_records(self, source: bytes | str, records: list[str]) -> list[str]:
        """The records for those of a file's puzzles that are not kept yet. All or nothing."""
        text = source if isinstance(source, str) else decode(source)
        puzzles = dict.fromkeys(parse_puzzle_file(text))
        for kept in puzzles:
            try:
                self._open(kept)
            except InputError as error:
                raise InputError("shelf_entry", name=kept.name[:80], cause=error.message) from None
        known = set(records)
        return [record for kept in puzzles if (record := format_puzzle_file([kept])) not in known]

    def _open(self, kept: Kept) -> tuple[Classroom[Any], Any]:
        controller = self._controller_for(kind_of_link(kept.link))
        return controller, controller.unpack(parse_link(kept.link).puzzle)

    def _readable(self, records: list[str]) -> list[Kept]:
        puzzles = []
        for record in records:
            try:
                (kept,) = parse_puzzle_file(record)
                self._open(kept)
            except ValueError:
                continue
            puzzles.append(kept)
        return puzzles
