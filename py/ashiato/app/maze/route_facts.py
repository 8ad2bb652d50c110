"""The count of one maze's routes. It outlives changes of setting, which do not affect it."""

from ashiato.core.budget import PAGE_MEGABYTES, Budget
from ashiato.core.errors import BudgetError
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.maze import routes
from ashiato.maze.counting.census import Census
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze


class RouteFacts:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.count: routes.RouteCount | None = None
        self.failure: Message | None = None
        self._junctions = 0
        """Counted only along a route that is the only one."""
        self.census: Census | None = None
        self.job = self._count()
        """Can be dropped from the scheduler and started again, to go on where it was."""

    @property
    def is_settled(self) -> bool:
        return self.count is not None or self.failure is not None

    def _count(self) -> Job[None]:
        self.census = Census(Graph(self.maze), Budget(PAGE_MEGABYTES))
        try:
            count = yield from routes.count_job(self.census)
        except BudgetError:
            least = yield from routes.count_shortest(self.census.graph)
            self.failure = Message("maze.count.too_open", count=least, megabytes=PAGE_MEGABYTES)
            return
        if count.routes == 1:
            self._junctions = yield from routes.count_junctions(self.census.graph)
        self.count = count

    def _describe(self) -> Message | None:
        if self._junctions:
            return Message("maze.count.unique", junctions=self._junctions)
        return routes.describe_count(self.count) if self.count else self.failure

    def section(self, is_running: bool) -> dict[str, object]:
        waiting = Message("maze.count.working" if is_running else "maze.count.cancelled")
        return {
            "text": self._describe() or waiting,
            "several": bool(self.failure) or (self.count is not None and self.count.routes > 1),
            "none": self.count is not None and not self.count.routes,
            "exact": self.count is not None,
            "pending": is_running,
            "stopped": not is_running and not self.is_settled,
        }
