"""The program that goes with a kind of puzzle, and those that it has replaced."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from pkgutil import get_data
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from ashiato.core.messages import Message

if TYPE_CHECKING:
    from ashiato.programs.checking.checker import Result

HIDDEN = "hidden"

_KEPT_PROGRAMS, _KEPT_CHARACTERS = 30, 400_000
_NUMBERS = count(1)


class Script(NamedTuple):
    text: str
    corrections: Mapping[str, str] = MappingProxyType({})
    """For each variable that the user has put right, the name of a reading, or HIDDEN."""


class Checked(NamedTuple):
    task: str
    source: str
    result: "Result"


class Program:
    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._script: Script | None = None
        self.earlier: list[str] = []
        """The newest first."""
        self.revision = 0
        self.number = self.edition = next(_NUMBERS)
        """The edition changes when the text is replaced, as opposed to edited."""
        self.just_replaced: str | None = None
        self.is_live = False
        """Whether the user has asked to run it, so that it may run again when the board changes."""
        self.steps_by_change = False
        self.checked: Checked | None = None
        self.hints: Counter[str] = Counter()
        """How many the user has asked for, by task."""

    @property
    def first(self) -> str:
        """What a first visit finds."""
        return (get_data(__name__, f"first/{self._kind}.py") or b"").decode()

    @property
    def script(self) -> Script:
        self._script = self._script or Script(self.first)
        return self._script

    def edit(self, script: Script) -> None:
        if script != self.script:
            self._script = script
            self.revision += 1

    def replace(self, script: Script) -> None:
        """By one from elsewhere, which waits to be asked before it runs."""
        self.is_live = False
        if script.text != self.script.text:
            self._keep([self.script.text, *self.earlier], besides=script.text)
            self.just_replaced, self.edition = self.script.text, next(_NUMBERS)
        self.edit(script)

    def way_back(self) -> list[Message]:
        """What to say, if the last opening has replaced a program of the user's."""
        return [Message("opened.program_kept")] if self.just_replaced in self.earlier else []

    def resume(self, versions: list[tuple[Script, list[str]]]) -> None:
        """The newest first. There are several if two tabs have each changed the program."""
        if versions:
            self._script = versions[0][0]
            texts = [script.text for script, _ in versions]
            texts += (text for _, earlier in versions for text in earlier)
            self._keep(texts, besides=self._script.text)

    def _keep(self, texts: list[str], besides: str) -> None:
        self.earlier, room = [], _KEPT_CHARACTERS
        for text in dict.fromkeys(texts):
            if text.strip() and text not in (besides, self.first) and len(text) <= room:
                self.earlier.append(text)
                room -= len(text)
        del self.earlier[_KEPT_PROGRAMS:]


def clean_text(text: str) -> str:
    """With the line ends that the editor has, so that both number the lines alike."""
    return text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()


def new_run_number() -> int:
    """By which the box's answers find the request that they are for."""
    return next(_NUMBERS)
