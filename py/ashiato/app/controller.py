"""What the page can do with any puzzle: edit with undo, change settings, watch, and link."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from ashiato.app import priorities
from ashiato.app.callbacks import callback
from ashiato.app.downloads import Fetch
from ashiato.app.exports import File, collect_csv
from ashiato.app.history import Entry, History
from ashiato.app.library.stored_work import StoredWork
from ashiato.app.player import Player, Sections
from ashiato.app.settings import SEEDS, Setting, read_settings, write_settings
from ashiato.core.errors import InputError, LinkError
from ashiato.core.jobs import Job, Scheduler
from ashiato.core.links import Link, format_link, parse_link
from ashiato.core.messages import Message
from ashiato.core.reading import Choice, Reading, Source
from ashiato.core.tables import Row

P = TypeVar("P")

_STEP_KEY = "s"
_MAX_STEP_DIGITS = 12
_BEYOND_ANY_END = 10**_MAX_STEP_DIGITS - 1


class Notice(NamedTuple):
    """Something to tell the user once, perhaps with a file to download."""

    messages: list[Message]
    is_error: bool = False
    can_undo: bool = False
    file: File | None = None
    choices: Sequence[Choice] = ()
    """Other ways to read the file that was opened."""


class Attempt(Protocol):
    """The user's go at a task, which outlives a reload."""

    def progress(self) -> list[int]: ...

    def resume(self, progress: list[int]) -> None:
        """Make the moves again, by the rules, so that a damaged record can do no harm."""


class Controller(ABC, Generic[P]):
    """Owns one puzzle, an immutable value of type P."""

    kind: ClassVar[str]
    settings_spec: ClassVar[Mapping[str, Setting]]
    example_names: ClassVar[tuple[str, ...]]
    """The first is what a first visit shows."""

    def __init__(self, notify: Callable[[Notice], None], fetch: Fetch, stored: StoredWork) -> None:
        self._stored = stored
        self._stored_revision = 0
        self.notify = notify
        self.fetch = fetch
        self.jobs = Scheduler()
        self.player = Player(self.jobs, self.on_step)
        self.history = History()
        self.puzzle, chosen = self.example(self.example_names[0])
        self.settings = read_settings(self.settings_spec, {}) | chosen
        self.revision = 0
        """Rises with each change to the puzzle or its history."""
        self.opened = 0
        """Rises whenever another puzzle is opened, as opposed to edited."""
        self._packed: bytes | None = None
        self._before_gesture: tuple[P, str] | None = None
        self._restart()

    # What each puzzle provides.

    @abstractmethod
    def pack(self, puzzle: P) -> bytes: ...

    @abstractmethod
    def unpack(self, data: bytes) -> P: ...

    @abstractmethod
    def read(self, source: Source, choice: str) -> Reading[P]:
        """``choice`` is the value of one that an earlier reading offered, or else empty."""

    @abstractmethod
    def write(self) -> str: ...

    @abstractmethod
    def draw(self, with_solution: bool, language: str) -> str:
        """The puzzle as SVG."""

    @abstractmethod
    def table(self) -> tuple[str, Iterable[Row | None] | None]:
        """A name for the table or trace on show, and its rows if it has any yet."""

    @abstractmethod
    def example(self, name: str) -> tuple[P, dict[str, str]]:
        """An example, with the settings that suit it."""

    @abstractmethod
    def refresh(self) -> None:
        """Forget every result, start the jobs that find them anew, and load the player."""

    @abstractmethod
    def puzzle_sections(self) -> Sections: ...

    @property
    def attempt(self) -> Attempt | None:
        return None

    def on_step(self) -> None:
        """The player has arrived at a step."""

    # Changing the puzzle.

    def edit(self, puzzle: P) -> None:
        """Make one undoable change, or one part of the gesture that is under way."""
        if puzzle != self.puzzle:
            if self._before_gesture is None:
                self.history.record(Entry(self.link(), whole=False))
            self._replace(puzzle)

    def begin_gesture(self) -> None:
        """From here to ``end_gesture``, all edits are one step of the history."""
        self.end_gesture()
        self._before_gesture = (self.puzzle, self.link())

    def end_gesture(self) -> None:
        if self._before_gesture is not None:
            puzzle, link = self._before_gesture
            self._before_gesture = None
            if puzzle != self.puzzle:
                self.history.record(Entry(link, whole=False))
                self.revision += 1

    @callback
    def cancel_gesture(self) -> None:
        """Take back a stroke that turned out to be the first finger of a pinch."""
        if self._before_gesture is not None:
            self.edit(self._before_gesture[0])
        self.end_gesture()

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    def open(self, puzzle: P, settings: Mapping[str, str], step: int | None = None) -> bool:
        """Replace the puzzle and its settings. Returns whether there is something to undo."""
        self.end_gesture()
        settings = self.settings | dict(settings)
        is_other = (puzzle, settings) != (self.puzzle, self.settings)
        if is_other:
            self.history.record(Entry(self.link(), whole=True))
            self.opened += 1
        self._restore(puzzle, settings, step)
        return is_other

    def open_link(self, link: Link) -> bool:
        return self.open(*self._check(link))

    def resume(self) -> None:
        """Go on from where an earlier visit left off."""
        work = self._stored.read(self.kind)
        if work:
            self._restore(*self._check(work.link))
            self.history = work.history
        elif (link := self._stored.at_last_place(self._as_link())) != self._as_link():
            self._restore(*self._check(link))
        self._stored.begin(self._as_link(), self.history)
        if work and work.has_other_version:
            self.notify(Notice([Message("storage.other_tab")], can_undo=True))

    def store(self) -> None:
        link = self._as_link()
        if self.revision != self._stored_revision:
            self._stored_revision = self.revision
            self._stored.write_work(link, self.history)
        self._stored.write_place(link)
        if self.attempt:
            self._stored.write_progress(self._task(), self.attempt.progress())

    def _task(self) -> Link:
        settings = write_settings(self.settings_spec, self.settings | {"title": ""})
        return self._as_link()._replace(view=settings)

    def _check(self, link: Link) -> tuple[P, dict[str, str], int | None]:
        """Read all of a link, so that nothing changes if any part is damaged."""
        step = link.view.get(_STEP_KEY)
        if link.kind != self.kind or (
            step and not (step.isdigit() and len(step) <= _MAX_STEP_DIGITS)
        ):
            raise LinkError("link_damaged")
        settings = read_settings(self.settings_spec, link.view)
        return self.unpack(link.puzzle), settings, None if step is None else int(step)

    def _restore(self, puzzle: P, settings: dict[str, str], step: int | None) -> None:
        self.settings = settings
        self._replace(puzzle)
        if step is not None:
            self.player.seek(step)

    def _replace(self, puzzle: P) -> None:
        self.puzzle = puzzle
        self._packed = None
        self.revision += 1
        self._restart()

    def _restart(self) -> None:
        self.jobs.cancel_all(keeping=priorities.ASKED_FOR)
        self.player.load(None)
        self.refresh()
        if self.attempt:
            self.attempt.resume(self._stored.read_progress(self._task()))

    def link(self) -> str:
        return format_link(self._as_link())

    def _as_link(self) -> Link:
        if self._packed is None:
            self._packed = self.pack(self.puzzle)
        view = write_settings(self.settings_spec, self.settings)
        if self.player.target is not None:
            view[_STEP_KEY] = str(self.player.target)
        return Link(self.kind, self._packed, view)

    # Callbacks.

    @callback
    def undo(self) -> None:
        self.undo_change()

    @callback
    def undo_change(self) -> None:
        """For the button of a notice, which means the puzzle even while a game is on."""
        self.end_gesture()
        self.history.undo(self.link(), self._go_back_to)

    @callback
    def redo(self) -> None:
        self.end_gesture()
        self.history.redo(self.link(), self._go_back_to)

    def _go_back_to(self, entry: Entry) -> None:
        puzzle, settings, step = self._check(parse_link(entry.link))
        if entry.whole:
            self.opened += 1
            self._restore(puzzle, settings, step)
        else:
            # A slip of the hand in front of a class should not lose the step on show.
            self._restore(puzzle, self.settings, step if settings == self.settings else None)

    @callback
    def open_example(self, name: str) -> None:
        puzzle, chosen = self.example(name)
        can_undo = self.open(puzzle, read_settings(self.settings_spec, {}) | chosen)
        title = Message(f"{self.kind}.example.{name}")
        self.notify(Notice([Message("opened.example", title=title)], can_undo=can_undo))

    @callback
    def save(self) -> File:
        return File(f"{self.kind}.txt", "text/plain", self.write())

    @callback
    def save_drawing(self, with_solution: bool, language: str) -> File:
        if with_solution and self.puzzle_sections()["answer"]["pending"]:
            raise InputError("no_solution_yet")
        return File(f"{self.kind}.svg", "image/svg+xml", self.draw(with_solution, language))

    @callback
    def export_table(self) -> None:
        topic, rows = self.table()
        if rows is None:
            raise InputError("nothing_to_export")

        def export() -> Job[None]:
            text, count, is_cut = yield from collect_csv(rows)
            # Without the byte-order mark, Excel misreads Japanese.
            mark = "" if text.isascii() else "\N{BYTE ORDER MARK}"
            file = File(f"{self.kind}-{topic}.csv", "text/csv", mark + text)
            said = Message("exported_some" if is_cut else "exported", name=file.name, count=count)
            self.notify(Notice([said], file=file))

        self.jobs.start("export", export(), priorities.ASKED_FOR)

    @callback
    def change_setting(self, name: str, value: str) -> None:
        if value not in self.settings_spec[name].choices:
            raise InputError("bad_setting", value=value)
        self.change_settings({name: value})

    def change_settings(self, changes: dict[str, str]) -> None:
        self._restore(self.puzzle, self.settings | changes, None)

    @callback
    def next_seed(self) -> None:
        self.change_settings({"seed": str((int(self.settings["seed"]) + 1) % len(SEEDS))})

    @callback
    def seek(self, step: int) -> None:
        self.player.seek(min(step, _BEYOND_ANY_END))

    @callback
    def seek_end(self) -> None:
        self.seek(_BEYOND_ANY_END)

    @callback
    def step_by(self, steps: int) -> None:
        target = self.player.target
        if target is not None or steps > 0:
            self.seek(0 if target is None else target + steps)

    @callback
    def tick(self, steps: int) -> None:
        """Playback's clock. It can arrive just after an edit has ended the playback."""
        if self.player.target is not None:
            self.step_by(steps)

    @callback
    def leave_player(self) -> None:
        self.player.leave()

    @callback
    def cancel(self) -> None:
        self.player.stop()
        self.jobs.cancel_all()

    @callback
    def retry(self) -> None:
        self._restore(self.puzzle, self.settings, self.player.target)

    @callback
    def start_again(self) -> None:
        self._stored.write_progress(self._task(), [])
        self._restore(self.puzzle, self.settings, None)

    # What the page shows.

    def answer_section(
        self, text: Message | None, remarks: list[Message], lacks_view: bool
    ) -> dict[str, object]:
        """The answer, or why there is none yet. The jobs "solve" and "view" do the work."""
        is_stopped = text is None and "solve" not in self.jobs
        waiting = Message("answer.stopped" if is_stopped else "answer.working")
        return {
            "text": text or waiting,
            "remarks": remarks,
            "pending": text is None,
            "stopped": is_stopped or (lacks_view and "view" not in self.jobs),
        }

    def sections(self) -> Sections:
        sections = self.puzzle_sections() | (self.player.frame() or {})
        jobs = self.jobs.names()
        return {
            "opened": self.opened,
            "settings": self.settings,
            "history": {"undo": bool(self.history.past), "redo": bool(self.history.future)},
            "transport": self.player.transport(),
            "work": {"job": jobs[0], "progress": self.jobs.progress(jobs[0])} if jobs else None,
            "examples": self.example_names,
            **sections,
        }
