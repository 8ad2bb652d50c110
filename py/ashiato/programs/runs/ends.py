"""The ways in which a run can end that are no error of its language's."""

from collections import Counter
from collections.abc import Iterable

from ashiato.core.limits import MAX_OUTPUT_BYTES
from ashiato.core.messages import Message
from ashiato.programs.runs.changes import Failure

ENDLESS = {"TooManyLines": "endless", "TooMuchOutput": "output", "TooSlow": "slow"}
"""The program has passed a stated limit. Each name of a failure has the code of its advice."""
RAN_OUT = {"Stuck": "stuck", "Crashed": "crashed", "Broken": "crashed", "NoMemory": "no_memory"}
"""We have. On another device the program might have gone on, so these are never its fault."""
OURS = ENDLESS | RAN_OUT | {"Interrupted": "interrupted", "NoBox": "no_box"}

_OFTEN = 5


def advise_on_end(failure: Failure) -> Message | None:
    if failure.is_exit:
        return Message("code.advice.exit")
    if failure.name not in OURS:
        return None
    return Message(f"code.advice.{OURS[failure.name]}", megabytes=MAX_OUTPUT_BYTES // 10**6)


def repeating_lines(last_lines: Iterable[int]) -> list[int]:
    return sorted(line for line, count in Counter(last_lines).items() if count >= _OFTEN)
