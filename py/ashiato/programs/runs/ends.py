"""The ways in which a run can end that are no error of its language's."""

from collections import Counter
from collections.abc import Iterable

from ashiato.core.limits import MAX_LINE_SECONDS, MAX_OUTPUT_BYTES, MAX_RUN_SECONDS
from ashiato.core.messages import Message
from ashiato.programs.runs.changes import Failure

ENDLESS = {
    "TooManyLines": "endless",
    "TooMuchOutput": "output",
    "TooMuchData": "data",
    "TooSlow": "slow",
    "Interrupted": "interrupted",
}
OURS = ENDLESS | {"Stuck": "stuck", "Crashed": "crashed", "Broken": "crashed", "NoBox": "no_box"}
"""By the name of the failure, the advice on it."""

_OFTEN = 5


def advise_on_end(failure: Failure) -> Message | None:
    if failure.name not in OURS:
        return None
    return Message(
        f"code.advice.{OURS[failure.name]}",
        megabytes=MAX_OUTPUT_BYTES // 10**6,
        seconds=MAX_LINE_SECONDS if failure.name == "Stuck" else MAX_RUN_SECONDS,
    )


def repeating_lines(last_lines: Iterable[int]) -> list[int]:
    return sorted(line for line, count in Counter(last_lines).items() if count >= _OFTEN)
