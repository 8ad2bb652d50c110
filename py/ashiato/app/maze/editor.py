"""Getting a maze and changing it: files, examples, pointer, keyboard, size and generators."""

from collections.abc import Sequence

from ashiato.app.callbacks import callback
from ashiato.app.controller import Controller, Notice
from ashiato.app.maze.examples import EXAMPLES
from ashiato.app.maze.settings import SETTINGS
from ashiato.app.maze.strokes import Spot, Stroke, begin_stroke, toggle_thin_wall
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze import edits, links
from ashiato.maze.formats import format_maze, read_maze
from ashiato.maze.generators import generate_job
from ashiato.maze.graph import CLOCKWISE, DIRECTIONS
from ashiato.maze.model import BLOCKED, PLAIN, Maze, Point, cell_at, is_inside

_GENERATE_PRIORITY = 3


class MazeEditor(Controller[Maze]):
    kind = links.KIND
    settings_spec = SETTINGS
    example_names = tuple(EXAMPLES)

    _stroke: Stroke | None = None
    _cursor: Point | None = None

    def pack(self, puzzle: Maze) -> bytes:
        return links.pack(puzzle)

    def unpack(self, data: bytes) -> Maze:
        return links.unpack(data)

    def read(self, text: str) -> tuple[Maze, list[Message]]:
        return read_maze(text)

    def write(self) -> str:
        return format_maze(self.puzzle)

    def example(self, name: str) -> tuple[Maze, dict[str, str]]:
        return EXAMPLES[name].make(), EXAMPLES[name].settings

    @callback
    def press(self, x: float, y: float, tool: str, cost: int = PLAIN) -> None:
        self.begin_gesture()
        self._stroke = begin_stroke(self.puzzle, tool, cost, (x, y))
        self.drag([(x, y)])

    @callback
    def drag(self, spots: Sequence[Spot]) -> None:
        # An undo or an opened file can end the gesture while the button is still down.
        if self._stroke and self.in_gesture:
            maze = self.puzzle
            for x, y in spots:
                maze = self._stroke.drag(maze, (x, y))
            self.edit(maze)

    @callback
    def release(self) -> None:
        if self._stroke and self.in_gesture:
            self.edit(self._stroke.release(self.puzzle))
        self._stroke = None
        self.end_gesture()

    @property
    def cursor(self) -> Point:
        """The cell that the keyboard works on."""
        x, y = self._cursor or self.puzzle.start or (0, 0)
        return min(x, self.puzzle.width - 1), min(y, self.puzzle.height - 1)

    def cursor_section(self, exam_axes: bool) -> dict[str, object]:
        """Where the cursor is, and what a screen reader says of its cell."""
        maze, point = self.puzzle, self.cursor
        x, y = point
        cost = maze.costs[cell_at(maze, point)]
        content = {BLOCKED: "blocked", PLAIN: "open"}.get(cost, "cost")
        if point == maze.start or point in maze.goals:
            content = "start" if point == maze.start else "goal"
        named_x, named_y = (x + 1, maze.height - y) if exam_axes else point
        said = [Message(f"maze.cell.{content}", x=named_x, y=named_y, cost=cost)]
        for side in CLOCKWISE:
            dx, dy = DIRECTIONS[side]
            if edits.has_thin_wall(maze, (point, (x + dx, y + dy))):
                said.append(Message(f"maze.cell.wall_{side}"))
        return {"point": point, "text": said}

    @callback
    def move_cursor(self, dx: int, dy: int) -> None:
        x, y = self.cursor
        self._cursor = (max(x + dx, 0), max(y + dy, 0))
        self._cursor = self.cursor

    @callback
    def use_tool(self, tool: str, cost: int = PLAIN) -> None:
        """A tap on the cursor's cell. The thin-wall tool takes the wall on its right."""
        x, y = self._cursor = self.cursor
        if tool == "thin":
            self.edit(toggle_thin_wall(self.puzzle, ((x, y), (x + 1, y))))
        else:
            self.press(x + 0.5, y + 0.5, tool, cost)
            self.release()

    @callback
    def draw_towards(self, dx: int, dy: int, tool: str, cost: int = PLAIN) -> None:
        """A drag from the cursor to the next cell. The thin-wall tool takes the wall between."""
        x, y = self._cursor = self.cursor
        neighbour = (x + dx, y + dy)
        if tool == "thin":
            self.edit(toggle_thin_wall(self.puzzle, ((x, y), neighbour)))
        elif is_inside(self.puzzle, neighbour):
            self.press(x + 0.5, y + 0.5, tool, cost)
            self.drag([(x + dx + 0.5, y + dy + 0.5)])
            self.release()
            self._cursor = neighbour

    @callback
    def set_cost(self, cost: int) -> None:
        """A digit key: 0 blocks the cursor's cell."""
        self._cursor = self.cursor
        self.edit(edits.paint_cells(self.puzzle, [self.cursor], cost or BLOCKED))

    @callback
    def clear(self) -> None:
        self.edit(edits.clear(self.puzzle))

    @callback
    def resize(self, width: int, height: int) -> bool:
        self.edit(edits.resize(self.puzzle, width, height))
        return True

    @callback
    def generate(
        self, width: int, height: int, method: str, seed: int, thin: bool, loops: int, density: int
    ) -> bool:
        job = generate_job(
            width, height, method, seed=seed, thin=thin, loops=loops, density=density
        )
        self.jobs.start("generate", self._open_generated(job, seed), _GENERATE_PRIORITY)
        return True

    def _open_generated(self, job: Job[Maze], seed: int) -> Job[None]:
        can_undo = self.open((yield from job), {})
        self.notify(Notice([Message("maze.generated", seed=seed)], can_undo=can_undo))
