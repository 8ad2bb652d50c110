"""A course as its teacher sees it: its steps to reorder and edit, and the ways to hand it out."""

from functools import cached_property
from typing import TYPE_CHECKING

from ashiato.app.courses import envelope
from ashiato.app.courses.adding import changed, step_fields, step_on_show
from ashiato.app.courses.course import (
    MOST_TITLE_CHARACTERS,
    Course,
    Step,
    as_document,
    checked_question,
    checked_words,
    course_link,
    in_language,
    with_code_spans,
)
from ashiato.app.courses.dialog import Dialog, file_name
from ashiato.app.courses.printing import course_sheet
from ashiato.app.courses.set_step import SetStep, set_steps
from ashiato.app.courses.shelf import SHIPPED, is_own
from ashiato.app.protocol.blocks import Group, Hint, Picture, Prose
from ashiato.app.protocol.calls import Action, action, callback
from ashiato.app.protocol.controls import Button, Fold, Row, TextArea, TextLine
from ashiato.app.protocol.sections import CourseDialog, File
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import InputError
from ashiato.core.links import format_link
from ashiato.core.messages import Message

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses

_RIGHT_MARKS = ("*", "＊")
_SHOWN_NOTE_CHARACTERS = 120


class Editing(Dialog):
    def __init__(self, courses: "Courses", place: str) -> None:
        super().__init__(courses)
        self._place, self._course = place, self.shelf[place]
        self._steps = list(set_steps(self._course, courses.specs).values())
        self._unfolded: int | None = None
        self._thumbnail = ""

    def _keep(self, course: Course) -> None:
        if is_own(self._place):
            self.shelf.keep(course)
            self._course = course
            self._steps = list(set_steps(course, self.courses.specs).values())

    def _replace(self, index: int, *steps: Step) -> None:
        all_steps = self._course.steps
        self._keep(
            self._course._replace(steps=(*all_steps[:index], *steps, *all_steps[index + 1 :]))
        )

    # The course.

    @callback
    def retitle_course(self, value: str) -> None:
        if title := checked_words(value.strip(), MOST_TITLE_CHARACTERS):
            self._keep(self._course._replace(title=title))

    @callback
    def adopt_course(self) -> None:
        if not is_own(self._place):  # It is, by the second click of two.
            self.courses.edit_course(self.shelf.adopt(self._place))

    @callback
    def delete_course(self) -> None:
        self.courses.forget_course(self._place)

    @callback
    def copy_course(self) -> str:
        return self.courses.site + format_link(course_link(self._course))

    @callback
    def save_course(self) -> None:
        name = file_name(in_language(self._course.title, self.outbox.language), "course.json")
        text = envelope.as_file(as_document(self._course))
        self.outbox.hand_over(File(name, "application/json", text))

    @callback
    def print_course(self) -> None:
        if not self._steps:
            raise InputError("course_empty")
        job = course_sheet(self._course, self._steps, self.courses.site, self.outbox)
        self.courses.close_course_dialog()
        self.courses.session.workspace.run_errand("worksheet", job)

    # One step.

    @callback
    def unfold_step(self, index: int) -> None:
        self._unfold(None if index == self._unfolded else index)

    def _unfold(self, index: int | None) -> None:
        if index is not None:
            step = self._steps[index]
            self._thumbnail = step.spec.thumbnail(step.contents.puzzle)
        self._unfolded = index

    @callback
    def move_step(self, by: int) -> None:
        """The unfolded one, which stays so."""
        steps, index = list(self._course.steps), self._unfolded
        if index is not None and 0 <= index + by < len(steps):
            steps.insert(index + by, steps.pop(index))
            self._keep(self._course._replace(steps=tuple(steps)))
            self._unfold(index + by)

    @callback
    def remove_step(self) -> None:
        if self._unfolded is not None:
            self._replace(self._unfolded)
            self._unfold(None)

    @callback
    def take_view(self, index: int) -> None:
        before, view = self._steps[index].step, step_on_show(self.courses.session.workspace)
        self._replace(index, view._replace(note=before.note, question=before.question))
        self._unfold(index)

    @callback
    def open_view(self, index: int) -> None:
        self.courses.close_course_dialog()
        self.courses.session.opening.open_link(self._steps[index].step.link)

    @callback
    def change_step(self, index: int, field: str, value: str) -> None:
        self._replace(index, changed(self._steps[index], field, value))

    @callback
    def change_question(self, index: int, value: str) -> None:
        """Its text is the first line, and each other line a choice."""
        question, lines = None, list(filter(None, map(str.strip, value.splitlines())))
        if lines:
            text, *choices = lines
            rights = [at for at, choice in enumerate(choices) if choice.startswith(_RIGHT_MARKS)]
            if len(rights) == 1:
                choices[rights[0]] = choices[rights[0]][1:].strip()
            question = checked_question(text, choices, rights[0] if len(rights) == 1 else -1)
        self._replace(index, self._steps[index].step._replace(question=question))

    # The dialog.

    def section(self) -> CourseDialog:
        title = in_language(self._course.title, self.outbox.language)
        rename = action(self.retitle_course, value="")
        rows = [self._row(index, step) for index, step in enumerate(self._steps)]
        blocks: list[Block] = [Group("course-actions", self._actions), Group("course-steps", rows)]
        if is_own(self._place):
            blocks.insert(0, TextLine("course-title", Message("course.title"), title, rename))
            blocks.append(Hint(Message("course.how_to_add")))
        return CourseDialog("editing", title, blocks)

    @cached_property
    def _actions(self) -> list[Block]:
        courses, place = self.courses, self._place
        start = action(courses.start_course, place=place)
        copy = Button(Message("share.copy"), action(self.copy_course), "copy-course", "copy")
        copy.style, copy.then = "primary", "copy"
        buttons = [
            copy,
            Button(Message("course.save_file"), action(self.save_course), "save-course", "save"),
            Button(Message("worksheet.print"), action(self.print_course), "print-course", "print"),
            Button(Message("course.start"), start, "start-course", "play"),
            Button(
                Message("marks.title"), action(courses.mark_course, place=place), "mark", "check"
            ),
        ]
        if not is_own(place):
            buttons.append(
                Button(Message("course.adopt"), action(self.adopt_course), "adopt", "type")
            )
        if not place.startswith(SHIPPED):
            confirm = Message("course.delete.confirm")
            delete = action(self.delete_course)
            buttons.append(
                Button(Message("shelf.remove"), delete, "delete", "clear", confirm=confirm)
            )
        return [*buttons]

    def _row(self, index: int, step: SetStep) -> Block:
        words = step.step.question.text if step.step.question else step.step.note
        note = in_language(words, self.outbox.language).replace("`", "")[:_SHOWN_NOTE_CHARACTERS]
        code = "course.step.own" if step.step.has_own_boards else "course.step"
        label = Message(code, number=index + 1, name=step.name, note=note)
        head = Button(label, action(self.unfold_step, index=index), f"step-{index + 1}")
        head.style, head.is_expanded = "plain", index == self._unfolded
        if index != self._unfolded:
            return Group("course-step", [head])
        body = Group("step-fields", self._fields(index, step))
        return Group("course-step", [head, Group("step-body", [Picture(self._thumbnail), body])])

    def _fields(self, index: int, step: SetStep) -> list[Block]:
        def change(field: str) -> Action:
            return action(self.change_step, index=index, field=field, value="")

        language = self.outbox.language
        show = Button(Message("course.open_view"), action(self.open_view, index=index))
        if not is_own(self._place):
            return [Prose(with_code_spans(step.step.note, language)), Row([show])]
        earlier = Button(Message("course.earlier"), action(self.move_step, by=-1), "step-earlier")
        later = Button(Message("course.later"), action(self.move_step, by=1), "step-later")
        earlier.is_enabled, later.is_enabled = index > 0, index < len(self._steps) - 1
        take = Button(Message("course.take_view"), action(self.take_view, index=index))
        remove = Button(Message("shelf.remove"), action(self.remove_step), "step-remove")
        take.confirm, remove.confirm = (
            Message("course.take.confirm"),
            Message("course.remove.confirm"),
        )
        return [
            *step_fields(step, language, change),
            self._question_field(index, step.step),
            Row([earlier, later, show, take, remove]),
        ]

    def _question_field(self, index: int, step: Step) -> Block:
        lines = []
        if question := step.question:
            words = (question.text, *question.choices)
            lines = [in_language(each, self.outbox.language) for each in words]
            lines[question.right + 1] = f"* {lines[question.right + 1]}"
        change = action(self.change_question, index=index, value="")
        how = Message("course.question.how")
        area = TextArea("step-question", how, "\n".join(lines), change, is_prose=True)
        return Fold(Message("course.question.edit" if lines else "course.question.add"), [area])
