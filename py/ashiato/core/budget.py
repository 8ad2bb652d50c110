"""Budgets for work that may be exponential."""

from time import monotonic
from typing import TypeVar

from ashiato.core.errors import BudgetError, InputError
from ashiato.core.jobs import Job, Progress, watched

T = TypeVar("T")

DEFAULT_MEGABYTES = 2048
PAGE_MEGABYTES = 400
"""The worker's heap never shrinks, and a phone has little to spare."""


class Budget:
    def __init__(self, megabytes: int = DEFAULT_MEGABYTES, seconds: float | None = None) -> None:
        if megabytes <= 0:
            raise InputError("bad_memory")
        if seconds is not None and not seconds >= 0:
            raise InputError("bad_time_limit")
        self.megabytes = megabytes
        self.seconds = seconds
        self._began = monotonic()

    def allows(self, size: float) -> bool:
        """Whether that many bytes fit."""
        return size <= self.megabytes * 1024 * 1024

    def check_memory(self, size: float) -> None:
        if not self.allows(size):
            raise BudgetError("over_memory", megabytes=self.megabytes)

    def timed(self, job: Job[T]) -> Job[T]:
        """The same job, but it raises BudgetError when the time is up."""
        return watched(job, self._check_time)

    def _check_time(self, progress: Progress) -> Progress:
        if self.seconds is not None and monotonic() - self._began > self.seconds:
            raise BudgetError("over_time", seconds=self.seconds)
        return progress
