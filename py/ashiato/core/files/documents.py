"""The JSON files that Ashiato saves. Each names its format and the version of that."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ashiato.core.errors import InputError
from ashiato.core.files.text import parse_json
from ashiato.core.messages import Message

T = TypeVar("T")


def document_of(kind: str, version: int, fields: Mapping[str, object]) -> dict[str, object]:
    return {"format": f"ashiato-{kind}", "version": version, **fields}


def as_file(document: object) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def parse_document(kind: str, text: str) -> Any:
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        cause = Message("error.json_line", line=error.lineno, column=error.colno)
    except ValueError:
        cause = Message("error.json_brackets")
    raise InputError(f"{kind}_damaged", cause=cause)


def read_document(kind: str, version: int, document: Any, read: Callable[[Any], T]) -> T:
    """``version`` is the newest that ``read`` knows."""
    if not isinstance(document, dict) or document.get("format") != f"ashiato-{kind}":
        raise InputError(f"not_a_{kind}")
    try:
        given = document.get("version")
        if not isinstance(given, int | float):
            raise FieldError("version")
        if given > version:
            raise InputError("file_newer")
        return read(document)
    except FieldError as error:
        raise InputError(f"{kind}_damaged", cause=error.message) from None


class FieldError(InputError):
    """A key that is missing, or whose value is not of the right sort."""

    def __init__(self, key: str) -> None:
        super().__init__("json_key", key=key[:40])


def field(fields: Any, key: str, sort: type[T], default: T | None = None) -> T:
    """With no default, the key must be there."""
    return checked(fields.get(key, default) if isinstance(fields, dict) else None, key, sort)


def checked(value: object, key: str, sort: type[T]) -> T:
    """A value that was found under the key, perhaps in a list."""
    # JSON can hold half of a surrogate pair, which no file can.
    is_unwritable = isinstance(value, str) and value.encode(errors="replace").decode() != value
    if is_unwritable or not isinstance(value, sort):
        raise FieldError(key)
    return value
