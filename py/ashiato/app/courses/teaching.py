"""What a teacher who is new to the page is shown first."""

from ashiato.app.courses.dialog import Dialog
from ashiato.app.courses.shelf import SHIPPED
from ashiato.app.protocol.blocks import Group, Hint, Note
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import CourseDialog
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.courses.course import LATEST, in_language, our_course


class Teaching(Dialog):
    def section(self) -> CourseDialog:
        courses: list[Block] = [
            Button(
                in_language(our_course(each).title, self.outbox.language),
                action(self.exits.edit_course, place=f"{SHIPPED}.{each}"),
            )
            for each in LATEST.values()
        ]
        blocks: list[Block] = [
            Note(Message("welcome.teach.how")),
            Group("choices", courses),
            Hint(Message("welcome.teach.own")),
        ]
        return CourseDialog("teaching", Message("welcome.teach"), blocks)
