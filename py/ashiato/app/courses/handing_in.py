"""The end of a course: the marks, and the result to hand in."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ashiato.app.courses import envelope
from ashiato.app.courses.course import in_language
from ashiato.app.courses.dialog import Dialog, file_name
from ashiato.app.courses.result import as_document, result_link
from ashiato.app.courses.set_step import as_number
from ashiato.app.courses.visit import Visit
from ashiato.app.protocol.blocks import Chip, Chips, Headline, Hint, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row, TextLine
from ashiato.app.protocol.sections import CourseDialog, File
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Task
from ashiato.core.messages import Message

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


class HandingIn(Dialog):
    def __init__(self, courses: "Courses", visit: Visit) -> None:
        super().__init__(courses)
        self._visit = visit

    def waits_for(self) -> Iterable[Task[Any]]:
        return self._visit.tasks()

    @callback
    def change_name(self, value: str) -> None:
        self._visit.rename(value)

    @callback
    def go_back_to_step(self, index: int) -> None:
        self.courses.close_course_dialog()
        self._visit.go_to_step(index)

    @callback
    def copy_result(self) -> str:
        return self.courses.site + result_link(self._visit.result(self.outbox.language))

    @callback
    def save_result(self) -> None:
        result = self._visit.result(self.outbox.language)
        name = file_name(f"{result.title} {result.student}", "result.json")
        text = envelope.as_file(as_document(result))
        self.outbox.hand_over(File(name, "application/json", text))

    @callback
    def start_course_afresh(self) -> None:
        self.shelf.forget_study(self._visit.course)
        self.courses.start_course(self._visit.place)

    def section(self) -> CourseDialog:
        title = in_language(self._visit.course.title, self.outbox.language)
        afresh = Button(Message("course.afresh"), action(self.start_course_afresh), style="plain")
        afresh.confirm = Message("course.afresh.confirm")
        leave = Button(Message("course.leave"), action(self.courses.leave_course), style="plain")
        ways_on = Row([afresh] if self.courses.is_embedded else [afresh, leave])
        return CourseDialog("hand-in", title, [*self._marks(), ways_on])

    def _marks(self) -> list[Block]:
        visit, scores = self._visit, list(self._visit.scores())
        if not scores:
            return [Note(Message("course.end"))]
        total = as_number(sum((score.share for _, _, score in scores), Fraction()))
        chips = [
            Chip(f"{index + 1}: {score}", action=action(self.go_back_to_step, index=index))
            for index, _, score in scores
        ]
        rename = action(self.change_name, value="")
        copy = Button(Message("course.copy_result"), action(self.copy_result), "copy-result")
        copy.icon, copy.style, copy.then = "copy", "primary", "copy"
        save = Button(Message("course.save_file"), action(self.save_result), "save-result", "save")
        return [
            Headline(Message("course.total", score=total, count=len(scores))),
            Chips(Message("course.by_step"), chips, grows=True),
            TextLine("student-name", Message("course.name"), visit.study.student, rename),
            Note(Message("course.hand_in")),
            Row([copy, save]),
            Hint(Message("course.for_practice")),
        ]
