"""A result has been opened, and it could be by its student or by their teacher."""

from collections.abc import Callable

from ashiato.app.courses.classroom import Classroom
from ashiato.app.courses.dialog import Dialog, Exits
from ashiato.app.courses.visit import Visit
from ashiato.app.protocol.blocks import Group, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import CourseDialog
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.courses.result import Result


class Arrival(Dialog):
    def __init__(
        self, room: Classroom, exits: Exits, result: Result, mark: Callable[[], None]
    ) -> None:
        super().__init__(room, exits)
        self.result, self._mark = result, mark

    @callback
    def go_on_with_result(self) -> None:
        result = self.result
        student = self.room.roster(result.course).take_in(result)
        if place := self.shelf.with_id(result.course):
            self.exits.show(Visit(self.room, place, None, student.id))
        else:
            self.exits.close_course_dialog()
            self.outbox.tell(Message("arrival.kept", title=result.title))

    @callback
    def mark_result(self) -> None:
        self._mark()

    def section(self) -> CourseDialog:
        name, title = self.result.student, self.result.title
        go_on = Button(Message("arrival.go_on", name=name), action(self.go_on_with_result))
        go_on.id, go_on.style = "same-student", "primary"
        mark = Button(Message("arrival.mark"), action(self.mark_result), "mark")
        is_here = self.shelf.with_id(self.result.course) is not None
        blocks: list[Block] = [
            Note(Message("arrival.what", name=name, title=title)),
            Group("choices", [go_on, mark] if is_here else [go_on]),
            *([] if is_here else [Note(Message("arrival.needs_course"))]),
        ]
        return CourseDialog("arrival", title, blocks)
