"""Add to course: the view on show becomes a course's last step."""

from ashiato.app.courses.classroom import Classroom
from ashiato.app.courses.dialog import Dialog, Exits
from ashiato.app.courses.step_edits import NOTE, can_be_task, edited, step_controls
from ashiato.app.protocol.calls import Action, action, callback
from ashiato.app.protocol.controls import Button, Option, Row, Select, TextLine
from ashiato.app.protocol.sections import CourseDialog
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.courses.assignment import Assignment
from ashiato.courses.course import (
    MOST_TITLE_CHARACTERS,
    Course,
    Step,
    check_step_count,
    checked_words,
    in_language,
    new_id,
    new_step_id,
)

_DRAFT = "draft.new"
"""The note, from its first letter until its step is added."""


class Adding(Dialog):
    def __init__(self, room: Classroom, exits: Exits, view: str) -> None:
        super().__init__(room, exits)
        bare = Assignment(Step(new_step_id(), view), room.specs)
        self._new = Assignment(bare.step._replace(is_task=can_be_task(bare)), room.specs)
        self._place = next(iter(self.shelf.own_places()), "")
        self._title = ""
        self._is_added = False

    @property
    def _note(self) -> str:
        return self.room.records.read(_DRAFT, str) or ""

    @callback
    def change_new_step(self, field: str, value: str) -> None:
        if self._is_added:
            return
        if field == "add-to":
            self._place = value
        elif field == "new-title":
            self._title = value.strip()
        elif field == NOTE:
            self.room.records.write(_DRAFT, value)
        else:
            self._new = edited(self._new, field, value, self.room.specs)

    @callback
    def add_step(self) -> None:
        if self._is_added:
            return  # The second click of two.
        language, step = (
            self.outbox.language,
            edited(self._new, NOTE, self._note, self.room.specs).step,
        )
        if self._place:
            course = self.shelf[self._place]
        else:
            title = self._title or Message("course.untitled").text(language)
            course = Course(new_id(), checked_words(title, "title", MOST_TITLE_CHARACTERS))
        check_step_count(len(course.steps) + 1)
        with self.room.records.together():
            self.shelf.keep(course._replace(steps=(*course.steps, step)))
            self.room.records.remove(_DRAFT)
        self._is_added = True
        self.exits.close_course_dialog()
        title = in_language(course.title, language)
        self.outbox.tell(Message("course.added", number=len(course.steps) + 1, title=title))

    def follow(self) -> bool:
        if not self.shelf.get(self._place):
            self._place = ""
        return True

    def section(self) -> CourseDialog:
        def change(field: str) -> Action:
            return action(self.change_new_step, field=field, value="")

        language, blocks = self.outbox.language, list[Block]()
        courses = {place: self.shelf.get(place) for place in self.shelf.own_places()}
        choices = [
            Option(at, in_language(each.title, language)) for at, each in courses.items() if each
        ]
        if choices:
            choices.append(Option("", Message("course.new")))
            label = Message("course.one")
            blocks.append(Select("add-to", label, self._place, change("add-to"), choices))
        if not self._place:
            label = Message("course.new_title")
            blocks.append(TextLine("new-title", label, self._title, change("new-title"), True))
        add = Button(Message("course.add_step"), action(self.add_step), "add-step", style="primary")
        blocks += [*step_controls(self._new, {NOTE: self._note}, language, change), Row([add])]
        return CourseDialog("adding", Message("course.add"), blocks)
