"""What a run consists of.

A *value* is a number, a string, None, a tuple of those, a ``Ref`` to a *thing*, or ``...`` for
anything else, such as a function. A thing is a container or an object of the program's own.
"""

from typing import Any, Literal, NamedTuple, TypeAlias

Value: TypeAlias = Any
Change: TypeAlias = tuple[Any, ...]
"""Its kind, and then the parts listed below. There are millions, so they are plain tuples."""

LINE = "line"  # number: it is about to run.
CALL = "call"  # function
RETURN = "return"
BIND = "bind"  # name, value, whether the name is global
NEW = "new"  # ref, its entries as pairs of key and value: a thing is seen for the first time.
PUT = "put"  # ref, key, value
DROP = "drop"  # ref, key
SPLICE = "splice"  # ref, start, stop, values: they replace that stretch of a list.
PRINT = "print"  # text

Shape: TypeAlias = Literal["list", "tuple", "set", "dict", "object"]
"""A deque or a Queue is a list. A set's members are keys, whose value is True."""


class Ref:
    __slots__ = ("shape",)

    def __init__(self, shape: Shape) -> None:
        self.shape = shape


class Failure(NamedTuple):
    name: str
    """That of the exception's class."""
    message: str
    line: int | None


class Run(NamedTuple):
    changes: list[Change]
    lines: int
    output: str
    failure: Failure | None
