"""Pointer and keyboard on the board. The activity on show says what each touch does."""

from typing import TYPE_CHECKING, Any

from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import Cursor, Keys, Rail
from ashiato.app.strokes import ERASE, LOOK, Gesture, Tool, point_under
from ashiato.core.geometry import Point, is_inside

if TYPE_CHECKING:
    from ashiato.app.workspace import Workspace

_ARROWS = {"ArrowUp": (0, -1), "ArrowRight": (1, 0), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0)}
_LEAPS = {"PageUp": (0, -10), "End": (10, 0), "PageDown": (0, 10), "Home": (-10, 0)}
_USE_KEYS = (" ", "Enter")


class Pointer:
    def __init__(self, workspace: "Workspace[Any]") -> None:
        self._workspace = workspace
        self._tools = tools = workspace.tools
        self._chosen = Tool(tools.rail[0].name, tools.first_value) if tools.rail else LOOK
        self._has_just_chosen = False
        self._gesture: Gesture[Any] | None = None
        self._pressed: Point | None = None
        self._cursor: Point | None = None

    @property
    def tool(self) -> Tool:
        is_looking = self._workspace.activity.is_for_looking and not self._has_just_chosen
        return LOOK if is_looking else self._chosen

    def put_down_tool(self) -> None:
        """The user has turned to something else, so a touch that can inspect does so again."""
        self._has_just_chosen = False

    @callback
    def choose_tool(self, name: str, value: int = 0) -> None:
        self._chosen = Tool(name, value or self._chosen.value)
        self._has_just_chosen = True

    @callback
    def press(self, x: float, y: float, is_secondary: bool = False) -> bool:
        """Returns whether a gesture has begun."""
        return self._begin(x, y, ERASE if is_secondary else self.tool)

    def _begin(self, x: float, y: float, tool: Tool) -> bool:
        self.cancel_gesture()
        self._gesture = self._workspace.activity.grab((x, y), tool)
        self._pressed = point_under((x, y))
        self.drag([x], [y])
        return self._gesture is not None

    @callback
    def drag(self, xs: list[float], ys: list[float]) -> None:
        if self._gesture:
            self._gesture.drag(zip(xs, ys, strict=True))

    @callback
    def release(self, is_tap: bool = False) -> None:
        """``is_tap`` is for a press that began no gesture, and hardly moved."""
        gesture, point, activity = self._gesture, self._pressed, self._workspace.activity
        self._gesture = self._pressed = None
        if gesture:
            gesture.release()
        elif is_tap and point and is_inside(activity.puzzle, point):
            activity.tap(point)

    @callback
    def cancel_gesture(self) -> None:
        gesture, self._gesture, self._pressed = self._gesture, None, None
        if gesture:
            gesture.cancel()

    @property
    def is_down(self) -> bool:
        return self._gesture is not None

    @callback
    def key(self, key: str, is_shifted: bool = False) -> None:
        self.cancel_gesture()
        activity = self._workspace.activity
        if key in _ARROWS and activity.moves_by_arrows:
            activity.arrow(*_ARROWS[key])
        elif key in _ARROWS and is_shifted:
            self._use(self.tool, *_ARROWS[key])
        elif key in _ARROWS or key in _LEAPS:
            (x, y), (dx, dy) = self.point, (_ARROWS | _LEAPS)[key]
            self._cursor = self._inside((x + dx, y + dy))
        elif key in _USE_KEYS:
            self._use(self.tool)
        elif activity.draws and key in self._tools.keys:
            self._use(self._tools.keys[key])

    def _use(self, tool: Tool, dx: int = 0, dy: int = 0) -> None:
        first, last = self._tools.track(tool, self.point, dx, dy)
        self._cursor = self._inside(point_under(last))
        if self._cursor == point_under(last):
            self._begin(*first, tool)
            self.drag([last[0]], [last[1]])
            self.release(is_tap=first == last)

    @property
    def point(self) -> Point:
        """The cell that the keyboard works on."""
        activity = self._workspace.activity
        is_at_home = self._cursor is None or activity.moves_by_arrows
        return activity.home() if is_at_home else self._inside(self._cursor or (0, 0))

    def _inside(self, point: Point) -> Point:
        puzzle = self._workspace.activity.puzzle
        return max(0, min(point[0], puzzle.width - 1)), max(0, min(point[1], puzzle.height - 1))

    def cursor(self) -> Cursor:
        return Cursor(*self.point, self._workspace.activity.describe(self.point))

    def keys(self) -> Keys:
        activity = self._workspace.activity
        if activity.moves_by_arrows:
            return Keys([*_ARROWS], anywhere=[*_ARROWS])
        own = self._tools.keys if activity.draws else {}
        return Keys([*_ARROWS, *_LEAPS, *_USE_KEYS, *own], anywhere=[])

    def rail(self) -> Rail | None:
        if not self._workspace.activity.draws:
            return None
        history, value = self._workspace.document.history, str(self._chosen.value)
        return Rail(
            self._tools.rail, self.tool.name, value, bool(history.past), bool(history.future)
        )
