"""The languages that a program can be in. Nothing outside this folder asks which it is."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from pkgutil import resolve_name
from typing import Literal, NamedTuple, TypeAlias

from ashiato.core.messages import Message
from ashiato.programs.runs.changes import Failure, Value
from ashiato.programs.runs.folders import Launch, Starter
from ashiato.programs.runs.machine import Call, Machine

Role: TypeAlias = Literal["starter", "model"]
ROLES: tuple[Role, ...] = ("starter", "model")

_NAMES = ("python",)
"""The first is that of a first visit."""


class Language(NamedTuple):
    name: str
    suffix: str
    media_type: str
    telltale: re.Pattern[str]
    """Finds a line that only a program in this language has."""
    reads_input: Callable[[str], bool]
    """Whether a program has anything with which to read standard input or a file."""

    first_program: Callable[[str], str]
    """What a first visit finds, for a kind of puzzle."""
    program_for: Callable[[str, Role], str]
    """For one of our tasks, by its name."""

    text_of: Callable[[bytes], str]
    """Of a file."""
    for_saving: Callable[[str], str]
    starter: Callable[[Launch], AbstractContextManager[Starter]]
    """For the command. The page has a box for that."""

    write_value: Callable[[Machine, Value, int], str]
    """In about so many characters."""
    write_figure: Callable[[Machine, Value], str]
    write_call: Callable[[Machine, Call], str]
    advise: Callable[[Failure, str], Message]
    """Given the text of the line that failed."""
    is_compile_error: Callable[[Failure], bool]


class Source(NamedTuple):
    text: str
    language: Language

    @property
    def reads_input(self) -> bool:
        return self.language.reads_input(self.text)

    def line(self, failure: Failure) -> str:
        return dict(enumerate(self.text.split("\n"), 1)).get(failure.line or 0, "")

    def advise(self, failure: Failure) -> Message:
        return self.language.advise(failure, self.line(failure))


def _languages() -> list[Language]:
    return [resolve_name(f"{__name__}.{name}.language:LANGUAGE") for name in _NAMES]


def usual_language() -> Language:
    return _languages()[0]


def language_of_file(name: str) -> Language | None:
    return next((each for each in _languages() if name.lower().endswith(each.suffix)), None)


def language_of_text(text: str) -> Language | None:
    """None unless it looks like a program."""
    return next((each for each in _languages() if each.telltale.search(text)), None)
