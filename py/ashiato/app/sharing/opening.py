"""Opening links, files and examples, whichever puzzle they hold."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ashiato.app.activity import CODE
from ashiato.app.code.program import Script, clean_text
from ashiato.app.library.puzzle_file import is_puzzle_file
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Option, Select
from ashiato.app.protocol.shape import Block
from ashiato.app.sharing.recognising import LINK, class_paper_in, kind_of_link, recognise
from ashiato.core.limits import check_file_size, check_program_size
from ashiato.core.links import parse_link
from ashiato.core.messages import Message
from ashiato.core.reading import Choice, Picture, Source, as_source, is_picture
from ashiato.core.settings import Settings
from ashiato.core.text import decode

if TYPE_CHECKING:
    from ashiato.app.session import Session


class _Guess(NamedTuple):
    """A file that could be read in other ways, and the document as its reading left it."""

    source: Source
    name: str
    choices: Sequence[Choice]
    opened: int
    revision: int
    can_undo: bool


class Opening:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._outbox = session.outbox
        self._guesses: dict[str, _Guess] = {}
        """By the kind of puzzle."""
        self._overruled: dict[str, Settings] = {}
        """By the kind of puzzle: the user's own settings, where the last file brought others."""

    @callback
    def open_link(self, link: str) -> None:
        if class_paper_in(link):
            self._session.courses.open_text(link)
            return
        workspace = self._session.workspace_for(kind_of_link(link))
        document = workspace.document
        # On a first visit there is no work of the user's own for the link to replace.
        had_work = document.revision > 0
        can_undo = workspace.open(document.links.read(parse_link(link)))
        self._session.show(workspace.spec.kind)
        if not had_work:
            document.history.past.clear()
        elif can_undo:
            self._outbox.tell(Message("opened.link"), *document.program.way_back(), can_undo=True)

    @callback
    def open_example(self, name: str) -> None:
        self._session.show(self._session.kind)
        workspace = self._session.workspace
        if name in workspace.spec.examples:
            example = workspace.example(name)
            if workspace.activity.verb == CODE:  # It is wanted as a board for the program.
                example = example._replace(activity=workspace.activity.name)
            can_undo = workspace.open(example)
            title = Message(f"{workspace.spec.kind}.example.{name}")
            self._outbox.tell(Message("opened.example", title=title), can_undo=can_undo)

    @callback
    def example_thumbnails(self) -> dict[str, str]:
        spec = self._session.workspace.spec
        return {name: spec.thumbnail(example.make()) for name, example in spec.examples.items()}

    @callback
    def check_file(self, size: int, source: bytes = b"") -> Literal["text", "picture"]:
        """Asked, with its first bytes, before the page reads a file."""
        check_file_size(size)
        return "picture" if is_picture(source) else "text"

    @callback
    def open_picture(self, source: bytes, width: int, height: int, name: str = "") -> bool:
        return self._open(Picture(width, height, source), name)

    @callback
    def open_source(self, source: str | bytes, name: str = "") -> bool:
        """A file or pasted text. Returns True if it opened."""
        if name.lower().endswith(".py"):
            return self._open_program(source, name)
        return self._open(as_source(source), name)

    def _open_program(self, source: str | bytes, name: str) -> bool:
        text = clean_text(decode(source))
        check_program_size(len(text.encode()))
        if self._session.workspace.activity.verb != CODE:
            self._session.show(self._session.kind)
        workspace = self._session.workspace
        can_undo = workspace.open_program(Script(text))
        said = Message("opened.program", name=name)
        self._outbox.tell(said, *workspace.document.program.way_back(), can_undo=can_undo)
        return True

    def _open(self, source: Source, name: str) -> bool:
        if isinstance(source, str) and is_puzzle_file(source):
            self._outbox.events.imported = source
        elif isinstance(source, str) and class_paper_in(source):
            self._session.courses.open_text(source, name)
        elif isinstance(source, str) and self._opens_as_output(source):
            self._outbox.tell(Message("opened.output"), can_undo=True)
        elif (kind := recognise(source, self._session.kind)) == LINK:
            self.open_link(str(source))
        else:
            self._read(kind, source, name, choice=None)
        return True

    def _opens_as_output(self, text: str) -> bool:
        workspace = self._session.workspace
        return not workspace.is_assigned and workspace.tools.open_own(text)

    @property
    def _guess(self) -> _Guess | None:
        """It outlasts edits, but not the opening of another puzzle."""
        guess = self._guesses.get(self._session.kind)
        return guess if guess and guess.opened == self._session.workspace.document.opened else None

    def options(self) -> list[Block]:
        guess = self._guess
        if guess is None or self._session.workspace.hides_answer:
            return []
        ways = [Option(choice.value, choice.label) for choice in guess.choices]
        chosen = next(choice.value for choice in guess.choices if choice.is_chosen)
        label = Message("opened.reading")
        return [Select("reading", label, chosen, action(self.choose, value=""), ways)]

    @callback
    def choose(self, value: str) -> None:
        """Read the last file in another way."""
        if guess := self._guess:
            self._read(self._session.kind, guess.source, guess.name, choice=value)

    def _read(self, kind: str, source: Source, name: str, choice: str | None) -> None:
        workspace = self._session.workspace_for(kind)
        reading = workspace.spec.read(source, choice or "")
        document, last = workspace.document, self._guess if choice is not None else None
        if last and last.can_undo and last.revision == document.revision:
            workspace.undo_change()  # However often it is read, opening a file is one step.
        before, own = document.contents.settings, self._overruled.get(kind, {})
        settings = {**own, **reading.settings}
        changes = [
            Message(f"{kind}.opened.{setting}.{value}")
            for setting, value in settings.items()
            if value != before[setting]
        ]
        can_undo = workspace.open_puzzle(reading.puzzle, shows_answer=True, **settings)
        self._overruled[kind] = {key: own.get(key, before[key]) for key in reading.settings}
        self._session.show(kind)
        self._guesses.pop(kind, None)
        if reading.choices:
            self._guesses[kind] = _Guess(
                source, name, reading.choices, document.opened, document.revision, can_undo
            )
        said = Message("opened.file" if name else "opened.text", name=name, form=reading.form)
        self._outbox.tell(
            said, *reading.notes, *changes, can_undo=can_undo, choices=reading.choices
        )
