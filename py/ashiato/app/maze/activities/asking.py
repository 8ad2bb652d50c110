"""What the rounds of questions have in common: one try at each, its feedback, and a score."""

from collections.abc import Sequence
from itertools import islice
from typing import Generic, Protocol, TypeAlias, TypeVar

from ashiato.app.activity import TRY
from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.protocol.blocks import Headline
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.messages import Message

Reply: TypeAlias = tuple[int, ...]


class Askable(Protocol):
    @property
    def answer(self) -> Reply: ...

    def is_right(self, reply: Reply) -> bool: ...


Q = TypeVar("Q", bound=Askable)


class Asking(MazeActivity, Generic[Q]):
    verb = TRY

    # For subclasses to fill in.

    def make_questions(self) -> Sequence[Q]:
        raise NotImplementedError

    def wording(self, question: Q) -> Message:
        raise NotImplementedError

    def written(self, question: Q, reply: Reply) -> Text:
        raise NotImplementedError

    def prompt(self, question: Q) -> list[Block]:
        """The panel until the question is answered."""
        raise NotImplementedError

    def feedback(self, question: Q, reply: Reply) -> list[Block]:
        raise NotImplementedError

    def can_be(self, question: Q, reply: Reply) -> bool:
        """Whether the user could have given it."""
        return len(reply) == len(question.answer)

    def nothing_to_ask(self) -> Message:
        return Message("maze.question.none")

    # The round.

    def begin(self) -> None:
        super().begin()
        self.questions = self.make_questions()
        self.index = 0
        self.replies: list[Reply] = []

    @property
    def open_question(self) -> Q | None:
        """The one on show, until it is answered."""
        is_open = self.index == len(self.replies) < len(self.questions)
        return self.questions[self.index] if is_open else None

    @property
    def has_fresh_rounds(self) -> bool:
        return "seed" in self.uses

    def give(self, reply: Reply) -> None:
        if (question := self.open_question) and self.can_be(question, reply):
            self.replies.append(reply)

    @callback
    def next_question(self) -> None:
        if len(self.replies) < len(self.questions):
            self.index = len(self.replies)
        elif self.has_fresh_rounds:
            self.workspace.next_seed()
        else:
            self.workspace.start_again()

    def progress(self) -> list[int]:
        """The question on show, and then the numbers of each reply."""
        numbers = [number for reply in self.replies for number in reply]
        return [self.index, *numbers] if numbers else []

    def resume(self, progress: list[int]) -> None:
        numbers = iter(progress[1:])
        replies = [tuple(islice(numbers, len(each.answer))) for each in self.questions]
        self.restore(next(iter(progress), 0), replies)

    def restore(self, index: int, replies: Sequence[Reply]) -> None:
        self.replies = []
        for question, reply in zip(self.questions, replies, strict=False):
            if not self.can_be(question, reply):
                break
            self.replies.append(reply)
        self.index = max(0, min(index, len(self.replies), len(self.questions) - 1))

    def answer(self) -> list[Message]:
        if not self.questions:
            return [self.nothing_to_ask()]
        count, text = len(self.questions), self.wording(self.questions[self.index])
        return [Message("maze.question.numbered", number=self.index + 1, count=count, text=text)]

    def panel(self) -> list[Block]:
        if not self.questions:
            return []
        question = self.questions[self.index]
        if self.open_question:
            return self.prompt(question)
        reply = self.replies[self.index]
        onward = Row([Button(self._onward(), action(self.next_question))])
        return [Headline(self.verdict_on(question, reply)), onward, *self.feedback(question, reply)]

    def verdict_on(self, question: Q, reply: Reply) -> Message:
        given = self.written(question, reply)
        if question.is_right(reply):
            return Message("quiz.right", answer=given)
        return Message("quiz.wrong", answer=self.written(question, question.answer), given=given)

    def _onward(self) -> Message:
        if len(self.replies) < len(self.questions):
            return Message("quiz.next")
        pairs = zip(self.questions, self.replies, strict=True)
        right = sum(question.is_right(reply) for question, reply in pairs)
        code = "quiz.more" if self.has_fresh_rounds else "quiz.again"
        return Message(code, right=right, count=len(self.questions))


def bare_verdict(is_right: bool) -> Message:
    """For an answer too long for a headline."""
    return Message("quiz.right_bare" if is_right else "quiz.wrong_bare")
