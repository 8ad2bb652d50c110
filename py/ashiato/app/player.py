"""The player: which step of a timeline is on show. The page keeps the clock."""

from collections.abc import Callable
from typing import Any, Protocol

from ashiato.core.jobs import Job, Scheduler
from ashiato.core.timeline import Timeline

Sections = dict[str, Any]
"""Part of what the page shows: JSON values that may hold messages, or bytes for the canvas."""

_SEEK = "seek"
_SEEK_PRIORITY = 2


class Show(Protocol):
    """Something to watch."""

    @property
    def timeline(self) -> Timeline[Any]: ...

    def frame(self) -> Sections:
        """What the timeline's present position looks like."""


class Player:
    def __init__(self, jobs: Scheduler) -> None:
        self._jobs = jobs
        self._make_show: Callable[[], Show] | None = None
        self.show: Show | None = None
        self.length: int | None = None
        """The number of steps, if it is known without pulling them."""
        self.target: int | None = None
        """The step that was asked for; None while the answer is on show instead."""
        self._step = 0
        self._frame: Sections | None = None

    def load(self, make_show: Callable[[], Show] | None) -> None:
        """Change what there is to watch. Nothing is recorded until somebody does watch."""
        self.leave()
        self._make_show = make_show
        self.show = None
        self.length = None

    def leave(self) -> None:
        self._jobs.cancel(_SEEK)
        self.target = None
        self._frame = None
        self._step = 0

    @property
    def seeking(self) -> bool:
        return _SEEK in self._jobs

    def open_show(self) -> Show | None:
        if self.show is None and self._make_show:
            self.show = self._make_show()
        return self.show

    def seek(self, step: int) -> None:
        if show := self.open_show():
            self.target = max(step, 0)
            self.run(show.timeline.seek(self.target))

    def run(self, move: Job[object]) -> None:
        """Follow a job that moves the open show's timeline."""
        if self.show:
            self._jobs.start(_SEEK, self._follow(move, self.show.timeline), _SEEK_PRIORITY)

    def _follow(self, move: Job[object], timeline: Timeline[Any]) -> Job[None]:
        for _ in move:
            yield timeline.position / self.length if self.length else None
        self.target = timeline.position

    def stop(self) -> None:
        """Stay at the step that a long seek has reached."""
        if self.seeking and self.show:
            self._jobs.cancel(_SEEK)
            self.target = self.show.timeline.position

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
        length, is_final = self.length or 0, self.length is not None
        if timeline and (timeline.complete or timeline.full or not is_final):
            length, is_final = timeline.recorded, timeline.complete or timeline.full
        return {
            "ready": self._make_show is not None,
            "step": None if self.target is None else self._step,
            "length": length,
            "final": is_final,
            "cut": bool(timeline and timeline.full),
            "seeking": self.seeking,
        }
