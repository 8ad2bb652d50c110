"""A course as its teacher sees it: its steps to reorder and edit, and the ways to hand it out."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from ashiato.app.courses.classroom import Classroom
from ashiato.app.courses.dialog import Dialog, Exits, advice_on, file_name
from ashiato.app.courses.printing import course_sheet
from ashiato.app.courses.shelf import OWN, SHIPPED, is_own
from ashiato.app.courses.step_editor import StepEditor
from ashiato.app.courses.step_edits import (
    QUESTION,
    VIEW,
    question_as_typed,
    step_controls,
    view_on_show,
)
from ashiato.app.protocol.blocks import Group, Hint, Note, Picture, Prose
from ashiato.app.protocol.calls import Action, action, callback
from ashiato.app.protocol.controls import Button, Fold, Row, TextArea, TextLine
from ashiato.app.protocol.sections import CourseDialog, File
from ashiato.app.protocol.shape import Block
from ashiato.app.workspace import Workspace
from ashiato.core.errors import InputError
from ashiato.core.files.documents import as_file
from ashiato.core.links import format_link
from ashiato.core.messages import Message
from ashiato.courses.assignment import Assignment, assignments_of
from ashiato.courses.course import (
    MOST_TITLE_CHARACTERS,
    Course,
    Step,
    as_document,
    checked_words,
    in_language,
    with_code_spans,
)
from ashiato.courses.course_links import course_link
from ashiato.recognising import thumbnail_of

_SHOWN_NOTE_CHARACTERS = 120

_last_thumbnail = lru_cache(maxsize=1)(thumbnail_of)


def course_file(course: Course, language: str) -> File:
    name = file_name(in_language(course.title, language), "course.json")
    return File(name, "application/json", as_file(as_document(course)))


class Editing(Dialog):
    def __init__(
        self,
        room: Classroom,
        exits: Exits,
        place: str,
        workspace: Callable[[], Workspace[Any]],
        open_link: Callable[[str], None],
    ) -> None:
        """``workspace`` gives the one that is on show, behind the dialog."""
        super().__init__(room, exits)
        self._place, self._workspace, self._open_link = place, workspace, open_link
        self._editor = StepEditor(room, place)
        if is_own(place):
            self._editor.apply_finished_drafts()
            self._editor.note_handed_out()
        self._unfolded = ""
        self._take(self.shelf[place])

    def _take(self, course: Course) -> None:
        self._course, self._assignments = course, assignments_of(course, self.room.specs)
        self._link = self.room.site + format_link(course_link(course))

    def follow(self) -> bool:
        course = self.shelf.get(self._place)
        if course and course != self._course:
            self._take(course)
        self._unfolded = self._editor.renamed.get(self._unfolded, self._unfolded)
        return course is not None

    def listeners(self) -> Iterable[object]:
        return self, self._editor if is_own(self._place) else None

    # The course.

    @callback
    def retitle_course(self, value: str) -> None:
        title = checked_words(value.strip(), "title", MOST_TITLE_CHARACTERS)
        if title and is_own(self._place):
            self.shelf.keep(self.shelf[self._place]._replace(title=title))

    @callback
    def adopt_course(self) -> None:
        if is_own(self._place):
            return  # It is, by the second click of two.
        language, own = self.outbox.language, self.shelf.get(f"{OWN}.{self._course.id}")
        title = in_language((own or self._course).title, language)[: MOST_TITLE_CHARACTERS - 20]
        earlier = Message("course.earlier_edition", title=title).text(language)
        self.exits.edit_course(self.shelf.adopt(self._place, earlier))

    @callback
    def delete_course(self) -> None:
        self.shelf.remove(self._place)

    @callback
    def copy_course(self) -> str:
        self._editor.note_handed_out()
        return self._link

    @callback
    def save_course(self) -> None:
        self._editor.note_handed_out()
        self.outbox.hand_over(course_file(self._course, self.outbox.language))

    @callback
    def print_course(self) -> None:
        if not self._assignments:
            raise InputError("course_empty")
        steps = list(self._assignments.values())
        job = course_sheet(self._course, steps, self.room.site, self.outbox)
        self.exits.close_course_dialog()
        self._workspace().run_errand("worksheet", job)

    # One step.

    @callback
    def unfold_step(self, step: str) -> None:
        if step in self._assignments:
            _last_thumbnail(self._assignments[step].step.link)  # A damaged board is told now.
            self._unfolded = "" if step == self._unfolded else step

    @callback
    def take_view(self, step: str) -> None:
        if is_own(self._place):
            self._editor.change_step(step, VIEW, view_on_show(self._workspace()))

    @callback
    def open_view(self, step: str) -> None:
        if step in self._assignments:
            self.exits.close_course_dialog()
            self._open_link(self._assignments[step].step.link)

    # The dialog.

    def section(self) -> CourseDialog:
        title = in_language(self._course.title, self.outbox.language)
        rows = [self._row(index, each) for index, each in enumerate(self._assignments.values())]
        remarks = advice_on(self._link)
        if any(map(self._has_waiting_draft, self._course.steps)):
            remarks.append(Note(Message("course.draft.some")))
        blocks: list[Block] = [
            Group("course-actions", self._actions()),
            Group("course-steps", rows),
            Group("course-remarks", remarks),
        ]
        if is_own(self._place):
            rename = action(self.retitle_course, value="")
            blocks.insert(0, TextLine("course-title", Message("course.title"), title, rename, True))
            blocks += [Hint(Message("course.how_to_add")), self.room.backups.advice()]
        return CourseDialog("editing", title, blocks)

    def _has_waiting_draft(self, step: Step) -> bool:
        return is_own(self._place) and bool(self._editor.said_of_drafts(step))

    def _actions(self) -> list[Block]:
        place = self._place
        copy = Button(Message("share.copy"), action(self.copy_course), "copy-course", "copy")
        copy.style, copy.then = "primary", "copy"
        start, mark = (
            action(self.exits.start_course, place=place),
            action(self.exits.mark_course, place=place),
        )
        buttons: list[Block] = [
            copy,
            Button(Message("course.save_file"), action(self.save_course), "save-course", "save"),
            Button(Message("worksheet.print"), action(self.print_course), "print-course", "print"),
            Button(Message("course.start"), start, "start-course", "play"),
            Button(Message("marks.title"), mark, "mark", "check"),
        ]
        if not is_own(place):
            buttons.append(
                Button(Message("course.adopt"), action(self.adopt_course), "adopt", "type")
            )
        if not place.startswith(SHIPPED):
            delete = Button(Message("shelf.remove"), action(self.delete_course), "delete", "clear")
            delete.confirm = Message("course.delete.confirm")
            buttons.append(delete)
        return buttons

    def _row(self, index: int, assignment: Assignment) -> Block:
        step = assignment.step
        words = step.question.text if step.question else step.note
        note = in_language(words, self.outbox.language).replace("`", "")[:_SHOWN_NOTE_CHARACTERS]
        code = "course.step.own" if step.has_own_boards else "course.step"
        if self._has_waiting_draft(step):
            code = "course.step.draft"
        label = Message(code, number=index + 1, name=assignment.name, note=note)
        head = Button(label, action(self.unfold_step, step=step.id), f"step-{index + 1}")
        head.style, head.is_expanded = "plain", step.id == self._unfolded
        if not head.is_expanded:
            return Group("course-step", [head])
        fields = Group("step-fields", self._fields(index, assignment))
        body = Group("step-body", [Picture(_last_thumbnail(step.link)), fields])
        return Group("course-step", [head, body])

    def _fields(self, index: int, assignment: Assignment) -> list[Block]:
        editor, step, language = self._editor, assignment.step, self.outbox.language

        def change(field: str) -> Action:
            return action(editor.change_step, step=step.id, field=field, value="")

        def mover(name: str, by: int) -> Button:
            move = action(editor.move_step, step=step.id, by=by)
            can_move = 0 <= index + by < len(self._assignments)
            return Button(Message(f"course.{name}"), move, f"step-{name}", is_enabled=can_move)

        show = Button(Message("course.open_view"), action(self.open_view, step=step.id))
        if not is_own(self._place):
            return [Prose(with_code_spans(step.note, language)), Row([show])]
        take = Button(
            Message("course.take_view"), action(self.take_view, step=step.id), "take-view"
        )
        take.confirm = Message("course.take.confirm")
        remove = Button(
            Message("shelf.remove"), action(editor.remove_step, step=step.id), "step-remove"
        )
        remove.confirm = Message("course.remove.confirm")
        drafts, keep = editor.drafts(step.id), editor.keep_draft.__name__
        typed = drafts.get(QUESTION, question_as_typed(step, language))
        question = TextArea(
            QUESTION, Message("course.question.how"), typed, change(QUESTION), True, keep
        )
        return [
            *step_controls(assignment, drafts, language, change, keep),
            Fold(Message("course.question.edit" if typed else "course.question.add"), [question]),
            Group("drafts", editor.said_of_drafts(step)),
            Row([mover("earlier", -1), mover("later", 1), show, take, remove]),
        ]
