"""Messages: a code and values, worded only when a language is known.

The catalogues in ``locales/`` hold ``str.format`` templates, with these additions:

- ``{moves:move|moves}`` picks the word of that number, from 1, or else the last;
- ``{count:groups}`` groups digits as the language does, and copes with any length;
- ``<b>…</b>`` marks the part that the page shows large.
"""

import json
import re
from functools import cache
from pkgutil import get_data
from string import Formatter

from ashiato.core.display.numbers import Count, grouped

LANGUAGES = ("en", "ja")

_EMPHASIS = re.compile("</?b>")


@cache
def catalogue(language: str) -> dict[str, str]:
    templates: dict[str, str] = json.loads(get_data(__name__, f"locales/{language}.json") or b"")
    return templates


class Message:
    """Something to tell the user. A value may itself be a message, or a list of them."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.code = code
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.code!r}, **{self.values!r})"

    def parts(self, language: str) -> list[str]:
        """The wording in pieces, plain and emphasised by turns."""
        # Split before filling in, so that a user's own "<b>" stays text.
        pieces = _EMPHASIS.split(catalogue(language)[self.code])
        formatter = _Wording(language)
        return [formatter.vformat(piece, (), self.values) for piece in pieces]

    def text(self, language: str) -> str:
        return "".join(self.parts(language))


class _Wording(Formatter):
    def __init__(self, language: str) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.language)
        if isinstance(value, list):
            return " · ".join(self.format_field(each, format_spec) for each in value)
        if isinstance(value, Count):
            return grouped(value.number, self.language, value.most_digits)
        if format_spec == "groups" and isinstance(value, int):
            return grouped(value, self.language)
        if "|" in format_spec:
            words = format_spec.split("|")
            return (
                dict(enumerate(words, 1)).get(value, words[-1])
                if isinstance(value, int)
                else words[-1]
            )
        return format(value, format_spec)
