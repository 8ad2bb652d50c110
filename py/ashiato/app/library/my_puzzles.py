"""The cards of My puzzles, and the jobs that import and export them. The page stores them."""

from contextlib import suppress
from typing import Any

from ashiato.app.library.puzzle_file import Kept, format_puzzle_file, parse_puzzle_file
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import File, NewRecords
from ashiato.app.protocol.shape import Shape
from ashiato.app.registry import spec_of
from ashiato.app.sharing.recognising import kind_of_link
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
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
            spec, puzzle = _open(kept)
        except ValueError:
            return None
        return Card(kept.name, kept.link, spec.thumbnail(puzzle))


def export_file(records: list[str], outbox: Outbox) -> Job[None]:
    """Holds only what an import will accept, so that one bad record cannot spoil a backup."""
    puzzles = []
    for number, record in enumerate(records):
        with suppress(ValueError):
            (kept,) = parse_puzzle_file(record)
            _open(kept)
            puzzles.append(kept)
        yield number / len(records)
    if left_out := len(records) - len(puzzles):
        outbox.tell(Message("shelf.left_out", count=left_out), is_error=True)
    outbox.hand_over(File("ashiato-puzzles.json", "application/json", format_puzzle_file(puzzles)))


def import_file(source: bytes | str, records: list[str], outbox: Outbox) -> Job[None]:
    """Sends the records for those of its puzzles that are not kept yet. All or nothing."""
    text = source if isinstance(source, str) else decode(source)
    puzzles = dict.fromkeys(parse_puzzle_file(text))
    known, new = set(records), []
    for number, kept in enumerate(puzzles):
        try:
            _open(kept)
        except InputError as error:
            raise InputError("shelf_entry", name=kept.name[:80], cause=error.message) from None
        if (record := format_puzzle_file([kept])) not in known:
            new.append(record)
        yield number / len(puzzles)
    outbox.events.new_records = NewRecords(new)


def _open(kept: Kept) -> tuple[Spec[Any], Any]:
    spec = spec_of(kind_of_link(kept.link))
    return spec, spec.unpack(parse_link(kept.link).puzzle)
