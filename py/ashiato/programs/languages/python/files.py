"""A Python file may name its encoding, in a comment on one of its first two lines (PEP 263)."""

import re

from ashiato.core.errors import InputError
from ashiato.core.files.text import decode

_CODING_LINE = r"\A((?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)"


def text_of(data: bytes) -> str:
    named = re.match(_CODING_LINE.encode(), data)
    if named is None:
        return decode(data)
    try:
        return data.decode(named[2].decode())
    except (LookupError, ValueError) as error:
        raise InputError("coding_line", encoding=named[2].decode()) from error


def for_saving(text: str) -> str:
    """We save in UTF-8, so a coding line has to say so."""
    return re.sub(_CODING_LINE, r"\1utf-8", text)
