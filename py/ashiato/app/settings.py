"""A puzzle's settings: the choices beside the board that travel in its link."""

import base64
import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from ashiato.core.errors import LinkError


class Setting(NamedTuple):
    key: str
    """Its short name in a link. Released keys and defaults never change."""
    default: str
    choices: Container[str]


class Numbers:
    """The choices of a setting that is a whole number."""

    def __init__(self, lowest: int, highest: int) -> None:
        self._range = range(lowest, highest + 1)

    def __contains__(self, text: object) -> bool:
        is_number = isinstance(text, str) and re.fullmatch(r"0|[1-9][0-9]{0,8}", text)
        return bool(is_number) and int(str(text)) in self._range

    def __len__(self) -> int:
        return len(self._range)


SEEDS = Numbers(0, 999_999_999)


def read_settings(settings: Mapping[str, Setting], view: Mapping[str, str]) -> dict[str, str]:
    """Every setting's value, from a link's view. Keys of later releases are passed over."""
    values = {name: view.get(setting.key, setting.default) for name, setting in settings.items()}
    if any(values[name] not in setting.choices for name, setting in settings.items()):
        raise LinkError("link_newer")
    return values


def write_settings(settings: Mapping[str, Setting], values: Mapping[str, str]) -> dict[str, str]:
    """A link's view, holding the values that are not the default."""
    return {
        setting.key: values[name]
        for name, setting in settings.items()
        if values[name] != setting.default
    }


_MOST_TITLE_CHARACTERS = 80


def encode_title(title: str) -> str:
    """A title in the characters that a link may hold."""
    one_line = " ".join(title.split())[:_MOST_TITLE_CHARACTERS]
    return base64.urlsafe_b64encode(one_line.encode(errors="replace")).decode().rstrip("=")


def decode_title(encoded: str) -> str:
    return base64.urlsafe_b64decode(encoded + "==").decode(errors="replace")


class _Titles:
    def __contains__(self, encoded: object) -> bool:
        try:
            return len(decode_title(str(encoded))) <= _MOST_TITLE_CHARACTERS
        except ValueError:
            return False


COMMON_SETTINGS = {"play": Setting("p", "0", ("0", "1")), "title": Setting("t", "", _Titles())}
