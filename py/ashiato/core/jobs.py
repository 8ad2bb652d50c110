"""Long work that can be interrupted.

A job is a generator. It yields every millisecond or so, giving the share of the work that is done
(or None when that is unknown), and returns its result. The page runs jobs in slices between
events; the library and the command line simply run them to the end.
"""

from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar, cast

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


def at_once(result: T) -> Job[T]:
    """A job with nothing to do."""
    yield from ()
    return result


def drain(
    steps: Generator[U, None, T], see: Callable[[U], None] | None = None
) -> Job[tuple[T, int]]:
    """Run a solver with nobody watching. Returns its result and how many steps it took."""
    count = 0
    while True:
        try:
            step = next(steps)
        except StopIteration as stop:
            return stop.value, count
        if see:
            see(step)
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


class Future(Generic[T]):
    """A job that keeps its result. It runs only when it is advanced, so it can be left at any
    time and taken up again, and any number of other jobs can wait for it.
    """

    def __init__(self, name: str, job: Job[T]) -> None:
        self.name = name
        self.progress: Progress = None
        self.is_over = False
        self.result: T | None = None
        self._job = job
        self._error: Exception | None = None

    def advance(self) -> None:
        try:
            self.progress = next(self._job)
        except StopIteration as stop:
            self.result, self.is_over = stop.value, True
        except Exception as error:
            self._error, self.is_over = error, True
            raise

    def wait(self) -> Job[T]:
        """Run it as a part of another job."""
        while not self.is_over:
            self.advance()
            yield self.progress
        if self._error:
            raise self._error
        return cast(T, self.result)
