"""Exam-style questions, one at a time, over the exam's trace."""

import re
from itertools import islice
from random import Random

from ashiato.app.activity import TRY
from ashiato.app.maze.activities.exam import Exam
from ashiato.app.protocol.blocks import Headline, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Field, Row
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import InputError
from ashiato.core.messages import Message
from ashiato.core.settings import SEED_COUNT
from ashiato.core.text import half_width
from ashiato.maze.lessons.questions import exam_questions, practice_maze, written


class Questions(Exam):
    name = "questions"
    verb = TRY
    twin = "exam"

    def begin(self) -> None:
        super().begin()
        self._questions = exam_questions(self.puzzle, Random(int(self.settings["seed"])))
        self._index = 0
        self._given: list[tuple[int, ...]] = []

    @callback
    def check_answer(self, value: str) -> None:
        """Mark it, and go to the move that shows the right one."""
        if self._index == len(self._given) < len(self._questions):
            question = self._questions[self._index]
            given = tuple(map(int, re.findall(r"[0-9]{1,9}", half_width(value))))
            if len(given) != len(question.answer):
                raise InputError("answer_number" if len(question.answer) == 1 else "answer_cell")
            self._given.append(given)
            self.player.seek(question.move)

    @callback
    def next_question(self) -> None:
        if len(self._given) == len(self._questions):
            self.workspace.next_seed()
        else:
            self._index = len(self._given)
            self.player.seek(0)

    @callback
    def practise(self) -> None:
        random = Random()
        self.workspace.open_puzzle(practice_maze(random), seed=str(random.randrange(SEED_COUNT)))

    def progress(self) -> list[int]:
        """The question on show, and then the numbers of each answer."""
        numbers = [number for given in self._given for number in given]
        return [self._index, *numbers] if numbers else []

    def resume(self, progress: list[int]) -> None:
        numbers = iter(progress)
        index = next(numbers, 0)
        answers = (tuple(islice(numbers, len(question.answer))) for question in self._questions)
        self._given = [given for given in answers if given]
        self._index = max(0, min(index, len(self._given), len(self._questions) - 1))

    def answer(self) -> list[Message]:
        if not self._questions:
            return [Message("maze.question.none")]
        count, text = len(self._questions), self._questions[self._index].text
        return [Message("maze.question.numbered", number=self._index + 1, count=count, text=text)]

    def options(self) -> list[Block]:
        return [Row([Button(Message("maze.practise"), action(self.practise), icon="dice")])]

    def tray(self) -> list[Block]:
        """With the trace, which is shown only once a question has been answered."""
        return [self.stack_on_show()] if self._index < len(self._given) else []

    def panel(self) -> list[Block]:
        if not self._questions:
            return []
        if self._index == len(self._given):
            check = action(self.check_answer, value="")
            field = Field("reply", Message("quiz.your_answer"), Message("quiz.check"), check)
            return [field, Note(Message("maze.task.exam"))]
        question, given = self._questions[self._index], self._given[self._index]
        code = "quiz.right" if given == question.answer else "quiz.wrong"
        verdict = Message(code, answer=question.written_answer, given=written(given))
        onward = Button(self._onward(), action(self.next_question))
        return [Headline(verdict), Row([onward]), *self.trace_blocks()]

    def _onward(self) -> Message:
        if len(self._given) < len(self._questions):
            return Message("quiz.next")
        pairs = zip(self._questions, self._given, strict=True)
        right = sum(question.answer == given for question, given in pairs)
        return Message("quiz.more", right=right, count=len(self._questions))
