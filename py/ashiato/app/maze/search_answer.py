"""The answer that is always on show: the route that one search finds."""

from ashiato.app.maze.canvas import overlay
from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze import solving
from ashiato.maze.flood import flood
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze
from ashiato.maze.replay import VISITED


class SearchAnswer:
    def __init__(self, maze: Maze, algorithm: str, order: str, diagonal: bool) -> None:
        self.maze = maze
        self.algorithm = algorithm
        self.order = order
        self.diagonal = diagonal
        self.text: Message | None = None
        self.remarks = [Message("maze.answer.diagonal")] if diagonal else []
        self.overlay = overlay([])
        self.path: tuple[Point, ...] = ()
        self.steps: int | None = None
        if maze.start is None:
            self.text = Message("maze.answer.needs_start")
        elif not maze.goals:
            self.text = Message("maze.answer.needs_goal")

    def graph(self) -> Graph:
        return Graph(self.maze, self.order, self.diagonal)

    def solve(self) -> Job[None]:
        maze, diagonal = self.maze, self.diagonal
        solution = yield from solving.solve_job(
            maze, self.algorithm, order=self.order, diagonal=diagonal
        )
        weighted = solving.is_weighted(maze, diagonal)
        self.path, self.steps = solution.path, solution.steps
        self.text = solving.describe_solution(solution, weighted)

        if not solution.solvable:
            reached = (yield from flood(self.graph())).found
            marks = bytearray(len(maze.costs))
            for cell in reached:
                marks[cell] = VISITED
            self.overlay = overlay(["reachable"], bytes(marks))
            self.remarks.append(Message("maze.answer.reachable", count=len(reached)))
            return
        self.overlay = overlay(["route"], path=(cell_at(maze, point) for point in solution.path))
        if caveat := solving.describe_caveat(solution):
            self.remarks.append(caveat)
            best = yield from solving.solve_job(maze, diagonal=diagonal)
            self.remarks.append(_compare(solution, best, weighted))


def _compare(solution: solving.Solution, best: solving.Solution, weighted: bool) -> Message:
    if solution.cost == best.cost:
        return Message("maze.caveat.lucky")
    code = "maze.caveat.best_cost" if weighted else "maze.caveat.best_moves"
    return Message(code, moves=best.moves, cost=solving.describe_cost(best.cost or 0))
