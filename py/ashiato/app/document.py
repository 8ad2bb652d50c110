"""The document: a puzzle with its settings, and their undo history."""

from typing import Generic

from ashiato.app.history import Entry, History
from ashiato.app.sharing.links import Contents, Links
from ashiato.core.errors import InputError
from ashiato.core.links import parse_link
from ashiato.core.settings import Settings
from ashiato.core.spec import P


class Document(Generic[P]):
    """A change takes the link of what is on show, ``present``, for Undo to come back to."""

    def __init__(self, links: Links[P], contents: Contents[P]) -> None:
        self.links = links
        self.contents = contents
        """Its step is only the one to begin at. The player knows the one on show."""
        self.history = History()
        self.is_locked = False
        self.revision = 0
        self.opened = 0

    def edit(self, puzzle: P, present: str) -> None:
        self._change(self.contents._replace(puzzle=puzzle, step=None))
        self.history.record(Entry(present, whole=False))

    def open(self, contents: Contents[P], present: str) -> bool:
        """Returns whether there is something to undo."""
        is_other = contents._replace(step=None, track="") != self.contents._replace(
            step=None, track=""
        )
        self._change(contents)
        if is_other:
            self.history.record(Entry(present, whole=True))
            self.opened += 1
        return is_other

    def choose(self, activity: str, settings: Settings) -> None:
        """Another way to look at the puzzle is nothing to undo."""
        if activity != self.contents.activity:
            self.check_unlocked()
        self.contents = self.contents._replace(activity=activity, settings=settings, step=None)
        self.revision += 1

    def retitle(self, title: str) -> None:
        self._change(self.contents._replace(title=title))

    def go_back_to(self, entry: Entry) -> None:
        earlier, now = self.links.read(parse_link(entry.link)), self.contents
        if entry.whole:
            self._change(earlier)
            self.opened += 1
        else:
            # A slip of the hand in front of a class should not lose the step on show.
            is_same_view = (earlier.activity, earlier.settings) == (now.activity, now.settings)
            step = earlier.step if is_same_view else None
            self._change(now._replace(puzzle=earlier.puzzle, step=step, track=earlier.track))

    def check_unlocked(self) -> None:
        if self.is_locked:
            raise InputError("read_only")

    def _change(self, contents: Contents[P]) -> None:
        self.check_unlocked()
        self.contents = contents
        self.revision += 1
