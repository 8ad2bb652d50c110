"""The maze page: its answer, and what there is to watch."""

from ashiato.app.maze.canvas import cell_list, overlay
from ashiato.app.maze.editor import MazeEditor
from ashiato.app.maze.examples import EXAMPLES
from ashiato.app.maze.search_show import SearchShow
from ashiato.app.maze.settings import AUTOMATIC, SETTINGS
from ashiato.app.player import Sections
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze import edits, links, solving
from ashiato.maze.formats import format_maze, read_maze
from ashiato.maze.graph import CLOCKWISE, DIRECTIONS, ORDERS, Graph
from ashiato.maze.model import BLOCKED, PLAIN, Maze, cell_at, has_thin_walls
from ashiato.maze.replay import VISITED

_SOLVE_PRIORITY = 1


class MazeController(MazeEditor):
    kind = links.KIND
    settings_spec = SETTINGS
    example_names = tuple(EXAMPLES)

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

    def refresh(self) -> None:
        maze = self.puzzle
        self._diagonal = self.settings["diagonal"] == "1"
        self._algorithm = self.settings["algorithm"]
        if self._algorithm == AUTOMATIC:
            self._algorithm = solving.default_algorithm(maze, self._diagonal)
        self._answer: Message | None = None
        self._remarks: list[Message] = []
        self._overlay = overlay([])
        self._board = {
            "width": maze.width,
            "height": maze.height,
            "start": None if maze.start is None else cell_at(maze, maze.start),
            "has_thin_walls": has_thin_walls(maze),
        }
        self._goals = cell_list(cell_at(maze, goal) for goal in maze.goals)

        if maze.start is None:
            self._answer = Message("maze.answer.needs_start")
        elif not maze.goals:
            self._answer = Message("maze.answer.needs_goal")
        else:
            self.player.load(lambda: SearchShow(self._graph(), self._algorithm))
            self.jobs.start("solve", self._solve(), _SOLVE_PRIORITY)

    def _graph(self) -> Graph:
        return Graph(self.puzzle, self.settings["order"], self._diagonal)

    def _solve(self) -> Job[None]:
        maze, diagonal = self.puzzle, self._diagonal
        order = self.settings["order"]
        solution = yield from solving.solve_job(
            maze, self._algorithm, order=order, diagonal=diagonal
        )
        weighted = solving.is_weighted(maze, diagonal)
        self.player.length = solution.steps
        self._answer = solving.describe_solution(solution, weighted)

        if not solution.solvable:
            reached = yield from solving.reachable_cells(self._graph())
            self._overlay = overlay(["reachable"], bytes(reached.replace(b"\1", bytes([VISITED]))))
            self._remarks = [Message("maze.answer.reachable", count=reached.count(1))]
            return
        self._overlay = overlay(["route"], path=(cell_at(maze, point) for point in solution.path))
        if caveat := solving.describe_caveat(solution):
            self._remarks = [caveat]
            best = yield from solving.solve_job(maze, diagonal=diagonal)
            self._remarks = [caveat, _compare(solution, best, weighted)]

    def puzzle_sections(self) -> Sections:
        maze = self.puzzle
        is_stopped = self._answer is None and "solve" not in self.jobs
        waiting = Message("answer.stopped" if is_stopped else "answer.working")
        return {
            "board": self._board,
            "orders": ORDERS,
            "costs": maze.costs,
            "walls": maze.walls,
            "goals": self._goals,
            "settings": self.settings | {"algorithm": self._algorithm},
            "answer": {
                "text": self._answer or waiting,
                "remarks": self._remarks + [Message("maze.answer.diagonal")] * self._diagonal,
                "pending": self._answer is None,
                "stopped": is_stopped,
            },
            "about": Message(f"maze.about.{self._algorithm}"),
            "cursor": {"point": self.cursor, "text": self._describe_cursor()},
            "panel": None,
            **self._overlay,
        }

    def _describe_cursor(self) -> list[Message]:
        maze, point = self.puzzle, self.cursor
        x, y = point
        cost = maze.costs[cell_at(maze, point)]
        content = {BLOCKED: "blocked", PLAIN: "open"}.get(cost, "cost")
        if point == maze.start or point in maze.goals:
            content = "start" if point == maze.start else "goal"
        said = [Message(f"maze.cell.{content}", x=x, y=y, cost=cost)]
        for side in CLOCKWISE:
            dx, dy = DIRECTIONS[side]
            if edits.has_thin_wall(maze, (point, (x + dx, y + dy))):
                said.append(Message(f"maze.cell.wall_{side}"))
        return said


def _compare(solution: solving.Solution, best: solving.Solution, weighted: bool) -> Message:
    if solution.cost == best.cost:
        return Message("maze.caveat.lucky")
    code = "maze.caveat.best_cost" if weighted else "maze.caveat.best_moves"
    return Message(code, moves=best.moves, cost=solving.describe_cost(best.cost or 0))
