"""One open page: its puzzles, the calls that it makes, and the updates that it gets back."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from ashiato.app.callbacks import callback, find_callback
from ashiato.app.classroom import Classroom
from ashiato.app.controller import Notice
from ashiato.app.downloads import Fetch, no_network
from ashiato.app.library.my_puzzles import MyPuzzles
from ashiato.app.library.puzzle_file import is_puzzle_file
from ashiato.app.library.records import Records
from ashiato.app.library.stored_work import StoredWork
from ashiato.app.player import Sections
from ashiato.app.recognising import LINK, kind_of_link, recognise
from ashiato.app.registry import PUZZLES, controller_class
from ashiato.core.errors import AshiatoError
from ashiato.core.limits import check_file_size
from ashiato.core.links import parse_link
from ashiato.core.messages import LANGUAGES, Message
from ashiato.core.reading import Picture, Source, as_source, is_picture

_LARGE_CELLS = 64 * 64


class Update(NamedTuple):
    """The sections that have changed since the last update."""

    json: str
    buffers: dict[str, bytes]


class _Opened(NamedTuple):
    kind: str
    source: Source
    name: str


class Session:
    def __init__(self, fetch: Fetch = no_network) -> None:
        self._fetch = fetch
        self.language = LANGUAGES[0]
        self.kind = next(iter(PUZZLES))
        self._controllers: dict[str, Classroom[Any]] = {}
        self._records = Records({})
        self._stored = StoredWork(self._records)
        self._notice: Notice | None = None
        self._notice_count = 0
        self._opened: _Opened | None = None
        self._imported: str | None = None
        self._sent: dict[str, str | bytes] = {}

    @property
    def controller(self) -> Classroom[Any]:
        return self._controller_for(self.kind)

    def _controller_for(self, kind: str) -> Classroom[Any]:
        if kind not in self._controllers:
            self._controllers[kind] = controller_class(kind)(
                self._notify, self._fetch, self._stored
            )
            with self._reporting_errors():
                self._controllers[kind].resume()
            if self._records.has_damage:
                self._records.has_damage = False
                self._notify(Notice([Message("error.stored_damaged")], is_error=True))
        return self._controllers[kind]

    def call(self, target: str, name: str, arguments: Mapping[str, object]) -> object:
        """Run a callback of the session, the shelf or a puzzle. Bad input becomes a notice."""
        owners = {"session": self, "shelf": MyPuzzles(self._controller_for, self._notify)}
        owner = owners.get(target) or self._controller_for(target)
        with self._reporting_errors():
            return find_callback(owner, name)(**arguments)
        return None

    @property
    def busy(self) -> bool:
        return self.controller.jobs.busy

    @property
    def is_solving_a_large_puzzle(self) -> bool:
        """If so, it is no use holding an edit back for its answer."""
        puzzle = self.controller.puzzle
        return "solve" in self.controller.jobs and puzzle.width * puzzle.height > _LARGE_CELLS

    def work(self, seconds: float) -> bool:
        """Run the jobs of the puzzle on show for a while. Returns whether any of them ended."""
        with self._reporting_errors():
            return self.controller.jobs.run(seconds)
        return True

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except AshiatoError as error:
            self._notify(Notice([error.message], is_error=True))

    def _notify(self, notice: Notice) -> None:
        self._notice = notice
        self._notice_count += 1

    # Callbacks.

    @callback
    def start(
        self,
        language: str,
        records: dict[str, list[str]],
        link: str | None,
        is_paused: bool = False,
    ) -> None:
        """``is_paused`` is for after a crash that the puzzle's own work may have caused."""
        self.set_language(language)
        self._records = Records(records)
        self._stored = StoredWork(self._records)
        if self._stored.shown_kind in PUZZLES:
            self.kind = self._stored.shown_kind
        if link := link or self._stored.version_1_link:
            with self._reporting_errors():
                self.open_link(link)
        if is_paused:
            self.controller.cancel()

    @callback
    def set_language(self, language: str) -> None:
        if language in LANGUAGES:
            self.language = language

    @callback
    def ping(self) -> None:
        """Lets the page notice a worker that has died without a word."""

    @callback
    def show_puzzle(self, kind: str) -> None:
        self.controller.end_gesture()
        self.controller.store()
        self._notice = None
        self._controller_for(kind)
        self.kind = kind

    @callback
    def open_link(self, link: str) -> None:
        kind = kind_of_link(link)
        controller = self._controller_for(kind)
        # On a first visit there is no work of the user's own for the link to replace.
        had_work = controller.revision > 0
        can_undo = controller.open_link(parse_link(link))
        self.kind = kind
        if not had_work:
            controller.history.past.clear()
        elif can_undo:
            self._notify(Notice([Message("opened.link")], can_undo=True))

    @callback
    def check_file(self, size: int, source: bytes = b"") -> str:
        """Asked, with its first bytes, before the page reads a file: "text" or "picture"?"""
        check_file_size(size)
        return "picture" if is_picture(source) else "text"

    @callback
    def open_picture(self, source: bytes, width: int, height: int, name: str = "") -> bool:
        return self.open_source(Picture(width, height, source), name)

    @callback
    def open_source(self, source: str | bytes | Picture, name: str = "") -> bool:
        """Open a file or pasted text, whichever puzzle it holds. Returns True if that worked."""
        source = as_source(source)
        if isinstance(source, str) and is_puzzle_file(source):
            self._imported = source
            return True
        kind = recognise(source, self.kind)
        if kind == LINK:
            self.open_link(str(source))
        else:
            self._open_reading(_Opened(kind, source, name), "")
        return True

    @callback
    def choose(self, value: str) -> None:
        """Read the last file in another way."""
        if self._opened:
            self._open_reading(self._opened, value, is_again=True)

    def _open_reading(self, opened: _Opened, choice: str, is_again: bool = False) -> None:
        controller = self._controller_for(opened.kind)
        reading = controller.read(opened.source, choice)
        if is_again and self._notice and self._notice.can_undo:
            controller.undo()  # However often it is read, opening a file is one step.
        can_undo = controller.open(reading.puzzle, {"title": "", "play": "0"})
        self.kind = opened.kind
        self._opened = opened if reading.choices else None
        code = "opened.file" if opened.name else "opened.text"
        said = [Message(code, name=opened.name, form=reading.form), *reading.notes]
        self._notify(Notice(said, can_undo=can_undo, choices=reading.choices))

    # What the page shows.

    def sections(self) -> Sections:
        controller = self.controller
        sections = {"kind": self.kind, "puzzles": list(PUZZLES), **controller.sections()}
        sections["notice"] = self._notice and {"id": self._notice_count, **self._notice._asdict()}
        # Packing a large puzzle takes too long to do for each cell of a stroke.
        if not controller.in_gesture:
            sections["link"] = controller.link()
            sections["revision"] = controller.revision
        return sections

    def take_update(self) -> Update:
        texts, buffers = [], {}
        sections = self.sections()
        if self._sent.get("kind") != f'"{self.kind}"':
            self._sent = {}  # The page starts afresh with each puzzle.
        if not self.controller.in_gesture:
            self.controller.store()
        # These two are events, not state: each is sent once, even if it repeats the last.
        if changes := self._records.take_changes():
            texts.append(f'"records":{json.dumps(changes)}')
        if self._imported:
            texts.append(f'"imported":{json.dumps(self._imported)}')
            self._imported = None
        for name, value in sections.items():
            encoded = value if isinstance(value, bytes) else json.dumps(value, default=self._word)
            if self._sent.get(name) != encoded:
                self._sent[name] = encoded
                if isinstance(encoded, bytes):
                    buffers[name] = encoded
                else:
                    texts.append(f'"{name}":{encoded}')
        return Update("{" + ",".join(texts) + "}", buffers)

    def _word(self, message: Message) -> str | list[str]:
        parts = message.parts(self.language)
        return parts[0] if len(parts) == 1 else parts

    def to_json(self, result: object) -> str:
        """A callback's result, for the page."""
        return json.dumps(result, default=self._word)
