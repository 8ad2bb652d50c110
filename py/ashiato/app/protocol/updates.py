"""Sends only what has changed."""

from typing import NamedTuple

from ashiato.app.protocol.sections import Events, Sections
from ashiato.app.protocol.shape import to_json


class Update(NamedTuple):
    json: str
    buffers: dict[str, bytes]
    """The scene's fields of bytes."""


class Updates:
    def __init__(self) -> None:
        self._kind = ""
        self._sent: dict[tuple[str, str], str | bytes] = {}

    def take(self, sections: Sections, events: Events, language: str) -> Update:
        if sections.kind != self._kind:
            self._kind, self._sent = sections.kind, {}  # The page starts afresh with each puzzle.
        values = vars(sections).copy()
        scene = self._changed("scene", vars(values.pop("scene")), language)
        changes = {name: to_json(event, language) for name, event in vars(events).items() if event}
        changes |= _texts(self._changed("sections", values, language))
        if scene:
            changes["scene"] = _as_object(_texts(scene))
        buffers = {name: value for name, value in scene.items() if isinstance(value, bytes)}
        return Update(_as_object(changes), buffers)

    def _changed(
        self, owner: str, values: dict[str, object], language: str
    ) -> dict[str, str | bytes]:
        changed = {}
        for name, value in values.items():
            encoded = value if isinstance(value, bytes) else to_json(value, language)
            if self._sent.get((owner, name)) != encoded:
                self._sent[owner, name] = changed[name] = encoded
        return changed


def _texts(values: dict[str, str | bytes]) -> dict[str, str]:
    return {name: value for name, value in values.items() if isinstance(value, str)}


def _as_object(members: dict[str, str]) -> str:
    return "{" + ",".join(f'"{name}":{value}' for name, value in members.items()) + "}"
