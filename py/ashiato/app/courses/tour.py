"""A course on show, one step at a time. A visit and a review are the two sorts."""

from collections.abc import Iterable
from typing import Any

from ashiato.app.courses.classroom import Classroom
from ashiato.app.courses.step_workspace import StepWorkspace
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import CourseBar
from ashiato.core.errors import InputError
from ashiato.core.links import format_link, parse_link
from ashiato.core.messages import Message
from ashiato.courses.assignment import Assignment, Submission, assignments_of
from ashiato.courses.course import Course, in_language, with_code_spans
from ashiato.courses.course_links import course_link
from ashiato.links import STEP_KEY


class Tour:
    workspace: StepWorkspace[Any]
    index: int

    def __init__(self, room: Classroom, place: str) -> None:
        self.room, self.place = room, place
        self._take(room.shelf[place])

    def _take(self, course: Course) -> None:
        if not course.steps:
            raise InputError("course_empty")
        self.course = course
        self.assignments = assignments_of(course, self.room.specs)
        self._link = course_link(course)

    def _workspace_for(self, assignment: Assignment) -> StepWorkspace[Any]:
        raise NotImplementedError

    def follow(self) -> bool:
        """Catch up with the records. Returns whether there is still something to show."""
        raise NotImplementedError

    def listeners(self) -> Iterable[object]:
        return [self]

    @property
    def assignment(self) -> Assignment:
        return self.assignments[self.course.steps[self.index].id]

    @property
    def is_at_the_end(self) -> bool:
        return self.index == len(self.course.steps) - 1

    @property
    def link(self) -> str:
        return format_link(self._link._replace(view={STEP_KEY: str(self.index)}))

    def is_linked_by(self, link: str) -> bool:
        return parse_link(link)._replace(view={}) == self._link

    @callback
    def go_to_step(self, index: int) -> None:
        index = max(0, min(index, len(self.course.steps) - 1))
        self.workspace = self._workspace_for(self.assignments[self.course.steps[index].id])
        self.workspace.document.is_locked = self.room.is_embedded
        self.index, self._last_check = index, self.workspace.document.program.checked

    def note_work(self) -> None:
        checked = self.workspace.document.program.checked
        if checked and checked is not self._last_check:
            self._last_check = checked
            submission = Submission(checked.task, checked.source.text, checked.source.language.key)
            self.room.verdicts.keep(submission, checked.result.mark)

    def bar(self, language: str) -> CourseBar:
        note = self.assignment.step.note
        last = "finish" if any(step.asks_something for step in self.course.steps) else "close"
        return CourseBar(
            title=in_language(self.course.title, language),
            number=self.index + 1,
            count=len(self.course.steps),
            note=[] if self.workspace.is_covered else with_code_spans(note, language),
            status="",
            buttons=[],
            onward=Message(f"course.{last}" if self.is_at_the_end else "course.next"),
        )
