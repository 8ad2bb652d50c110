"""One plain sentence for each of the usual ways in which a program fails."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ashiato.core.limits import MAX_LINE_SECONDS, MAX_OUTPUT_BYTES, MAX_RUN_SECONDS
from ashiato.core.messages import Message
from ashiato.programs.playback.recording import Wrap
from ashiato.programs.recording.changes import Failure

ENDLESS = ("TooManyLines", "TooMuchOutput", "TooMuchData", "TooSlow", "Interrupted")
OURS = (*ENDLESS, "Stuck", "Crashed", "Broken", "NoBox")
"""The ends that are no exception of Python's."""

_OFTEN = 5
_WIDEST_BORDER = 2

# The name of the exception, some words of its message, and the advice.
_USUAL = (
    ("IndexError", "out of range", "index"),
    ("SyntaxError", "U+3000", "wide_space"),
    ("SyntaxError", "U+00A0", "false_space"),
    ("SyntaxError", "invalid character", "wide_character"),
    ("TabError", "", "tabs"),
    ("IndentationError", "", "indentation"),
    ("RecursionError", "", "recursion"),
    ("EOFError", "", "past_input"),
    ("ModuleNotFoundError", "", "module"),
    ("TooManyLines", "", "endless"),
    ("TooMuchOutput", "", "output"),
    ("TooMuchData", "", "data"),
    ("MemoryError", "", "memory"),
    ("NameError", "__' is not", "blank"),
    ("NameError", "", "name"),
    ("ValueError", "unpack (expected", "unpack"),
    ("ValueError", "invalid literal for int()", "number"),
    ("TooSlow", "", "slow"),
    ("Stuck", "", "stuck"),
    ("Interrupted", "", "interrupted"),
    ("Crashed", "", "crashed"),
    ("Broken", "", "crashed"),
    ("NoBox", "", "no_box"),
)


def advise(failure: Failure) -> Message | None:
    for name, words, advice in _USUAL:
        if failure.name == name and words in failure.message:
            return Message(
                f"code.advice.{advice}",
                megabytes=MAX_OUTPUT_BYTES // 10**6,
                seconds=MAX_LINE_SECONDS if name == "Stuck" else MAX_RUN_SECONDS,
            )
    return None


def repeating_lines(last_lines: Iterable[int]) -> list[int]:
    return sorted(line for line, count in Counter(last_lines).items() if count >= _OFTEN)


def first_wrap(wraps: Mapping[int, Wrap], width: int, height: int) -> Wrap | None:
    """The first negative index into something as long as a row, a column or the whole board."""
    lengths = {width * height}
    lengths.update(
        side + border for side in (width, height) for border in range(_WIDEST_BORDER + 1)
    )
    return min((wrap for length, wrap in wraps.items() if length in lengths), default=None)
