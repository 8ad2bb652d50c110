"""What a program in any language printed, played on the board."""

from typing import Any

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.maze.tools import MazeTools
from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Lines
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Row, TextArea
from ashiato.app.protocol.shape import Block
from ashiato.core.geometry import cell_at, is_inside
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.maze.lessons.printed import read_printed

_SHOWN_LINES = 8


class Printed(MazeActivity):
    name = "printed"
    verb = WATCH

    def begin(self) -> None:
        self._text = self.workspace.document.contents.printed
        self._reading = Future("solve", read_printed(self.puzzle, self._text))
        if self._text:
            self.player = Player(None, self._length)

    def _length(self) -> int | None:
        return len(self._reading.result.lines) if self._reading.result else None

    def waits_for(self) -> list[Future[Any]]:
        return [self._reading]

    def answer(self) -> list[Message]:
        return self._reading.result.said if self._reading.result else []

    def options(self) -> list[Block]:
        tools = self.workspace.tools
        assert isinstance(tools, MazeTools)
        paste = action(tools.paste_output, value="")
        play = Row([self.watch_button(Message("printed.play"))])
        area = TextArea("printed", Message("printed.label"), self._text, paste)
        return [area, play, self.about()] if self.step is None else [area]

    @property
    def _position(self) -> int:
        return (self._length() or 0) if self.step is None else self.step

    def _path(self) -> bytes:
        played = self._reading.result
        points = played.path_after(self._position) if played else []
        return cell_list(cell_at(self.puzzle, point) for point in points)

    def scene(self) -> MazeScene:
        scene, played = super().scene(), self._reading.result
        scene.path = self._path()
        if played and (point := played.looked_at(self._position)) and is_inside(self.puzzle, point):
            scene.focus = scene.touched = cell_at(self.puzzle, point)
        return scene

    def panel(self) -> list[Block]:
        if not self._reading.result or self.step is None:
            return []
        lines = self._reading.result.lines[: self.step][-_SHOWN_LINES:]
        return [Lines(Message("code.output"), lines, "")]

    def route_on_show(self) -> Job[bytes]:
        yield from self._reading.wait()
        return self._path()
