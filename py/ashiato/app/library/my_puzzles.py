"""The callbacks behind My puzzles. The page does the storing."""

from typing import Any

from ashiato.app.library.puzzle_file import Kept, format_puzzle_file, parse_puzzle_file
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import File
from ashiato.app.protocol.shape import Shape
from ashiato.app.registry import spec_of
from ashiato.app.sharing.recognising import kind_of_link
from ashiato.core.errors import InputError
from ashiato.core.links import parse_link
from ashiato.core.messages import Message
from ashiato.core.spec import Spec
from ashiato.core.text import decode


class Card(Shape):
    name: str
    link: str
    thumbnail: str


class MyPuzzles:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    @callback
    def record_of(self, name: str, link: str) -> str:
        return format_puzzle_file([Kept(name, link)])

    @callback
    def card_of(self, record: str) -> Card | None:
        """None if it cannot be read."""
        try:
            (kept,) = parse_puzzle_file(record)
            spec, puzzle = self._open(kept)
        except ValueError:
            return None
        return Card(kept.name, kept.link, spec.thumbnail(puzzle))

    @callback
    def export_records(self, records: list[str]) -> None:
        """Holds only what an import will accept, so that one bad record cannot spoil a backup."""
        puzzles = self._readable(records)
        if left_out := len(records) - len(puzzles):
            self._outbox.tell(Message("shelf.left_out", count=left_out), is_error=True)
        text = format_puzzle_file(puzzles)
        self._outbox.hand_over(File("ashiato-puzzles.json", "application/json", text))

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

    def _open(self, kept: Kept) -> tuple[Spec[Any], Any]:
        spec = spec_of(kind_of_link(kept.link))
        return spec, spec.unpack(parse_link(kept.link).puzzle)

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
