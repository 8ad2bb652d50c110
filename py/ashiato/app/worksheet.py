"""What goes on a printed worksheet. The page lays it out."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from ashiato.core.messages import Message

P = TypeVar("P")

MOST_PUZZLES = 12


class Exercise(NamedTuple, Generic[P]):
    puzzle: P
    task: Message
    drawing: str
    solved_drawing: str
    answers: Sequence[Message]
    """For the key."""
    questions: Sequence[tuple[Message, Message | str]] = ()
    """Each with its answer."""
