"""Long work that can be interrupted.

A job is a generator. It yields every millisecond or so, giving the share of the work that is done
(or None when that is unknown), and returns its result. The page runs jobs in slices between
events; the library and the command line simply run them to the end.
"""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
U = TypeVar("U")

Progress: TypeAlias = float | None
Job: TypeAlias = Generator[Progress, None, T]

BATCH = 512
"""How many cheap operations a job does between two yields."""


def finish(job: Job[T], report: Callable[[Progress], None] | None = None) -> T:
    """Run a job to its end and return its result."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if report:
            report(progress)


def drain(steps: Generator[object, None, T]) -> Job[tuple[T, int]]:
    """Run a solver with nobody watching. Returns its result and how many steps it took."""
    count = 0
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value, count
        count += 1
        if count % BATCH == 0:
            yield None


def watched(job: Job[T], see: Callable[[Progress], U]) -> Generator[U, None, T]:
    """The same job, with each report of progress passed through a function."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield see(progress)


def scaled(job: Job[T], low: float, high: float) -> Job[T]:
    """The same job, as the stretch from ``low`` to ``high`` of a larger one."""
    return watched(job, lambda share: None if share is None else low + share * (high - low))


class _Running(NamedTuple):
    job: Job[None]
    priority: int


class Scheduler:
    """Named jobs, run a slice at a time, the most urgent first.

    Starting a job drops the one of the same name. A job stores its own result as its last act, so
    a dropped job can never deliver a late one.
    """

    def __init__(self) -> None:
        self._running: dict[str, _Running] = {}
        self._progress: dict[str, Progress] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._running

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, name: str, job: Job[Any], priority: int = 0) -> None:
        self.cancel(name)
        self._running[name] = _Running(job, priority)

    def cancel(self, name: str) -> None:
        self._running.pop(name, None)
        self._progress.pop(name, None)

    def cancel_all(self, keeping: int | None = None) -> None:
        """``keeping`` is the priority of the jobs that go on."""
        for name in self.names():
            if self._running[name].priority != keeping:
                self.cancel(name)

    def names(self) -> list[str]:
        """The running jobs, the most urgent first."""
        return sorted(self._running, key=lambda name: -self._running[name].priority)

    def progress(self, name: str) -> Progress:
        return self._progress.get(name)

    def run(self, seconds: float) -> bool:
        """Work for about that long. Returns whether any job ended."""
        deadline = perf_counter() + seconds
        ended = False
        while self._running:
            ended |= self._advance(self.names()[0])
            if perf_counter() >= deadline:
                break
        return ended

    def _advance(self, name: str) -> bool:
        running = self._running[name]
        ended = True
        try:
            self._progress[name] = next(running.job)
            ended = False
        except StopIteration:
            pass
        finally:
            # The job's last act may have started another under the same name.
            if ended and self._running.get(name) is running:
                self.cancel(name)
        return ended
