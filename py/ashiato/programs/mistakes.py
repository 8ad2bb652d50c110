"""One plain sentence for each of the usual ways in which a program fails."""

from ashiato.core.limits import MAX_OUTPUT_BYTES
from ashiato.core.messages import Message
from ashiato.programs.recording.changes import Failure

# The name of the exception, some words of its message, and the advice.
_USUAL = (
    ("IndexError", "out of range", "index"),
    ("SyntaxError", "U+3000", "wide_space"),
    ("SyntaxError", "invalid character", "wide_character"),
    ("TabError", "", "tabs"),
    ("IndentationError", "", "indentation"),
    ("RecursionError", "", "recursion"),
    ("EOFError", "", "past_input"),
    ("ModuleNotFoundError", "", "module"),
    ("TooManyLines", "", "endless"),
    ("TooMuchOutput", "", "output"),
    ("TooMuchData", "", "data"),
)


def advise(failure: Failure) -> Message | None:
    for name, words, advice in _USUAL:
        if failure.name == name and words in failure.message:
            return Message(f"code.advice.{advice}", megabytes=MAX_OUTPUT_BYTES // 10**6)
    return None
