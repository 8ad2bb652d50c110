"""A student's work as the teacher sees it, from a cell of the table. Nothing of it is kept."""

from typing import TYPE_CHECKING, Any

from ashiato.app.courses.course import in_language
from ashiato.app.courses.markbook import Markbook, Student
from ashiato.app.courses.result import Attempt
from ashiato.app.courses.shelf import Study
from ashiato.app.courses.visit import Visit
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import CourseBar
from ashiato.app.protocol.shape import Text
from ashiato.app.sharing.links import Contents
from ashiato.core.messages import Message

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


class Review(Visit):
    def __init__(
        self, courses: "Courses", place: str, book: Markbook, student: Student, index: int
    ) -> None:
        self._book, self._student = book, student
        self._try_on_show: dict[str, int] = {}
        super().__init__(courses, place, Study(student.name), index)

    def _handed_in(self, key: str) -> Attempt:
        return self._student.result.attempts.get(key, Attempt())

    def _attempt(self, key: str) -> Attempt:
        attempt = self._handed_in(key)
        return attempt._replace(tries=attempt.tries[: self._try_on_show.get(key, 0) + 1])

    def _contents(self, key: str) -> Contents[Any]:
        """On the board that they handed in, even if it is not theirs."""
        contents = super()._contents(key)
        board = self._steps[key].board_in(self._handed_in(key))
        return contents._replace(puzzle=board) if board else contents

    @callback
    def show_try(self, index: int) -> None:
        self._try_on_show[self._key] = index
        self.go_to_step(self.study.index)

    def note_work(self) -> None:
        pass

    def _keep(self) -> None:
        pass

    def bar(self, language: str) -> CourseBar:
        bar = super().bar(language)
        bar.title = self._student.name
        if self.is_at_the_end:
            bar.onward = Message("marks.table")
        return bar

    def _status(self, language: str) -> Text:
        key, attempt = self._key, self._handed_in(self._key)
        if key not in self._book.columns:
            return ""
        question, mark = self._steps[key].step.question, self._book.written(self._student, key)
        if question and attempt.choice in range(len(question.choices)):
            chosen = in_language(question.choices[attempt.choice or 0], language)
            return Message("marks.chose", mark=mark, choice=chosen.replace("`", ""))
        tries = attempt.checks or len(list(filter(None, attempt.tries)))
        return Message("marks.effort", mark=mark, tries=tries, hints=attempt.hints)

    def _buttons(self) -> list[Button]:
        tries = [index for index, moves in enumerate(self._handed_in(self._key).tries) if moves]
        buttons = [
            Button(
                Message("marks.try", number=index + 1),
                action(self.show_try, index=index),
                is_enabled=index != self._try_on_show.get(self._key, 0),
            )
            for index in tries
            if len(tries) > 1
        ]
        back = action(self._courses.mark_course, place=self.place)
        return [*buttons, Button(Message("marks.table"), back, "to-the-table")]
