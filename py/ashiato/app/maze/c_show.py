"""The C programs, to watch: their call stack and what they print."""

from itertools import islice

from ashiato.app import panel
from ashiato.app.maze.canvas import overlay
from ashiato.app.player import Sections
from ashiato.core.geometry import cell_at, is_inside
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.maze.lessons import c_program
from ashiato.maze.lessons.c_program import CallReplay
from ashiato.maze.model import Maze
from ashiato.maze.searches import NOWHERE

MOST_COPIED_LINES = 100_000

_SHOWN_CALLS = 10
_MOST_SHOWN_MAP_CELLS = 4096

_STEPS = {
    c_program.OPEN: ("open", [4]),
    c_program.WALL: ("wall", [2]),
    c_program.GOAL: ("goal", [3]),
    c_program.REPEAT: ("repeat", [4, 5, 6]),
    c_program.RETURN: ("return", [7]),
}


class CProgramShow:
    first_step = 0

    def __init__(self, maze: Maze, program: str) -> None:
        self.maze = maze
        self.program = program
        self.timeline = Timeline(c_program.calls(maze, program), CallReplay())

    def frame(self) -> Sections:
        maze, replay = self.maze, self.timeline.replay
        said, lit = Message("maze.c.step.begin", program=self.program), [1]
        printed, total = replay.recent, replay.printed
        touched = NOWHERE
        if replay.last_step:
            kind, x, y = replay.last_step
            step, lit = _STEPS[kind]
            step = "no_goal" if not replay.stack else step
            call = f"{self.program}({x},{y})"
            said = replay.repeat() or Message(f"maze.c.step.{step}", call=call)
            if kind == c_program.WALL and is_inside(maze, (x, y)):
                touched = cell_at(maze, (x, y))
            if kind == c_program.GOAL and self.program == "maze2":
                total += maze.height
                if len(maze.costs) <= _MOST_SHOWN_MAP_CELLS:
                    printed = printed + c_program.printed_map(maze, replay.stack)

        calls = [panel.chip(f"({x},{y})") for x, y in replay.stack[: -_SHOWN_CALLS - 1 : -1]]
        blocks = [
            panel.sentence(said),
            panel.chips(Message("maze.c.stack"), calls, len(replay.stack)),
            panel.lines(Message("maze.c.output"), printed, total),
            panel.code(Message(f"maze.c.code.{self.program}"), lit),
        ]
        path = [cell_at(maze, point) for point in replay.stack]
        current = path[-1] if path else NOWHERE
        return overlay(["calls", "current", "tried"], b"", path, current, touched) | {
            "panel": blocks
        }

    def output(self) -> tuple[str, bool]:
        """What the whole run prints, and whether that had to be cut short."""
        lines = list(islice(c_program.trace_c(self.maze, self.program), MOST_COPIED_LINES + 1))
        text = "".join(f"{line}\n" for line in lines[:MOST_COPIED_LINES])
        return text, len(lines) > MOST_COPIED_LINES
