"""Files of the site that only some puzzles need. The worker knows how to fetch them."""

from collections.abc import Callable

from ashiato.core.jobs import Job


class Download:
    """Filled in by whoever fetches it. ``data`` stays None if that failed."""

    def __init__(self) -> None:
        self.is_over = False
        self.data: bytes | None = None

    def wait(self) -> Job[bytes | None]:
        while not self.is_over:
            yield None
        return self.data


Fetch = Callable[[str], Download]
"""Takes a path relative to the page."""


def no_network(path: str) -> Download:
    download = Download()
    download.is_over = True
    return download
