"""Programs' and written answers' marks. A verdict goes by the task, the whole text and its
language alone, so it can never stand beside another program than the one that earned it.
"""

from functools import lru_cache
from hashlib import sha256

from ashiato.app.library.records import Records
from ashiato.courses.assignment import Submission, Writing
from ashiato.courses.rules import Mark

_PREFIX = "verdict."
_KEPT = 5000


class Verdicts:
    def __init__(self, records: Records) -> None:
        self._records = records
        for name in records.names(_PREFIX)[_KEPT:]:
            records.remove(name)

    def on(self, submission: Submission | Writing) -> Mark:
        return self._records.read(verdict_name(submission), bool)

    def keep(self, submission: Submission | Writing, mark: Mark) -> None:
        if mark is not None:
            self._records.write(verdict_name(submission), mark)


@lru_cache(maxsize=_KEPT)
def verdict_name(submission: Submission | Writing) -> str:
    """A check can be made again, but a teacher's mark is work, and stays as long as its course."""
    if isinstance(submission, Writing):
        return f"grade.{submission.course}.{submission.step}.{digest_of(submission.text)}"
    return _PREFIX + digest_of("\n".join(submission))


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
