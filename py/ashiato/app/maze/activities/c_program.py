"""The C programs, to watch: their call stack and what they print."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from ashiato.app.activity import WATCH
from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.player import Player
from ashiato.app.protocol import controls
from ashiato.app.protocol.blocks import Chip, Chips, Code, Lines, Sentence
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.shape import Block
from ashiato.core.geometry import cell_at, is_inside
from ashiato.core.jobs import BATCH, Job, Task
from ashiato.core.messages import Message
from ashiato.core.tables import Row
from ashiato.core.timeline import Timeline
from ashiato.maze.lessons import c_program
from ashiato.maze.lessons.c_program import CallReplay, trace_c
from ashiato.maze.tables import output_rows

_MOST_LINES = 100_000
"""That are counted for the answer, or copied."""
_SHOWN_CALLS = 10
_MOST_SHOWN_MAP_CELLS = 4096

_LINES = {
    c_program.OPEN: "open",
    c_program.WALL: "wall",
    c_program.GOAL: "goal",
    c_program.REPEAT: "repeat",
    c_program.RETURN: "return",
}


class CProgram(MazeActivity):
    verb = WATCH
    player: Player[CallReplay]

    def begin(self) -> None:
        self._ending = Task("solve", self._run_to_the_end())
        self.player = Player(
            lambda: Timeline(c_program.calls(self.puzzle, self.name), CallReplay()),
            is_always_on=True,
        )

    def _run_to_the_end(self) -> Job[tuple[Message, CallReplay]]:
        calls, replay = c_program.calls(self.puzzle, self.name), CallReplay()
        ending = "running"
        while replay.printed < _MOST_LINES and (steps := list(islice(calls, BATCH))):
            replay.apply(steps)
            yield None
        if replay.printed < _MOST_LINES and replay.last_step:
            ending = _LINES[replay.last_step[0]]
        return Message(f"maze.c.ends.{ending}", program=self.name, calls=replay.printed), replay

    def waits_for(self) -> list[Task[Any]]:
        return [self._ending]

    @callback
    def copy_output(self) -> str:
        lines = list(islice(trace_c(self.puzzle, self.name), _MOST_LINES + 1))
        if len(lines) > _MOST_LINES:
            self.workspace.outbox.tell(Message("maze.c.copy_cut", count=_MOST_LINES))
        return "".join(f"{line}\n" for line in lines[:_MOST_LINES])

    def answer(self) -> list[Message]:
        return [self._ending.result[0]] if self._ending.result else []

    def options(self) -> list[Block]:
        copy = controls.Button(
            Message("maze.c.copy"), action(self.copy_output), icon="copy", then="copy"
        )
        return [controls.Row([copy])]

    def scene(self) -> MazeScene:
        maze, replay, scene = self.puzzle, self.player.timeline.replay, super().scene()
        scene.legend = ["calls", "current", "tried"]
        scene.path = self._stack_of(replay)
        scene.focus = cell_at(maze, replay.stack[-1]) if replay.stack else None
        if replay.last_step:
            kind, x, y = replay.last_step
            if kind == c_program.WALL and is_inside(maze, (x, y)):
                scene.touched = cell_at(maze, (x, y))
        return scene

    def _stack_of(self, replay: CallReplay) -> bytes:
        return cell_list(cell_at(self.puzzle, point) for point in replay.stack)

    def panel(self) -> list[Block]:
        maze, replay = self.puzzle, self.player.timeline.replay
        said, line = Message("maze.c.step.begin", program=self.name), "begin"
        printed, total = replay.recent, replay.printed
        if replay.last_step:
            kind, x, y = replay.last_step
            line, call = _LINES[kind], f"{self.name}({x},{y})"
            step = line if replay.stack else "no_goal"
            said = replay.repeat() or Message(f"maze.c.step.{step}", call=call)
            if kind == c_program.GOAL and self.name == "maze2":
                total += maze.height
                if len(maze.costs) <= _MOST_SHOWN_MAP_CELLS:
                    printed = printed + c_program.printed_map(maze, replay.stack)
        calls = [Chip(f"({x},{y})") for x, y in replay.stack[: -_SHOWN_CALLS - 1 : -1]]
        return [
            Sentence(said),
            Chips(Message("maze.c.stack"), calls, f"{len(replay.stack):,}"),
            Lines(Message("maze.c.output"), printed, f"{total:,}"),
            Code(Message(f"maze.c.code.{self.name}"), line),
        ]

    def route_on_show(self) -> Job[bytes]:
        """The calls that are waiting when the program ends."""
        _, replay = yield from self._ending.wait()
        return self._stack_of(replay)

    def table(self) -> Iterator[Row]:
        yield from output_rows(trace_c(self.puzzle, self.name))


class Maze0(CProgram):
    name = "maze0"


class Maze1(CProgram):
    name = "maze1"


class Maze2(CProgram):
    name = "maze2"
