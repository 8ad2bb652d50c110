"""A puzzle's settings: the choices beside the board that travel in its link."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from ashiato.core.errors import LinkError


class Setting(NamedTuple):
    key: str
    """Its short name in a link. Released keys and defaults never change."""
    default: str
    choices: Container[str]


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
