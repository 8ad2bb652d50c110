"""One plain sentence for each of the usual ways in which a program fails."""

from ashiato.core.messages import Message
from ashiato.programs.runs.changes import Failure
from ashiato.programs.runs.ends import advise_on_end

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
    ("MemoryError", "", "memory"),
    ("NameError", "__' is not", "blank"),
    ("NameError", "", "name"),
    ("ValueError", "unpack (expected", "unpack"),
    ("ValueError", "invalid literal for int()", "number"),
)


def advise(failure: Failure) -> Message | None:
    for name, words, advice in _USUAL:
        if failure.name == name and words in failure.message:
            return Message(f"code.advice.{advice}")
    return advise_on_end(failure)


def is_compile_error(failure: Failure) -> bool:
    return failure.name in ("SyntaxError", "IndentationError", "TabError")
