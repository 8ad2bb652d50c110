"""One run in the page. It is taken in as it comes, then its variables are read, then it plays."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING, Any

from ashiato.app.code.on_grid import OnGrid
from ashiato.app.code.on_tiles import OnTiles
from ashiato.app.code.panel import step_panel
from ashiato.app.code.program import new_run_number
from ashiato.app.code.report import Report
from ashiato.app.player import Player
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import Scene, Transport
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Job, Task
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.programs.drawing.history import History
from ashiato.programs.drawing.moments import Moments, find_moments
from ashiato.programs.playback.machine import Machine
from ashiato.programs.playback.recording import Recording, pack
from ashiato.programs.recording import wire
from ashiato.programs.tasks import Given

if TYPE_CHECKING:
    from ashiato.app.code.activity import Coding

_READ_ENTRIES = 400_000
"""Variables are told from no more of a run than this."""
_STEPS_PER_CHUNK = 256


class Run:
    is_recorded = True
    most_characters = wire.MOST_CHARACTERS

    def __init__(self, activity: "Coding[Any, Any]", given: Given, first_step: int | None) -> None:
        self.number = new_run_number()
        self.activity = activity
        self.source = activity.program.script.text
        self.given = given
        self.inputs = [given]
        self.first_step = first_step
        self.has_begun = False
        self.recording = Recording()
        self.report = Report(self)
        self.player: StepPlayer | None = None
        self.drawing: OnGrid | OnTiles | None = None
        self.moments: Task[Moments] | None = None
        self._inbox: deque[bytes] = deque()
        self._cause: str | None = None
        self._work: Task[None] | None = None
        self._tap: Task[None] | None = None

    def tasks(self) -> Iterator[Task[Any]]:
        yield from filter(None, [self._work, self._tap, self.moments])

    # Taking it in.

    @property
    def is_in_the_box(self) -> bool:
        return not (self.recording.is_over or self._cause)

    def hear(self, batches: list[str], is_first: bool) -> None:
        if not self.is_in_the_box:
            return
        if is_first:
            self.has_begun, self._work, self.recording = True, None, Recording()
            self._inbox.clear()
        self._inbox += map(pack, batches)
        self._wake()

    def cut_off(self, cause: str) -> None:
        if self.is_in_the_box:
            self._cause = cause
            self._wake()

    def _wake(self) -> None:
        if self._work is None or self._work.is_over:
            self._work = Task("record", self._take_in())

    def _take_in(self) -> Job[None]:
        while self._inbox and not self.recording.is_over:
            self.recording.add(self._inbox.popleft())
            yield None
        if self._cause:
            self.recording.cut_off(self._cause)
        if self.recording.is_over and self.recording.steps:
            self._work = Task("read", self._read())

    # Reading its variables.

    def _read(self) -> Job[None]:
        terrain, history = self.given.terrain, History(self.given.longest_table)
        for index in range(len(self.recording)):
            if history.size < _READ_ENTRIES:
                yield from history.add(self.recording.batch(index))
                yield None
        history.add_attributes()
        drawing = (
            OnGrid(history, terrain)
            if terrain
            else OnTiles(history, self.given.tiles, self.activity.puzzle)
        )
        yield from drawing.read()
        self.drawing = drawing
        self.draw()
        self.activity.player = self.player = StepPlayer(self)
        self.player.on_move.append(self.activity.workspace.pointer.put_down_tool)
        self.player.go_to(self.recording.steps if self.first_step is None else self.first_step)

    def draw(self) -> None:
        """Again after each correction."""
        if self.drawing:
            self.drawing.choose(self.activity.program.script.corrections)
            self.moments = Task("survey", find_moments(self.recording, self.drawing.layers))

    # Playing it.

    @property
    def machine(self) -> Machine | None:
        return self.player.replay if self.player else None

    def go_to_change_of(self, cell: int) -> None:
        if self.player and self.moments:
            self._tap = Task("seek", self._go_to_change(cell, self.player, self.moments))

    def _go_to_change(self, cell: int, player: "StepPlayer", moments: Task[Moments]) -> Job[None]:
        found = yield from moments.wait()
        step = found.last_change(cell, player.target or self.recording.steps + 1)
        if step is None:
            self.activity.workspace.outbox.tell(Message("code.never_changed"))
        else:
            player.seek(step)

    def draw_on(self, scene: Scene) -> None:
        if self.drawing and self.machine:
            self.drawing.draw_on(scene, self.machine)

    def panel(self) -> list[Block]:
        return step_panel(self, self.machine) if self.machine else []


class StepPlayer(Player[Machine]):
    """Can pass over the lines that change nothing on the board."""

    def __init__(self, run: Run) -> None:
        steps = run.recording.steps
        super().__init__(
            lambda: Timeline(repeat(0, steps), Machine(run.recording), chunk=_STEPS_PER_CHUNK),
            lambda: steps,
        )
        self._run = run

    def _stops(self) -> list[int]:
        moments = self._run.moments and self._run.moments.result
        return moments.steps if moments and self._run.activity.program.steps_by_change else []

    @callback
    def step_by(self, steps: int) -> None:
        stops = self._stops()
        if not stops or self.target is None:
            super().step_by(steps)
            return
        passed = (
            bisect_right(stops, self.target) - 1 if steps > 0 else bisect_left(stops, self.target)
        )
        index = passed + steps
        self.seek(
            0 if index < 0 else stops[index] if index < len(stops) else self._run.recording.steps
        )

    def transport(self) -> Transport:
        transport = super().transport()
        transport.stops = len(self._stops()) or transport.stops
        return transport
