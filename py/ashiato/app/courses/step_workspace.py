"""The workspace of one step. The user's own puzzles and programs are not in it."""

from collections.abc import Callable, Iterator
from typing import Any

from ashiato.app.activity import CODE, TRY, Activity, Mark
from ashiato.app.code.program import Checked, Script
from ashiato.app.courses.course import Step, in_language, with_code_spans
from ashiato.app.courses.result import MOST_MOVES, MOST_TRIES, Attempt
from ashiato.app.library.records import Records
from ashiato.app.library.stored_work import StoredWork
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.blocks import Group, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Field
from ashiato.app.protocol.sections import Scene
from ashiato.app.protocol.shape import Block
from ashiato.app.sharing.links import Contents
from ashiato.app.workspace import Workspace
from ashiato.core.geometry import Point
from ashiato.core.jobs import Task
from ashiato.core.messages import Message
from ashiato.core.spec import P, Spec


class StepWorkspace(Workspace[P]):
    marking: Callable[[], Task[list[Mark]]] | None = None
    """It may need a long search, so it comes after the step's own work, and Cancel stops it."""

    def __init__(
        self,
        spec: Spec[P],
        outbox: Outbox,
        step: Step,
        contents: Contents[P],
        attempt: Attempt,
        take_name: Callable[[str], None] | None = None,
    ) -> None:
        """With ``take_name``, it asks for the student's name before anything else."""
        self.step, self.attempt, self.take_name = step, attempt, take_name
        self.is_assigned = step.is_task
        self._given = contents.script or Script("")
        self._last_check: Checked | None = None
        super().__init__(spec, outbox, StoredWork(Records({})), contents._replace(script=None))
        if contents.script or step.is_task:
            own = self._given if attempt.program is None else Script(attempt.program)
            self.document.program.resume([(own, [])])
        self._restart()

    @property
    def is_covered(self) -> bool:
        return bool(self.take_name or (self.step.question and self.attempt.choice is None))

    @property
    def _chosen(self) -> type[Activity[P, Any]]:
        return _Cover if self.is_covered else super()._chosen

    def _waits_for(self) -> Iterator[Task[Any]]:
        yield from super()._waits_for()
        if self.marking:
            yield self.marking()

    @callback
    def reply(self, index: int) -> None:
        if self.step.question and self.is_covered and 0 <= index < len(self.step.question.choices):
            self.attempt = self.attempt._replace(choice=index)
            self._restart()

    def count_hint(self) -> None:
        self.attempt = self.attempt._replace(hints=self.attempt.hints + 1)

    def _kept_progress(self) -> list[int]:
        return list(self.attempt.tries[-1]) if self.attempt.tries else super()._kept_progress()

    @callback
    def start_again(self) -> None:
        self.store()
        if (tries := self.attempt.tries) and tries[-1]:
            self.attempt = self.attempt._replace(tries=(*tries[: MOST_TRIES - 1], ()))
        super().start_again()

    def store(self) -> None:
        """Into the attempt."""
        attempt, activity, program = self.attempt, self._settled, self.document.program
        if activity.verb == CODE:
            text = None if program.script.text == self._given.text else program.script.text
            is_checked = program.checked is not None and program.checked is not self._last_check
            self._last_check = program.checked
            self.attempt = attempt._replace(program=text, checks=attempt.checks + is_checked)
        elif self.is_assigned and not self.is_covered:
            moves = tuple(activity.progress()[:MOST_MOVES])
            if moves or attempt.tries:
                self.attempt = attempt._replace(tries=(*attempt.tries[:-1], moves))

    def verdict(self) -> Mark:
        """On the program as it now stands."""
        program = self.document.program
        if program.checked is None or program.checked.source != program.script.text:
            return None
        return not program.checked.result.failed

    def rehearse(self, contents: Contents[P], moves: tuple[int, ...]) -> Activity[P, Any]:
        """For marking: the activity as those moves leave it."""
        self.document.contents = contents
        self._settled = self._start(contents.puzzle, self._settled)
        self._settled.resume(list(moves))
        return self._settled


class _Cover(Activity[Any, Any]):
    """The bare board, with the step's question, or the one for the student's name."""

    name = "cover"
    verb = TRY
    needs_whole_puzzle = False
    workspace: StepWorkspace[Any]

    def begin(self) -> None:
        parts, contents = self.workspace.parts, self.workspace.document.contents
        self._bare = parts.bare(self.workspace, self.facts, self.settings)
        self._bare.look_like(parts.activities[contents.activity])

    @callback
    def give_name(self, value: str) -> None:
        if self.workspace.take_name:
            self.workspace.take_name(value)

    def answer(self) -> list[Message]:
        question = self.workspace.step.question
        if self.workspace.take_name or not question:
            return [Message("course.name.ask")]
        text = "".join(with_code_spans(question.text, self.workspace.outbox.language))
        return [Message("as_written", text=text)]

    def panel(self) -> list[Block]:
        workspace = self.workspace
        if workspace.take_name or not workspace.step.question:
            label, send = Message("course.name"), action(self.give_name, value="")
            field = Field("student", label, Message("course.name.start"), send)
            return [field, Note(Message("course.name.why"))]
        language = workspace.outbox.language
        texts = (in_language(each, language) for each in workspace.step.question.choices)
        choices: list[Block] = [
            Button(text.replace("`", ""), action(workspace.reply, index=index))
            for index, text in enumerate(texts)
        ]
        return [Group("choices", choices), *self._bare.givens()]

    def describe(self, point: Point) -> list[Message]:
        return self._bare.describe(point)

    def scene(self) -> Scene:
        return self._bare.scene()

    def picture(self, language: str) -> str:
        return self._bare.picture(language)
