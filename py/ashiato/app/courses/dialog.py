"""What the dialogs about a course have in common. One at a time is open."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ashiato.app.protocol.sections import CourseDialog, RunRequest
from ashiato.core.jobs import Task

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


class Dialog:
    def __init__(self, courses: "Courses") -> None:
        self.courses = courses
        self.shelf, self.outbox = courses.shelf, courses.outbox

    def section(self) -> CourseDialog:
        raise NotImplementedError

    def waits_for(self) -> Iterable[Task[Any]]:
        """No task of a closed dialog runs."""
        return ()

    def listeners(self) -> Iterable[object]:
        return [self]

    def run_request(self) -> RunRequest | None:
        return None


def file_name(words: str, ending: str) -> str:
    stem = "-".join(re.findall(r"\w+", words)).lower()[:100]
    return f"{stem or 'ashiato'}.{ending}"
