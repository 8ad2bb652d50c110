"""A course on show: the step, the bar above it, and the work done so far."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from ashiato.app.activity import Mark
from ashiato.app.courses import envelope
from ashiato.app.courses.course import course_link, in_language, with_code_spans
from ashiato.app.courses.result import Attempt, Result, checked_name, identity
from ashiato.app.courses.set_step import Score, SetStep, set_steps
from ashiato.app.courses.shelf import Study
from ashiato.app.courses.step_workspace import StepWorkspace
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import CourseBar
from ashiato.app.protocol.shape import Text
from ashiato.app.sharing.links import STEP_KEY, Contents
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job, Task
from ashiato.core.links import format_link
from ashiato.core.messages import Message

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


class Visit:
    workspace: StepWorkspace[Any]

    def __init__(self, courses: "Courses", place: str, study: Study, index: int) -> None:
        self._courses, self.place, self.study = courses, place, study
        self.course = courses.shelf[place]
        if not self.course.steps:
            raise InputError("course_empty")
        self._steps = set_steps(self.course, courses.specs)
        self._keys = list(self._steps)
        self._link = course_link(self.course)
        self._marking: dict[str, tuple[Attempt, Task[list[Mark]]]] = {}
        self.go_to_step(index)

    @property
    def _key(self) -> str:
        return self._keys[self.study.index]

    @property
    def is_at_the_end(self) -> bool:
        return self.study.index == len(self._keys) - 1

    def _slot(self, key: str) -> str:
        """Work on a board of one's own goes with the name, so a slip in that loses nothing."""
        if not self._steps[key].step.has_own_boards:
            return key
        return f"{key}.{envelope.checksum(identity(self.study.student))}"

    def _attempt(self, key: str) -> Attempt:
        return self.study.attempts.get(self._slot(key), Attempt())

    @callback
    def go_to_step(self, index: int) -> None:
        index = max(0, min(index, len(self._keys) - 1))
        key = self._keys[index]
        step, outbox = self._steps[key], self._courses.outbox
        take_name = self.rename if step.step.has_own_boards and not self.study.student else None
        contents, attempt = self._contents(key), self._attempt(key)
        self.workspace = StepWorkspace(step.spec, outbox, step.step, contents, attempt, take_name)
        self.workspace.marking = partial(self._task, key)
        self.workspace.document.is_locked = self._courses.is_embedded
        self._board = step.board_link(contents)
        self.study.index = index
        self.link = format_link(self._link._replace(view={STEP_KEY: str(index)}))
        self._keep()

    def _contents(self, key: str) -> Contents[Any]:
        return self._steps[key].contents_for(self.study.student)

    def rename(self, typed: str) -> None:
        self.study.student = checked_name(typed)
        self.go_to_step(self.study.index)

    def note_work(self) -> None:
        slot, workspace = self._slot(self._key), self.workspace
        before = self._attempt(self._key)._replace(board=workspace.attempt.board)
        verdict = workspace.verdict()
        if workspace.attempt == before and verdict in (None, self.study.verdicts.get(slot)):
            return
        if verdict is not None:
            self.study.verdicts[slot] = verdict
        elif workspace.attempt.program != before.program:
            self.study.verdicts.pop(slot, None)
        self.study.attempts[slot] = workspace.attempt._replace(board=self._board)
        self._keep()

    def _keep(self) -> None:
        self._courses.shelf.keep_study(self.course, self.study)

    def result(self, language: str) -> Result:
        if not self.study.student:
            raise InputError("name_missing")
        attempts = {key: attempt for key in self._keys if (attempt := self._attempt(key)).board}
        title = in_language(self.course.title, language)
        return Result(self.course.id, title, self.study.student, attempts)

    # Marks.

    def _task(self, key: str) -> Task[list[Mark]]:
        slot, attempt = self._slot(key), self._attempt(key)
        if slot not in self._marking or self._marking[slot][0] != attempt:
            self._marking[slot] = attempt, Task("view", self._marks(key, attempt))
        return self._marking[slot][1]

    def _marks(self, key: str, attempt: Attempt) -> Job[list[Mark]]:
        return (yield from self._steps[key].marks(self._contents(key), attempt))

    def tasks(self) -> Iterator[Task[Any]]:
        return map(self._task, self._keys)

    def _score(self, key: str) -> Score | None:
        marks, verdict = self._task(key).result, self.study.verdicts.get(self._slot(key))
        return None if marks is None else self._steps[key].score(marks, verdict)

    def scores(self) -> Iterator[tuple[int, SetStep, Score]]:
        """Of the marked steps, each with its index, as far as they are worked out."""
        for index, (key, step) in enumerate(self._steps.items()):
            if (score := self._score(key)) and score.marks:
                yield index, step, score

    # The bar.

    def bar(self, language: str) -> CourseBar:
        step = self._steps[self._key].step
        return CourseBar(
            title=in_language(self.course.title, language),
            number=self.study.index + 1,
            count=len(self._keys),
            note=[] if self.workspace.is_covered else with_code_spans(step.note, language),
            status=self._status(language),
            buttons=self._buttons(),
            onward=Message("course.finish" if self.is_at_the_end else "course.next"),
        )

    def _status(self, language: str) -> Text:
        step, score = self._steps[self._key], self._score(self._key)
        question, choice = step.step.question, self.workspace.attempt.choice
        if self.workspace.is_covered:
            return "" if self.workspace.take_name else Message("course.status.covered")
        if question and choice is not None:
            answer = in_language(question.choices[question.right], language).replace("`", "")
            return Message(
                "quiz.right" if choice == question.right else "course.wrong", answer=answer
            )
        if not (score and score.marks):
            return ""
        if step.program_task:
            states = {None: "unchecked", True: "passed", False: "failed"}
            return Message(f"course.status.{states[score.marks[-1]]}")
        if score.answered == len(score.marks):
            return Message("course.status.done", right=score.right, count=len(score.marks))
        if score.answered:
            return Message("course.status.begun", done=score.answered, count=len(score.marks))
        return Message("course.status.to_do")

    def _buttons(self) -> list[Button]:
        if self.workspace.is_assigned or not self.workspace.document.revision:
            return []
        return [Button(Message("course.reset"), action(self.go_to_step, index=self.study.index))]
