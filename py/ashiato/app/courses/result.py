"""What a student hands in. It holds what they did, and never a mark.

A stored format: see docs/formats.md before changing it.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from ashiato.app.code.program import clean_text
from ashiato.app.courses import envelope
from ashiato.app.courses.envelope import must_be
from ashiato.core.errors import InputError, LimitError
from ashiato.core.limits import check_program_size
from ashiato.core.links import is_link, parse_link

KIND = "result"
MOST_TRIES, MOST_MOVES = 20, 5000

_MOST_NAME_CHARACTERS = 60
_MOST_LINK_BYTES = 4_000_000
_LINK = re.compile(r"#\d+\.[a-z]+\.[\w.-]*", re.ASCII)
_FILE = re.compile(r'(?=\{\s*"format")')


class Attempt(NamedTuple):
    """All that a student has done at one step."""

    board: str = ""
    """As a link."""
    choice: int | None = None
    tries: tuple[tuple[int, ...], ...] = ()
    """The moves of each, as the activity numbers them."""
    hints: int = 0
    program: str | None = None
    """None until it differs from the one that the step gives."""
    checks: int = 0


class Result(NamedTuple):
    course: str
    """Its id."""
    title: str
    student: str
    attempts: Mapping[str, Attempt]
    """By the steps' keys."""


def checked_name(typed: str) -> str:
    name = " ".join(clean_text(typed).split())
    if not name:
        raise InputError("name_missing")
    if len(name) > _MOST_NAME_CHARACTERS:
        raise LimitError("words_too_long", limit=_MOST_NAME_CHARACTERS)
    return name


def identity(name: str) -> str:
    """The same however its spaces, capitals and widths are typed."""
    return "".join(normalize("NFKC", name).casefold().split())


def attempt_fields(attempt: Attempt) -> dict[str, object]:
    usual = Attempt()._asdict()
    return {name: value for name, value in attempt._asdict().items() if value != usual[name]}


def read_attempt(fields: Any) -> Attempt:
    choice, program = fields.get("choice"), fields.get("program")
    tries = must_be(list, fields.get("tries", []))[:MOST_TRIES]
    if program is not None:
        check_program_size(len(must_be(str, program).encode()))
    return Attempt(
        must_be(str, fields["board"]),
        None if choice is None else must_be(int, choice),
        tuple(tuple(must_be(int, move) for move in moves[:MOST_MOVES]) for moves in tries),
        must_be(int, fields.get("hints", 0)),
        program and clean_text(program),
        must_be(int, fields.get("checks", 0)),
    )


def as_document(result: Result) -> dict[str, object]:
    steps = {key: attempt_fields(attempt) for key, attempt in result.attempts.items()}
    fields = {"course": result.course, "title": result.title, "student": result.student}
    return envelope.sealed(KIND, {**fields, "steps": steps})


def result_link(result: Result) -> str:
    return envelope.fragment(KIND, as_document(result))


def parse_result(text: str) -> Result:
    """From a file or a link."""
    if is_link(text):
        link = parse_link(text)
        if link.kind != KIND:
            raise InputError("not_a_result")
        text = envelope.text_in(link, _MOST_LINK_BYTES)
    elif not text.lstrip().startswith("{"):
        raise InputError("not_a_result")
    return envelope.opened(KIND, text, _read_result)


def _read_result(document: Any) -> Result:
    return Result(
        must_be(str, document["course"]),
        must_be(str, document["title"]),
        checked_name(must_be(str, document["student"])),
        {key: read_attempt(fields) for key, fields in document["steps"].items()},
    )


def pieces_of(text: str) -> Iterator[str]:
    """What may each be a result: files one after another, or links among any other words."""
    before, *files = _FILE.split(text)
    if before.lstrip().startswith("{"):  # A tool has put its keys in another order.
        yield text
    elif links := _LINK.findall(before):
        yield from (*links, *files)
    else:
        yield from files or [text]
