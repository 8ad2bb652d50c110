"""Walk the maze yourself."""

from dataclasses import replace

from ashiato.app import panel
from ashiato.app.game import Game
from ashiato.app.maze.canvas import cell_name, overlay
from ashiato.app.maze.search_answer import SearchAnswer
from ashiato.app.player import Sections
from ashiato.app.strokes import cells_between
from ashiato.core.geometry import Point, cell_at, is_inside, point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze, has_costs
from ashiato.maze.searches import NOWHERE
from ashiato.maze.solving import path_cost, solve_job


class MazeGame(Game):
    def __init__(self, maze: Maze, best: SearchAnswer) -> None:
        self.maze = maze
        self.graph = Graph(maze)
        self.best = best
        self.trail = [self.graph.start]
        self._hinted = NOWHERE
        self._note = Message("maze.play.how")

    @property
    def is_over(self) -> bool:
        return self.trail[-1] in self.graph.goals

    def touch(self, point: Point, is_press: bool) -> None:
        """Walk towards the cell as far as the walls allow. A press on the trail goes back there."""
        if not is_inside(self.maze, point):
            return
        if is_press and cell_at(self.maze, point) in self.trail:
            self._go_to(cell_at(self.maze, point))
        for step in list(cells_between(point_of(self.maze, self.trail[-1]), point))[1:]:
            if cell_at(self.maze, step) not in self.graph.neighbours(self.trail[-1]):
                break
            self._go_to(cell_at(self.maze, step))

    def arrow(self, dx: int, dy: int) -> None:
        x, y = point_of(self.maze, self.trail[-1])
        self.touch((x + dx, y + dy), is_press=False)

    def take_back(self) -> None:
        self._go_to(self.trail[-2:][0])

    def _go_to(self, cell: int) -> None:
        if not self.is_over:
            # Coming back to a footprint lifts those after it.
            self.trail = (
                self.trail[: self.trail.index(cell) + 1]
                if cell in self.trail
                else [*self.trail, cell]
            )
            self._hinted, self._note = NOWHERE, Message("maze.play.how")

    def progress(self) -> list[int]:
        return self.trail[1:]

    def resume(self, progress: list[int]) -> None:
        for cell in progress:
            if cell in self.graph.neighbours(self.trail[-1]):
                self._go_to(cell)

    def hint(self) -> Job[None]:
        onward = yield from solve_job(replace(self.maze, start=point_of(self.maze, self.trail[-1])))
        self._note = Message("maze.count.none")
        if onward.solvable:
            self._hinted = cell_at(self.maze, onward.path[1])
            self._note = Message("maze.play.hint", cell=cell_name(self.maze.width, self._hinted))

    def sections(self) -> Sections:
        maze = self.maze
        cost = path_cost(maze, [point_of(maze, cell) for cell in self.trail])
        measure = "cost" if has_costs(maze) else "moves"
        headline = Message(
            f"maze.play.done_{measure}" if self.is_over else f"play.so_far_{measure}", count=cost
        )
        remarks, best = [], []
        if self.is_over or self.is_revealed:
            remarks = [self.best.text or Message("answer.working")]
            best = [cell_at(maze, point) for point in self.best.path]
        if self.is_over and self.best.path:
            excess = cost - path_cost(maze, self.best.path)
            remarks.append(Message("play.excess", count=excess) if excess else Message("play.best"))
            best = best if excess else []
        here = point_of(maze, self.trail[-1])
        legend = ["footprints", *["best"] * bool(best)]
        return {
            **overlay(legend, b"", self.trail, self.trail[-1], self._hinted, detour=best),
            **self.common_sections(headline, remarks, panel.sentence(self._note)),
            "cursor": {"point": here, "text": [cell_name(maze.width, self.trail[-1])]},
            "count": None,
        }
