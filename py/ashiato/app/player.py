"""The player: which step of a timeline is on show. The page keeps the clock."""

from collections.abc import Callable
from typing import Any, Protocol

from ashiato.app import priorities
from ashiato.core.jobs import Job, Scheduler
from ashiato.core.timeline import Timeline

Sections = dict[str, Any]
"""Part of what the page shows: JSON values that may hold messages, or bytes for the canvas."""

_SEEK, _SURVEY = "seek", "survey"
_SURVEYED_CHUNKS = 40
"""A show that may never end is recorded this far ahead, to learn its length if it is short."""


class Show(Protocol):
    """Something to watch."""

    first_step: int

    @property
    def timeline(self) -> Timeline[Any]: ...

    def frame(self) -> Sections:
        """What the timeline's present position looks like."""


def _unknown() -> None:
    return None


class Player:
    def __init__(self, jobs: Scheduler, on_step: Callable[[], None]) -> None:
        self._jobs = jobs
        self._on_step = on_step
        self._make_show: Callable[[], Show] | None = None
        self._length: Callable[[], int | None] = _unknown
        self._can_leave = True
        self._looks_ahead = False
        self.show: Show | None = None
        self.target: int | None = None
        """The step that was asked for; None while the answer is on show instead."""
        self._step = 0
        self._frame: Sections | None = None

    def load(
        self,
        make_show: Callable[[], Show] | None,
        length: Callable[[], int | None] = _unknown,
        looks_ahead: bool = False,
    ) -> None:
        """Change what there is to watch. Nothing is recorded until somebody does watch.

        ``length`` gives the number of steps, once that is known without pulling them. With
        ``looks_ahead``, the player pulls some to find out.
        """
        self._can_leave = True
        self.leave()
        self._make_show = make_show
        self._length = length
        self._looks_ahead = looks_ahead
        self.show = None

    def begin(self, show: Show, length: Callable[[], int | None] = _unknown) -> None:
        """Load a show that has no answer to stand in for it, and go to its first step."""
        self.load(lambda: show, length, looks_ahead=True)
        self._can_leave = False
        self.seek(show.first_step)

    def replace(self, make_show: Callable[[], Show], length: Callable[[], int | None]) -> None:
        """Load, and go to the step that was on show, or was asked for while nothing was loaded."""
        step = self.target
        self.load(make_show, length)
        if step is not None:
            self.seek(step)

    def leave(self) -> None:
        if self._can_leave:
            self._jobs.cancel(_SEEK)
            self.target = None
            self._frame = None
            self._step = 0

    @property
    def seeking(self) -> bool:
        return _SEEK in self._jobs

    def seek(self, step: int) -> None:
        if self.show is None and self._make_show:
            self.show = self._make_show()
            if self._looks_ahead:
                self._jobs.start(_SURVEY, self.show.timeline.record_ahead(_SURVEYED_CHUNKS))
        self.target = max(step, self.show.first_step if self.show else 0)
        if self.show:
            self._jobs.start(_SEEK, self._go(self.show.timeline, self.target), priorities.STEP)

    def _go(self, timeline: Timeline[Any], target: int) -> Job[None]:
        for _ in timeline.seek(target):
            length = self._length()
            yield timeline.position / length if length else None
        self.target = timeline.position
        self.redraw()
        self._on_step()

    def seek_next(self, is_wanted: Callable[[Any], bool], if_none: Callable[[], None]) -> None:
        """Go to the next step of some kind."""

        def find(timeline: Timeline[Any]) -> Job[None]:
            found = yield from timeline.find(timeline.position, is_wanted)
            if found is None:
                if_none()
            else:
                yield from self._go(timeline, found)

        if self.show:
            self._jobs.start(_SEEK, find(self.show.timeline), priorities.STEP)

    def stop(self) -> None:
        """Stay at the step that a long seek has reached."""
        if self.seeking and self.show:
            self._jobs.cancel(_SEEK)
            self.target = self.show.timeline.position

    def redraw(self) -> None:
        """The step on show has come to look different."""
        self._frame = None

    def then_redraw(self, job: Job[None]) -> Job[None]:
        yield from job
        self.redraw()

    def frame(self) -> Sections | None:
        """The picture of the step on show, or None if the answer is on show."""
        if self.target is None or self.show is None:
            return None
        position = self.show.timeline.position
        # On its way back a timeline replays from a checkpoint. Showing that would flicker.
        is_replaying = self.seeking and position < self._step
        if self._frame is None or (position != self._step and not is_replaying):
            self._step = position
            self._frame = self.show.frame()
        return self._frame

    def transport(self) -> dict[str, object]:
        """The state of the transport bar. Call ``frame`` first."""
        timeline = self.show.timeline if self.show else None
        known = self._length()
        length, is_final = known or 0, known is not None
        if timeline and (timeline.complete or timeline.full or not is_final):
            length, is_final = timeline.recorded, timeline.complete or timeline.full
        return {
            "ready": self._make_show is not None,
            "first": self.show.first_step if self.show else 0,
            "step": None if self.target is None or self.show is None else self._step,
            "length": length,
            "final": is_final,
            "cut": bool(timeline and timeline.full),
            "seeking": self.seeking,
            "can_leave": self._can_leave and self.frame() is not None,
        }
