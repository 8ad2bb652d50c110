"""What the activities about all of a maze's routes have in common."""

from collections.abc import Generator, Iterator
from itertools import count
from typing import Any, Generic, TypeVar

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.protocol.blocks import Detail, Note
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import BudgetError, InputError
from ashiato.core.files.tables import Row
from ashiato.core.geometry import points_of
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import marking_time
from ashiato.maze.routes import each_route
from ashiato.maze.tables import ROUTES_HEAD, route_row

T = TypeVar("T")


class AllRoutes(MazeActivity):
    verb = WATCH

    def begin(self) -> None:
        self.cheapest = self.facts.cheapest()

    def waits_for(self) -> list[Future[Any]]:
        return [self.cheapest.future, self.facts.count]

    def answer(self) -> list[Message]:
        said = self.facts.said_of_count
        return [said] if said else []

    def details(self) -> list[Block]:
        solution, copy = self.cheapest.solution, self.count_buttons()[:-1]
        return [Detail("best", self.cheapest.said[0], copy)] if solution and solution.path else []

    def options(self) -> list[Block]:
        return [self.about()]

    def table(self) -> Iterator[Row | None]:
        yield ROUTES_HEAD
        numbers = count(1)
        for route in each_route(self.facts.graph):
            yield route_row(next(numbers), points_of(self.puzzle, route)) if route else None


class FromTheCount(AllRoutes, Generic[T]):
    """Shows something that takes the count, and then more work."""

    def work_out(self) -> Job[T]:
        raise NotImplementedError

    def blocks(self, found: T) -> list[Block]:
        raise NotImplementedError

    def begin(self) -> None:
        super().begin()
        self.view = Future("view", self._try_to_work_out())
        self._excuse: Message | None = None

    def _try_to_work_out(self) -> Job[T | None]:
        tally = yield from self.facts.count.wait()
        if not tally.routes:
            self._excuse = Message(
                "maze.count.none" if tally.routes == 0 else "maze.view.needs_count"
            )
            return None
        try:
            return (yield from self.work_out())
        except BudgetError as error:
            self._excuse = Message("maze.view.too_large", why=error.message)
            return None

    def waits_for(self) -> list[Future[Any]]:
        return [*super().waits_for(), self.view]

    def panel(self) -> list[Block]:
        if self.view.result is not None:
            return self.blocks(self.view.result)
        return [Note(self._excuse)] if self._excuse else []

    def wait_for_the_view(self) -> Generator[None, None, T]:
        found = yield from marking_time(self.view.wait())
        if found is None:
            raise InputError("nothing_to_save", why=self._excuse)
        return found
