"""How a course or a result travels: as versioned JSON, in a file or deflated into a link."""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ashiato.core.errors import InputError, LinkError
from ashiato.core.limits import MAX_FILE_BYTES
from ashiato.core.links import Link, deflate, format_link, inflate_at_most
from ashiato.core.text import parse_json

T = TypeVar("T")

VERSION = 1


def sealed(kind: str, fields: Mapping[str, object]) -> dict[str, object]:
    return {"format": f"ashiato-{kind}", "version": VERSION, **fields}


def as_file(document: object) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def as_link(kind: str, document: object) -> Link:
    text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    return Link(kind, deflate(text.encode()), {})


def fragment(kind: str, document: object) -> str:
    return format_link(as_link(kind, document))


def text_in(link: Link, most_bytes: int = MAX_FILE_BYTES) -> str:
    data = inflate_at_most(link.puzzle, most_bytes + 1)
    if len(data) > most_bytes:
        raise LinkError("link_damaged")
    return data.decode(errors="replace")


def opened(kind: str, text: str, read: Callable[[Any], T]) -> T:
    """``read`` may take the fields to be there, and of the right types. If not, it is damaged."""
    try:
        document = parse_json(text)
        if document["format"] != f"ashiato-{kind}":
            raise InputError(f"not_a_{kind}")
        if document["version"] > VERSION:
            raise InputError("shelf_newer")
        return read(document)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError(f"{kind}_damaged") from None


def must_be(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    if isinstance(value, str):
        value.encode()  # JSON can hold half of a surrogate pair, which no file can.
    return value


def checksum(*values: object) -> str:
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"
