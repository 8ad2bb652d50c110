"""Which task runs now."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from ashiato.core.jobs import Job, Task


class Agenda:
    def __init__(self, waits_for: Callable[[], Iterable[Task[Any]]]) -> None:
        self._waits_for = waits_for
        self._errands: list[Task[None]] = []
        self._stopped: set[Task[Any]] = set()

    def run_errand(self, name: str, job: Job[None]) -> None:
        """A new puzzle, a worksheet or a file. No change outdates it: only Cancel ends it."""
        self._errands = [*(task for task in self._errands if not task.is_over), Task(name, job)]

    def replace_errand(self, name: str, job: Job[None]) -> None:
        """For one that outdates any other of its name, as a preview does."""
        self._errands = [task for task in self._errands if task.name != name]
        self.run_errand(name, job)

    def _unfinished(self) -> list[Task[Any]]:
        return [task for task in (*self._errands, *self._waits_for()) if not task.is_over]

    @property
    def current(self) -> Task[Any] | None:
        return next((task for task in self._unfinished() if task not in self._stopped), None)

    @property
    def is_stopped(self) -> bool:
        return not self._stopped.isdisjoint(self._unfinished())

    def stop(self) -> None:
        self._errands.clear()
        self._stopped = set(self._unfinished())

    def go_on(self) -> None:
        self._stopped = set()

    def run(self, seconds: float) -> bool:
        """Work for about that long. Returns whether any task has had all the work it needs."""
        deadline = perf_counter() + seconds
        task = first = self.current
        while task:
            task.advance()
            task = self.current
            if perf_counter() >= deadline:
                break
        return task is not first
