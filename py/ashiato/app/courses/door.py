"""Finds out who is at this tab, before any of a course's work is shown."""

from collections.abc import Callable

from ashiato.app.courses.roster import Roster, Student
from ashiato.app.protocol.blocks import Chip, Chips, Group, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Field
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.messages import Message
from ashiato.courses.result import checked_name


class Door:
    """It asks whether it is whoever was here last, and then for a name if the course needs one."""

    def __init__(
        self,
        roster: Roster,
        nameless: Student | None,
        is_embedded: bool,
        let_in: Callable[[Student], None],
    ) -> None:
        """``nameless`` is the student, if all that is still wanted is their name."""
        self._roster, self._nameless = roster, nameless
        self._is_embedded, self._let_in = is_embedded, let_in

    @callback
    def be_student(self, student: str) -> None:
        if self._roster.has(student):
            self._let_in(self._roster.student(student))

    @callback
    def be_another_student(self) -> None:
        self._let_in(self._roster.newcomer())

    @callback
    def give_name(self, value: str) -> None:
        roster, name = self._roster, checked_name(value)
        if self._nameless and roster.has(self._nameless.id):
            roster.rename(self._nameless, name)
            self._let_in(roster.student(self._nameless.id))
        else:
            self._let_in(roster.named(name) or roster.enrol(name))

    @property
    def _last(self) -> Student | None:
        return None if self._nameless else next(iter(self._roster.students()), None)

    def question(self) -> Message:
        if last := self._last:
            return Message("course.who" if last.name else "course.who.nameless", name=last.name)
        return Message("course.name.ask")

    def blocks(self) -> list[Block]:
        last = self._last
        if last is None:
            send = action(self.give_name, value="")
            field = Field("student", Message("course.name"), Message("course.name.start"), send)
            why = "course.name.why_embedded" if self._is_embedded else "course.name.why"
            return [field, Note(Message(why))]
        same = Button(Message("course.who.same"), action(self.be_student, student=last.id))
        same.id, same.style = "same-student", "primary"
        other = Button(Message("course.who.other"), action(self.be_another_student))
        other.id = "other-student"
        chips = [
            Chip(self._label(each), action=action(self.be_student, student=each.id))
            for each in self._roster.students()[1:]
        ]
        earlier = [Chips(Message("course.who.earlier"), chips, grows=True)] if chips else []
        return [Group("choices", [same, other]), *earlier]

    def _label(self, student: Student) -> Text:
        return student.name or Message("course.nameless", count=len(self._roster.attempts(student)))
