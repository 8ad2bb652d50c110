"""Add to course: the view on show becomes a course's last step."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ashiato.app.activity import CODE, TRY
from ashiato.app.code.activity import Coding
from ashiato.app.courses.course import (
    MOST_TITLE_CHARACTERS,
    Course,
    Step,
    check_step_count,
    checked_words,
    in_language,
)
from ashiato.app.courses.dialog import Dialog
from ashiato.app.courses.set_step import SetStep
from ashiato.app.courses.shelf import new_id
from ashiato.app.protocol.blocks import Hint
from ashiato.app.protocol.calls import Action, action, callback
from ashiato.app.protocol.controls import Button, Check, Option, Row, Select, TextArea, TextLine
from ashiato.app.protocol.sections import CourseDialog
from ashiato.app.protocol.shape import Block
from ashiato.app.workspace import Workspace
from ashiato.core.links import format_link
from ashiato.core.messages import Message
from ashiato.core.settings import OFF, ON

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


def step_on_show(workspace: Workspace[Any]) -> Step:
    activity, contents = workspace.activity, workspace.on_show()
    if isinstance(activity, Coding):
        contents = activity.as_a_task(contents)
    elif workspace.hides_answer:
        contents = contents._replace(step=None)
    link = format_link(workspace.document.links.write(contents))
    # The link's activity, which a step's question may be covering.
    return Step(link, is_task=workspace.parts.activities[contents.activity].verb in (TRY, CODE))


def changed(step: SetStep, field: str, value: str) -> Step:
    """``field`` is the id of one of the controls of ``step_fields``."""
    if field == "step-note":
        return step.step._replace(note=checked_words(value.strip()))
    if field == "step-task":
        return step.step._replace(is_task=value == ON, has_own_boards=False)
    if value == ON:
        step.spec.likes(step.contents.puzzle)  # So that the teacher is refused, not the students.
    return step.step._replace(has_own_boards=value == ON)


def step_fields(step: SetStep, language: str, change: Callable[[str], Action]) -> list[Block]:
    def check(field: str, label: str, is_on: bool) -> Check:
        return Check(field, Message(label), ON if is_on else OFF, change(field))

    note, verb = in_language(step.step.note, language), step.activity.verb
    blocks: list[Block] = [
        TextArea("step-note", Message("course.note"), note, change("step-note"), is_prose=True)
    ]
    if verb in (TRY, CODE):
        blocks.append(check("step-task", "course.is_task", step.step.is_task))
    if step.step.is_task and verb == TRY:
        blocks.append(check("step-own", "course.own_boards", step.step.has_own_boards))
    if step.step.is_task and verb == CODE:
        blocks.append(Hint(Message("course.program_given")))
    return blocks


class Adding(Dialog):
    def __init__(self, courses: "Courses", workspace: Workspace[Any]) -> None:
        super().__init__(courses)
        self._step = SetStep(step_on_show(workspace), "", courses.specs)
        self._place = next(iter(self.shelf.own_places()), "")
        self._title = ""

    @callback
    def change_new_step(self, field: str, value: str) -> None:
        if field == "add-to":
            self._place = value
        elif field == "new-title":
            self._title = str(checked_words(value.strip(), MOST_TITLE_CHARACTERS))
        else:
            self._step.step = changed(self._step, field, value)

    @callback
    def add_step(self) -> None:
        if self.courses.dialog is not self:
            return  # The second click of two.
        language = self.outbox.language
        title = self._title or Message("course.untitled").text(language)
        course = self.shelf[self._place] if self._place else Course(new_id(), title)
        check_step_count(len(course.steps) + 1)
        self.shelf.keep(course._replace(steps=(*course.steps, self._step.step)))
        self.courses.close_course_dialog()
        title = in_language(course.title, language)
        self.outbox.tell(Message("course.added", number=len(course.steps) + 1, title=title))

    def section(self) -> CourseDialog:
        def change(field: str) -> Action:
            return action(self.change_new_step, field=field, value="")

        language, blocks = self.outbox.language, list[Block]()
        if places := self.shelf.own_places():
            choices = [
                Option(each, in_language(self.shelf[each].title, language)) for each in places
            ]
            choices.append(Option("", Message("course.new")))
            label = Message("course.one")
            blocks.append(Select("add-to", label, self._place, change("add-to"), choices))
        if not self._place:
            label = Message("course.new_title")
            blocks.append(TextLine("new-title", label, self._title, change("new-title")))
        add = Button(Message("course.add_step"), action(self.add_step), "add-step", style="primary")
        blocks += [*step_fields(self._step, language, change), Row([add])]
        return CourseDialog("adding", Message("course.add"), blocks)
