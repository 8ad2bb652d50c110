"""The written answers to one step, read together and marked by the teacher."""

from collections.abc import Sequence

from ashiato.app.courses.verdicts import Verdicts
from ashiato.app.protocol.blocks import Group, Headline, Prose
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Fold
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.courses.assignment import Writing
from ashiato.courses.course import with_code_spans
from ashiato.courses.markbook import Markbook, Paper


class WrittenAnswers:
    def __init__(self, book: Markbook, verdicts: Verdicts) -> None:
        self._book, self._verdicts = book, verdicts

    @callback
    def mark_answer(self, step: str, text: str, is_right: bool) -> None:
        """The mark goes by the text, so the same answer gets the same mark whoever wrote it."""
        self._verdicts.keep(Writing(self._book.course.id, step, text), is_right)

    def blocks(self, papers: Sequence[Paper], language: str) -> list[Block]:
        book, folds = self._book, list[Block]()
        for step in book.written_steps:
            assignment = book.steps[step]
            writings = [(each.name, assignment.writing(each.counted[step])) for each in papers]
            answers = [self._answer(name, writing) for name, writing in writings if writing]
            if answers:
                title = Message("marks.written", number=book.numbers[step], count=len(answers))
                question = Prose(with_code_spans(assignment.step.note, language))
                folds.append(Fold(title, [question, *answers]))
        return [Group("written-answers", folds)]

    def _answer(self, name: str, writing: Writing) -> Block:
        buttons = []
        for is_right, sign, word in ((True, "○", "right"), (False, "×", "wrong")):
            mark = action(self.mark_answer, step=writing.step, text=writing.text, is_right=is_right)
            button = Button(Message(f"marks.written.{word}", sign=sign), mark)
            button.is_pressed = self._verdicts.on(writing) is is_right
            buttons.append(button)
        return Group("written-answer", [Headline(name), Prose([writing.text]), *buttons])
