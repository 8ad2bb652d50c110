"""A course, as a value and as a file. A stored format: see docs/formats.md before changing it."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple, TypeAlias

from ashiato.app.courses import envelope
from ashiato.app.courses.envelope import must_be
from ashiato.app.sharing.recognising import kind_of_link
from ashiato.core.errors import InputError, LimitError, LinkError
from ashiato.core.limits import MAX_COURSE_STEPS
from ashiato.core.links import Link, format_link, is_link, parse_link

KIND = "course"
OURS = ("a-star", "exam", "c-maze", "silver", "sliding")
MOST_TITLE_CHARACTERS, MOST_NOTE_CHARACTERS = 80, 600
MOST_CHOICES = 6

_ID = re.compile(r"[a-z0-9-]{1,40}")
_CODE_SPAN = re.compile("`([^`\n]+)`")

Words: TypeAlias = str | Mapping[str, str]
"""A text, or one for each language."""


class Question(NamedTuple):
    text: Words
    choices: tuple[Words, ...]
    right: int


class Step(NamedTuple):
    link: str
    note: Words = ""
    is_task: bool = False
    """Whether the link's activity is to be done and marked."""
    has_own_boards: bool = False
    question: Question | None = None
    """Asked over the bare board. The link's view and the note follow the reply."""


class Course(NamedTuple):
    id: str
    """It outlasts edits. Progress and results go by it."""
    title: Words
    steps: tuple[Step, ...] = ()
    about: Words = ""


def keys_of(course: Course) -> list[str]:
    """A name for each step that outlasts reordering, and mending a note or the right choice."""
    seen: Counter[str] = Counter()
    keys = []
    for step in course.steps:
        choices = step.question and step.question.choices
        key = envelope.checksum(step.link, step.has_own_boards, choices)
        seen[key] += 1
        keys.append(f"{key}-{seen[key]}")
    return keys


def in_language(words: Words, language: str) -> str:
    return words if isinstance(words, str) else words.get(language) or next(iter(words.values()))


def with_code_spans(words: Words, language: str) -> list[str]:
    """Plain text and code, by turns."""
    return _CODE_SPAN.split(in_language(words, language))


def check_step_count(count: int) -> None:
    if count > MAX_COURSE_STEPS:
        raise LimitError("too_many_steps", limit=MAX_COURSE_STEPS)


def checked_words(words: Any, limit: int = MOST_NOTE_CHARACTERS) -> Words:
    texts = [words] if isinstance(words, str) else must_be(dict, words).values()
    if max(len(must_be(str, text)) for text in texts) > limit:
        raise LimitError("words_too_long", limit=limit)
    checked: Words = words
    return checked


def checked_question(text: Any, choices: list[Any], right: int) -> Question:
    if not (2 <= len(choices) <= MOST_CHOICES and 0 <= right < len(choices)):
        raise InputError("question_choices", limit=MOST_CHOICES)
    return Question(checked_words(text), tuple(map(checked_words, choices)), right)


@cache
def our_course(name: str) -> Course:
    return parse_course((get_data(__name__, f"ours/{name}.json") or b"").decode())


def is_ours(course: Course) -> bool:
    return course.id in OURS and course == our_course(course.id)


def as_document(course: Course) -> dict[str, object]:
    fields = {"id": course.id, "title": course.title, "about": course.about}
    return envelope.sealed(KIND, {**fields, "steps": list(map(_step_fields, course.steps))})


def _step_fields(step: Step) -> dict[str, object]:
    fields = {
        "link": step.link,
        "note": step.note,
        "task": step.is_task,
        "own_boards": step.has_own_boards,
        "question": step.question and step.question._asdict(),
    }
    return {name: value for name, value in fields.items() if value}


def course_link(course: Course) -> Link:
    """Every release has ours, so their links need only the name, and fit in a QR code."""
    return envelope.as_link(KIND, course.id if is_ours(course) else as_document(course))


def parse_course(text: str) -> Course:
    """From a file or a link."""
    if is_link(text):
        link = parse_link(text)
        if link.kind != KIND:
            raise InputError("not_a_course")
        text = envelope.text_in(link)
        if text.startswith('"'):
            if text.strip('"') not in OURS:
                raise LinkError("link_newer")
            return our_course(text.strip('"'))
    return envelope.opened(KIND, text, read_course)


def read_course(document: Any) -> Course:
    listed = must_be(list, document["steps"])
    check_step_count(len(listed))
    steps = tuple(_read_step(fields, number) for number, fields in enumerate(listed, 1))
    name = document.get("id") or envelope.checksum(*(step.link for step in steps))
    if not _ID.fullmatch(name):
        raise InputError("course_damaged")
    title = checked_words(document["title"], MOST_TITLE_CHARACTERS)
    return Course(name, title, steps, checked_words(document.get("about", "")))


def _read_step(fields: Any, number: int) -> Step:
    try:
        link = must_be(str, fields["link"])
        kind_of_link(link)
        question = None
        if asked := fields.get("question"):
            choices, right = must_be(list, asked["choices"]), must_be(int, asked["right"])
            question = checked_question(asked["text"], choices, right)
        return Step(
            format_link(parse_link(link)),
            checked_words(fields.get("note", "")),
            must_be(bool, fields.get("task", False)),
            must_be(bool, fields.get("own_boards", False)),
            question,
        )
    except InputError as error:
        raise InputError("course_step", number=number, cause=error.message) from None
