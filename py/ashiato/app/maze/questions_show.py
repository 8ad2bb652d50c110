"""Exam-style questions, one at a time, over the exam's animation."""

import re
from itertools import islice
from random import Random

from ashiato.app import panel
from ashiato.app.maze.exam_show import ExamShow
from ashiato.app.player import Sections
from ashiato.core.errors import InputError
from ashiato.core.messages import Message
from ashiato.core.text import half_width
from ashiato.maze.graph import Graph
from ashiato.maze.lessons.questions import exam_questions, written
from ashiato.maze.model import Maze


class QuestionsShow(ExamShow):
    def __init__(self, maze: Maze, seed: int) -> None:
        super().__init__(Graph(maze))
        self.questions = exam_questions(maze, Random(seed))
        self.index = 0
        self.given: dict[int, tuple[int, ...]] = {}
        """The answers so far, by the index of the question."""

    def check(self, text: str) -> int | None:
        """Mark an answer. Returns the move that shows the right one."""
        if not self.questions:
            return None
        question = self.questions[self.index]
        given = tuple(map(int, re.findall(r"[0-9]{1,9}", half_width(text))))
        if len(given) != len(question.answer):
            raise InputError("answer_number" if len(question.answer) == 1 else "answer_cell")
        self.given.setdefault(self.index, given)
        return question.move

    def go_on(self) -> bool:
        """Returns whether there was another question."""
        self.index += 1
        return self.index < len(self.questions)

    def progress(self) -> list[int]:
        """The question on show, and then the numbers of each answer."""
        numbers = [number for given in self.given.values() for number in given]
        return [self.index, *numbers] if numbers else []

    def resume(self, progress: list[int]) -> None:
        numbers = iter(progress)
        index = next(numbers, 0)
        for number, question in enumerate(self.questions):
            if given := tuple(islice(numbers, len(question.answer))):
                self.given[number] = given
        self.index = max(0, min(index, len(self.given), len(self.questions) - 1))

    def frame(self) -> Sections:
        frame = super().frame()
        if not self.questions:
            return frame | {"panel": [panel.note(Message("maze.question.none"))]}
        question = self.questions[self.index]
        asked = Message(
            "maze.question.numbered",
            number=self.index + 1,
            count=len(self.questions),
            text=question.text,
        )
        blocks = [panel.sentence(asked)]
        given = self.given.get(self.index)
        if given is None:
            field = panel.field(Message("quiz.your_answer"), "check_answer")
            return frame | {"panel": [*blocks, field, panel.note(Message("maze.task.exam"))]}
        code = "quiz.right" if given == question.answer else "quiz.wrong"
        verdict = Message(code, answer=question.written_answer, given=written(given))
        # The trace's own blocks, but for its pseudo-code, bear the answer out.
        blocks += [panel.headline(verdict), panel.buttons(self._onward()), *frame["panel"][:-1]]
        return frame | {"panel": blocks}

    def _onward(self) -> panel.Block:
        label = Message("quiz.next")
        if len(self.given) == len(self.questions):
            right = sum(self.questions[index].answer == each for index, each in self.given.items())
            label = Message("quiz.more", right=right, count=len(self.questions))
        return panel.button(label, panel.action("next_question"))
