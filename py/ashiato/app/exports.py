"""What the page hands to the user as a file."""

from collections.abc import Iterable
from typing import NamedTuple

from ashiato.core.jobs import BATCH, Job
from ashiato.core.tables import Row, csv_line

_MOST_CHARACTERS = 10_000_000


class File(NamedTuple):
    name: str
    media_type: str
    text: str


def collect_csv(rows: Iterable[Row | None]) -> Job[tuple[str, int, bool]]:
    """A table as CSV, its number of rows below the head, and whether it had to be cut short.

    None among the rows only marks time.
    """
    lines: list[str] = []
    characters = paused_at = 0
    for row in rows:
        if row is not None:
            if characters >= _MOST_CHARACTERS:
                return "".join(lines), len(lines) - 1, True
            lines.append(csv_line(row))
            characters += len(lines[-1])
        if row is None or characters - paused_at > 8 * BATCH:
            paused_at = characters
            yield characters / _MOST_CHARACTERS
    return "".join(lines), len(lines) - 1, False
