"""Settings: the choices beside the board that travel in a link."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple, TypeAlias

from ashiato.core.errors import LinkError

Settings: TypeAlias = Mapping[str, str]
"""Values by the settings' names."""

OFF, ON = "0", "1"


class Setting(NamedTuple):
    key: str
    """Its short name in a link. Released keys and defaults never change."""
    default: str
    choices: Container[str]


class Matching:
    """The choices of a setting that has too many to list."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def __contains__(self, text: object) -> bool:
        return re.fullmatch(self._pattern, str(text)) is not None


SEED_COUNT = 10**9
SEED = Setting("n", "0", Matching(r"0|[1-9][0-9]{0,8}"))
BESIDE = Setting("j", "pseudo", ("pseudo", "python", "c", "tree", "predecessors"))
"""What stands beside a trace."""


def read_settings(settings: Mapping[str, Setting], view: Mapping[str, str]) -> dict[str, str]:
    """Every setting's value, from a link's view. Keys of later releases are passed over."""
    values = {name: view.get(setting.key, setting.default) for name, setting in settings.items()}
    if any(values[name] not in setting.choices for name, setting in settings.items()):
        raise LinkError("link_newer")
    return values


def write_settings(settings: Mapping[str, Setting], values: Settings) -> dict[str, str]:
    """A link's view, holding the values that are not the default."""
    return {
        setting.key: values[name]
        for name, setting in settings.items()
        if values.get(name, setting.default) != setting.default
    }
