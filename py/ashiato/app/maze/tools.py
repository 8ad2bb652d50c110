"""Changing a maze: its tools and its size."""

from functools import cached_property

from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.sections import RailTool
from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import ERASE, Spot, Tool
from ashiato.app.tools import PRINT, RESIZE, Tools
from ashiato.core.errors import LimitError
from ashiato.core.files.text import clean_text
from ashiato.core.geometry import Point
from ashiato.core.limits import MAX_PROGRAM_BYTES
from ashiato.core.messages import Message
from ashiato.core.spec import MAKE
from ashiato.maze import edits
from ashiato.maze.model import MAX_COST, PLAIN, Maze

_NEARLY_HALF = 0.45


def _tool(name: str, *values: int) -> RailTool:
    texts = Message(f"maze.tool.{name}"), Message(f"maze.tip.{name}")
    return RailTool(name, *texts, [str(value) for value in values])


_KEYS = {
    **{str(cost): Tool("digit", cost) for cost in range(MAX_COST + 1)},
    "s": Tool("start"),
    "g": Tool("goal"),
    "Delete": ERASE,
    "Backspace": ERASE,
}


class MazeTools(Tools[Maze]):
    rail = (
        _tool("wall"),
        _tool("thin"),
        _tool("cost", *range(PLAIN + 1, MAX_COST + 1)),
        _tool("erase"),
        _tool("start"),
        _tool("goal"),
        _tool("look"),
    )
    first_value = 5
    keys = _KEYS

    def open_own(self, text: str) -> Message | None:
        from ashiato.maze.lessons.printed import is_surely_printed

        if len(text) > MAX_PROGRAM_BYTES or not is_surely_printed(self.puzzle, text):
            return None
        self.paste_output(text)
        return Message("opened.output")

    @callback
    def paste_output(self, value: str) -> None:
        text = clean_text(value)
        if len(text.encode()) > MAX_PROGRAM_BYTES:
            raise LimitError("output_too_large", limit=MAX_PROGRAM_BYTES // 1000)
        contents = self.workspace.document.contents
        self.workspace.open(contents._replace(activity="printed", step=None, printed=text))

    def options(self, verb: str) -> list[Block]:
        generate = Button(Message("maze.generate"), icon="dice", opens="generate-dialog")
        clear = Button(Message("edit.clear"), action(self.clear), icon="clear")
        picture = Button(Message("maze.picture"), icon="picture", opens="picture-dialog")
        return [Row([generate, RESIZE, clear]), Row([picture, PRINT])] if verb == MAKE else []

    def dialogs(self) -> list[object]:
        return [self._making]

    @cached_property
    def _making(self) -> object:
        from ashiato.app.maze.making import Making

        return Making(self.workspace)

    def track(self, tool: Tool, point: Point, dx: int, dy: int) -> list[Spot]:
        """The thin-wall tool taps the wall on that side, or else on the right."""
        if tool.name != "thin":
            return super().track(tool, point, dx, dy)
        dx, dy = (dx, dy) if dx or dy else (1, 0)
        return [(point[0] + 0.5 + _NEARLY_HALF * dx, point[1] + 0.5 + _NEARLY_HALF * dy)] * 2

    @callback
    def clear(self) -> None:
        self.workspace.edit(edits.clear(self.puzzle))

    @callback
    def resize(self, width: int, height: int) -> bool:
        before = self.puzzle
        self.workspace.edit(edits.resize(before, width, height))
        lost = len(before.goals) - len(self.puzzle.goals)
        said = [Message("maze.resize.lost_goals", count=lost)] if lost else []
        if before.start and not self.puzzle.start:
            said.append(Message("maze.resize.lost_start"))
        if said:
            self.workspace.outbox.tell(*said, can_undo=True)
        return True
