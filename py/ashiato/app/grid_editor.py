"""Pointer and keyboard on a grid, for any puzzle. The puzzle says what each stroke does."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from ashiato.app.callbacks import callback
from ashiato.app.controller import Controller
from ashiato.app.strokes import Spot, Stroke
from ashiato.core.geometry import Grid, Point, cell_at, is_inside

G = TypeVar("G", bound=Grid)


class GridEditor(Controller[G]):
    _stroke: Stroke[G] | None = None
    _cursor: Point | None = None
    selected: int | None = None
    """The cell that the user wants to know more about."""

    @abstractmethod
    def begin_stroke(self, spot: Spot, tool: str, value: int) -> Stroke[G]:
        """``value`` is the tool's own setting, if it has one."""

    @abstractmethod
    def home(self) -> Point:
        """Where the cursor is until it is moved."""

    @callback
    def press(self, x: float, y: float, tool: str, value: int = 0) -> None:
        self.begin_gesture()
        self._stroke = self.begin_stroke((x, y), tool, value)
        self.drag([(x, y)])

    @callback
    def drag(self, spots: Sequence[Spot]) -> None:
        # An undo or an opened file can end the gesture while the button is still down.
        if self._stroke and self.in_gesture:
            puzzle = self.puzzle
            for x, y in spots:
                puzzle = self._stroke.drag(puzzle, (x, y))
            self.edit(puzzle)

    @callback
    def release(self) -> None:
        if self._stroke and self.in_gesture:
            self.edit(self._stroke.release(self.puzzle))
        self._stroke = None
        self.end_gesture()

    @callback
    def select(self, x: int, y: int) -> None:
        """Pick a cell; picking it again lets it go."""
        cell = cell_at(self.puzzle, (x, y)) if is_inside(self.puzzle, (x, y)) else None
        self.selected = None if cell == self.selected else cell
        self.player.redraw()

    @callback
    def select_cursor(self) -> None:
        self.select(*self.cursor)

    @property
    def cursor(self) -> Point:
        """The cell that the keyboard works on."""
        x, y = self._cursor or self.home()
        return min(x, self.puzzle.width - 1), min(y, self.puzzle.height - 1)

    def pin_cursor(self) -> Point:
        """The cursor, which from now on stays put when its home moves."""
        self._cursor = self.cursor
        return self._cursor

    @callback
    def move_cursor(self, dx: int, dy: int) -> None:
        x, y = self.cursor
        self._cursor = (max(x + dx, 0), max(y + dy, 0))
        self.pin_cursor()

    @callback
    def use_tool(self, tool: str, value: int = 0) -> None:
        """A tap on the cursor's cell."""
        x, y = self.pin_cursor()
        self.press(x + 0.5, y + 0.5, tool, value)
        self.release()

    @callback
    def draw_towards(self, dx: int, dy: int, tool: str, value: int = 0) -> None:
        """A drag from the cursor to the next cell."""
        x, y = self.pin_cursor()
        if is_inside(self.puzzle, (x + dx, y + dy)):
            self.press(x + 0.5, y + 0.5, tool, value)
            self.drag([(x + dx + 0.5, y + dy + 0.5)])
            self.release()
            self.move_cursor(dx, dy)
