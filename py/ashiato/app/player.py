"""The player: which of an activity's steps is on show. The page keeps the clock."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Generic

from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import Transport
from ashiato.core.jobs import Future, Job
from ashiato.core.timeline import R, Timeline

BEYOND_ANY_END = 10**12 - 1

_SURVEYED_CHUNKS = 40
"""Steps that may never end are recorded this far ahead, to learn their number if it is small."""


class Player(Generic[R]):
    def __init__(
        self,
        make_timeline: Callable[[], Timeline[R]] | None,
        length: Callable[[], int | None] | None = None,
        first: int = 0,
        is_always_on: bool = False,
    ) -> None:
        """Nothing is recorded until somebody watches. Without a timeline, steps are only counted.

        ``length`` gives the number of steps once that is known. Without it, the player looks ahead.
        """
        self._make_timeline = make_timeline
        self._length = length or (lambda: None)
        self._first = first
        self._is_always_on = is_always_on
        self._seeking: Future[None] | None = None
        self._survey = None if length else Future("survey", self._look_ahead())
        self._goes_back = False
        self.target: int | None = None
        """The step that was asked for; None while the answer is on show instead."""
        self.on_move: list[Callable[[], None]] = []
        """Called when the user, as opposed to a link, moves the player or leaves it."""
        if is_always_on:
            self.go_to(first)

    @cached_property
    def timeline(self) -> Timeline[R]:
        assert self._make_timeline is not None
        return self._make_timeline()

    @property
    def replay(self) -> R | None:
        return None if self.target is None else self.timeline.replay

    @property
    def step(self) -> int | None:
        if self.target is None or self.is_rewinding:
            return self.target
        if self._make_timeline:
            return self.timeline.position
        return min(self.target, self._length() or 0)

    @property
    def is_at_end(self) -> bool:
        return self.timeline.complete and self.timeline.position == self.timeline.recorded

    @property
    def is_seeking(self) -> bool:
        return self._seeking is not None and not self._seeking.is_over

    @property
    def is_rewinding(self) -> bool:
        """On its way back a timeline replays from a checkpoint. Showing that would flicker."""
        return self._goes_back and self.is_seeking

    def futures(self) -> Iterator[Future[None]]:
        if self.target is not None:
            yield from filter(None, [self._seeking, self._survey])

    def go_to(self, step: int) -> None:
        step = max(step, self._first)
        self._goes_back = self.is_rewinding or step < (self.step or 0)
        self.target = step
        if self._make_timeline:
            self._seeking = Future("seek", self._go(step))

    def go_to_next(self, is_wanted: Callable[[Any], bool], if_none: Callable[[], None]) -> None:
        def find() -> Job[None]:
            found = yield from self.timeline.find(self.timeline.position, is_wanted)
            if_none() if found is None else self.seek(found)

        self._seeking = Future("seek", find())

    def stop(self) -> None:
        """Stay at the step that a long seek has reached."""
        if self.is_seeking:
            self._seeking = None
            self.go_to(self.timeline.position)

    def _go(self, step: int) -> Job[None]:
        for _ in self.timeline.seek(step):
            length = self._length()
            yield self.timeline.position / length if length else None
        self.target = self.timeline.position

    def _look_ahead(self) -> Job[None]:
        yield from self.timeline.record_ahead(_SURVEYED_CHUNKS)

    @callback
    def seek(self, step: int) -> None:
        self.go_to(min(step, BEYOND_ANY_END if self._make_timeline else self._length() or 0))
        self._moved()

    @callback
    def seek_end(self) -> None:
        self.seek(BEYOND_ANY_END)

    @callback
    def step_by(self, steps: int) -> None:
        if self.target is not None or steps > 0:
            self.seek(0 if self.target is None else self.target + steps)

    @callback
    def tick(self, steps: int) -> None:
        """Playback's clock. It can arrive just after an edit has ended the playback."""
        if self.target is not None:
            self.step_by(steps)

    @callback
    def leave_player(self) -> None:
        if not self._is_always_on:
            self.target = self._seeking = None
            self._moved()

    def _moved(self) -> None:
        for listener in self.on_move:
            listener()

    def transport(self) -> Transport:
        known = self._length()
        length, is_final, is_cut = known or 0, known is not None, False
        if self._make_timeline and self.target is not None:
            timeline = self.timeline
            is_cut = timeline.full
            if timeline.complete or is_cut or not is_final:
                length, is_final = timeline.recorded, timeline.complete or is_cut
        can_leave = self.target is not None and not self._is_always_on
        return Transport(
            self._first, self.step, length, is_final, is_cut, self.is_seeking, can_leave, length
        )
