"""Files of the site that only some puzzles need. The worker knows how to fetch them."""

from collections.abc import Callable
from typing import TypeAlias

from ashiato.core.jobs import Job

Fetch: TypeAlias = Callable[[str], Job[bytes | None]]
"""Takes a path relative to the deployment's folder, and gives None if the file cannot be had."""


def no_network(path: str) -> Job[bytes | None]:
    yield None
    return None
