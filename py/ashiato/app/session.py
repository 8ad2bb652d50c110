"""One open page: its workspaces, the calls that it makes, and the updates that it gets back."""

from collections.abc import Iterator, Mapping
from typing import Any

from ashiato.app.library.my_puzzles import MyPuzzles
from ashiato.app.library.records import Records
from ashiato.app.library.stored_work import StoredWork
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.calls import callback, find_callback
from ashiato.app.protocol.shape import to_json
from ashiato.app.protocol.updates import Update, Updates
from ashiato.app.registry import KINDS, spec_of
from ashiato.app.sharing.downloads import Downloads
from ashiato.app.sharing.opening import Opening
from ashiato.app.sharing.share import Sharing
from ashiato.app.view import View
from ashiato.app.worksheets import Worksheets
from ashiato.app.workspace import Workspace
from ashiato.core.downloads import Fetch, no_network
from ashiato.core.messages import LANGUAGES, Message

_LARGE_CELLS = 64 * 64


class Session:
    def __init__(self, fetch: Fetch = no_network) -> None:
        self.kind = KINDS[0]
        self.outbox = Outbox()
        self._fetch = fetch
        self._workspaces: dict[str, Workspace[Any]] = {}
        self._records = Records({})
        self._stored = StoredWork(self._records)
        self._opening = Opening(self)
        self._view = View()
        self._updates = Updates()

    @property
    def workspace(self) -> Workspace[Any]:
        return self.workspace_for(self.kind)

    def workspace_for(self, kind: str) -> Workspace[Any]:
        if kind not in self._workspaces:
            workspace = Workspace(spec_of(kind, self._fetch), self.outbox, self._stored)
            workspace.document.is_locked = self._is_embedded
            self._workspaces[kind] = workspace
            with self.outbox.telling_errors():
                workspace.resume()
            if self._records.has_damage:
                self._records.has_damage = False
                self.outbox.tell(Message("error.stored_damaged"), is_error=True)
        return self._workspaces[kind]

    @property
    def _is_embedded(self) -> bool:
        return any(workspace.document.is_locked for workspace in self._workspaces.values())

    def call(self, kind: str, name: str, arguments: Mapping[str, object]) -> str:
        """Run a callback, and return its result as JSON. Bad input becomes a notice.

        ``kind`` is the puzzle that the page was showing, which may not be the one on show by now.
        """
        result = None
        with self.outbox.telling_errors():
            if method := find_callback(self._owners(kind), name):
                result = method(**arguments)
        return to_json(result, self.outbox.language)

    def _owners(self, kind: str) -> Iterator[object]:
        yield from (self, self._opening, MyPuzzles(self.outbox))
        if kind == self.kind:
            workspace = self.workspace
            yield from (workspace.pointer, *workspace.activity.listeners())
            yield from (workspace.tools, workspace)
            yield from (Sharing(workspace), Downloads(workspace), Worksheets(workspace))

    @property
    def is_busy(self) -> bool:
        return self.workspace.agenda.current is not None

    @property
    def is_solving_a_large_puzzle(self) -> bool:
        """If so, it is no use holding an edit back for its answer."""
        task, puzzle = self.workspace.agenda.current, self.workspace.activity.puzzle
        return bool(task and task.name == "solve" and puzzle.width * puzzle.height > _LARGE_CELLS)

    def work(self, seconds: float) -> bool:
        """Run the tasks of the puzzle on show for a while. Returns whether there is news."""
        with self.outbox.telling_errors():
            return self.workspace.agenda.run(seconds)
        return True

    def take_update(self) -> Update:
        workspace = self.workspace
        if not workspace.pointer.is_down:
            workspace.store()
        events = self.outbox.take_events()
        events.records = self._records.take_changes()
        sections = self._view.of(workspace, self._opening.options())
        return self._updates.take(sections, events, self.outbox.language)

    @callback
    def start(
        self,
        language: str,
        records: dict[str, list[str]],
        link: str | None,
        is_embedded: bool = False,
        is_paused: bool = False,
    ) -> None:
        """``is_paused`` is for after a crash that the puzzle's own work may have caused."""
        self.set_language(language)
        self._records = Records(records)
        self._stored = StoredWork(self._records)
        if self._stored.shown_kind in KINDS:
            self.kind = self._stored.shown_kind
        if link := link or self._stored.version_1_link:
            with self.outbox.telling_errors():
                self._opening.open_link(link)
        self.workspace.document.is_locked = is_embedded
        if is_paused:
            self.workspace.cancel()

    @callback
    def set_language(self, language: str) -> None:
        if language in LANGUAGES:
            self.outbox.language = language

    @callback
    def ping(self) -> None:
        """Lets the page notice a worker that has died without a word."""

    @callback
    def show_puzzle(self, kind: str) -> None:
        self.workspace.document.check_unlocked()
        self.workspace.pointer.cancel_gesture()
        self.workspace.store()
        self.outbox.notice = None
        self.kind = self.workspace_for(kind).spec.kind
