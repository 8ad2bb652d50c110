"""Getting a maze and changing it: files, examples, pointer, keyboard, size and generators."""

from ashiato.app import priorities
from ashiato.app.callbacks import callback
from ashiato.app.classroom import Classroom
from ashiato.app.controller import Notice
from ashiato.app.maze.examples import EXAMPLES
from ashiato.app.maze.settings import SETTINGS
from ashiato.app.maze.strokes import begin_stroke, toggle_thin_wall
from ashiato.app.strokes import Spot, Stroke
from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.reading import Reading, Source
from ashiato.maze import edits, links
from ashiato.maze.formats import INVERT, format_maze, read_maze
from ashiato.maze.generators import generate_job
from ashiato.maze.graph import CLOCKWISE, DIRECTIONS
from ashiato.maze.model import BLOCKED, PLAIN, Maze


class MazeEditor(Classroom[Maze]):
    kind = links.KIND
    settings_spec = SETTINGS
    example_names = tuple(EXAMPLES)

    def pack(self, puzzle: Maze) -> bytes:
        return links.pack(puzzle)

    def unpack(self, data: bytes) -> Maze:
        return links.unpack(data)

    def read(self, source: Source, choice: str) -> Reading[Maze]:
        return read_maze(source, invert=choice == INVERT)

    def write(self) -> str:
        return format_maze(self.puzzle)

    def example(self, name: str) -> tuple[Maze, dict[str, str]]:
        return EXAMPLES[name].make(), EXAMPLES[name].settings

    def home(self) -> Point:
        return self.puzzle.start or (0, 0)

    def begin_stroke(self, spot: Spot, tool: str, value: int) -> Stroke[Maze]:
        return begin_stroke(self.puzzle, tool, value, spot)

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
    def use_tool(self, tool: str, value: int = 0) -> None:
        """The thin-wall tool takes the wall on the cursor's right."""
        if tool == "thin":
            self.draw_towards(1, 0, tool)
        else:
            super().use_tool(tool, value)

    @callback
    def draw_towards(self, dx: int, dy: int, tool: str, value: int = 0) -> None:
        """The thin-wall tool takes the wall on that side, and the cursor stays."""
        if tool == "thin":
            x, y = self.pin_cursor()
            self.edit(toggle_thin_wall(self.puzzle, ((x, y), (x + dx, y + dy))))
        elif tool == "look":
            self.move_cursor(dx, dy)
        else:
            super().draw_towards(dx, dy, tool, value)

    @callback
    def set_cost(self, cost: int) -> None:
        """A digit key: 0 blocks the cursor's cell."""
        self.edit(edits.paint_cells(self.puzzle, [self.pin_cursor()], cost))

    @callback
    def clear(self) -> None:
        self.edit(edits.clear(self.puzzle))

    @callback
    def resize(self, width: int, height: int) -> bool:
        before = self.puzzle
        self.edit(edits.resize(before, width, height))
        lost = len(before.goals) - len(self.puzzle.goals)
        said = [Message("maze.resize.lost_goals", count=lost)] if lost else []
        if before.start and not self.puzzle.start:
            said.append(Message("maze.resize.lost_start"))
        if said:
            self.notify(Notice(said, can_undo=True))
        return True

    @callback
    def generate(
        self, width: int, height: int, method: str, seed: int, thin: bool, loops: int, density: int
    ) -> bool:
        job = generate_job(
            width, height, method, seed=seed, thin=thin, loops=loops, density=density
        )
        self.jobs.start("generate", self._open_generated(job, seed), priorities.ASKED_FOR)
        return True

    def _open_generated(self, job: Job[Maze], seed: int) -> Job[None]:
        can_undo = self.open((yield from job), {})
        self.notify(Notice([Message("maze.generated", seed=seed)], can_undo=can_undo))
