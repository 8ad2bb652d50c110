"""The workspace of one step. The user's own puzzles and programs are not in it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

from ashiato.app.activity import Activity
from ashiato.app.code.program import Checked
from ashiato.app.library.bookmarks import Bookmarks
from ashiato.app.library.records import Records
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.blocks import Group
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, TextArea
from ashiato.app.protocol.sections import Scene
from ashiato.app.protocol.shape import Block
from ashiato.app.workspace import Workspace
from ashiato.core.geometry import Point
from ashiato.core.jobs import Future
from ashiato.core.messages import Message
from ashiato.core.spec import CODE, TRY, P, Spec
from ashiato.courses.course import Step, in_language, with_code_spans
from ashiato.courses.result import MOST_MOVES, MOST_TRIES, Attempt, checked_answer
from ashiato.courses.rules import Mark
from ashiato.links import Contents, Script


class Prompt(Protocol):
    """Something to be answered before the step is shown."""

    def question(self) -> Message: ...

    def blocks(self) -> list[Block]: ...


class StepWorkspace(Workspace[P]):
    marking: Callable[[], Future[list[Mark]]] | None = None
    """It may need a long search, so it comes after the step's own work, and Cancel stops it."""

    def __init__(
        self,
        spec: Spec[P],
        outbox: Outbox,
        step: Step,
        contents: Contents[P],
        attempt: Attempt,
        prompt: Prompt | None = None,
        replaced_programs: Sequence[Script] = (),
    ) -> None:
        self.step, self.attempt, self.prompt = step, attempt, prompt
        self.is_assigned = step.is_task
        self._given = contents.script or Script("")
        self._last_check: Checked | None = None
        scratch = Records()
        super().__init__(spec, outbox, scratch, Bookmarks(scratch), contents._replace(script=None))
        program = self.document.program
        for script in replaced_programs:
            program.replace(script, is_own=True)
        own = Script(attempt.program or "", language=attempt.language)
        if attempt.program is not None and not self._is_given(own):
            program.replace(own, is_own=True)
        elif contents.script or step.is_task:
            program.replace(self._given)
        self._restart()

    def _is_given(self, script: Script) -> bool:
        return (script.text, script.language) == (self._given.text, self._given.language)

    @property
    def is_covered(self) -> bool:
        return bool(self.prompt or (self.step.question and self.attempt.choice is None))

    @property
    def _chosen(self) -> type[Activity[P, Any]]:
        return _Cover if self.is_covered else super()._chosen

    def _waits_for(self) -> Iterator[Future[Any]]:
        yield from super()._waits_for()
        if self.marking:
            yield self.marking()

    @callback
    def reply(self, index: int) -> None:
        question = None if self.prompt else self.step.question
        if question and self.is_covered and 0 <= index < len(question.choices):
            self.attempt = self.attempt._replace(choice=index)
            self._restart()

    @callback
    def write_answer(self, value: str) -> None:
        if self.step.is_written and not self.is_covered:
            self.attempt = self.attempt._replace(written=checked_answer(value))

    def answer_field(self) -> list[Block]:
        if self.is_covered or not self.step.is_written:
            return []
        write, label = action(self.write_answer, value=""), Message("quiz.your_answer")
        return [TextArea("written", label, self.attempt.written, write, is_prose=True, rows=2)]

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
        """Bring ``attempt`` up to date. It is the course that keeps it."""
        attempt, activity, program = self.attempt, self._settled, self.document.program
        self._stored.records.take_writes()  # They are for no storage.
        if activity.verb == CODE:
            is_checked = program.checked is not None and program.checked is not self._last_check
            self._last_check = program.checked
            if is_checked or attempt.program is not None or not self._is_given(program.script):
                text, _, language = program.script
                checks = attempt.checks + is_checked
                self.attempt = attempt._replace(program=text, language=language, checks=checks)
        elif self.is_assigned and not self.is_covered:
            moves = tuple(activity.progress()[:MOST_MOVES])
            if moves or attempt.tries:
                self.attempt = attempt._replace(tries=(*attempt.tries[:-1], moves))


class _Cover(Activity[Any, Any]):
    """The bare board, under the prompt or the step's question."""

    name = "cover"
    verb = TRY
    needs_whole_puzzle = False
    workspace: StepWorkspace[Any]

    def begin(self) -> None:
        parts, contents = self.workspace.parts, self.workspace.document.contents
        self._bare = parts.bare(self.workspace, self.facts, self.settings)
        self._bare.look_like(parts.activities[contents.activity])

    def answer(self) -> list[Message]:
        prompt, question = self.workspace.prompt, self.workspace.step.question
        if prompt or not question:
            return [prompt.question()] if prompt else []
        text = "".join(with_code_spans(question.text, self.workspace.outbox.language))
        return [Message("as_written", text=text)]

    def panel(self) -> list[Block]:
        workspace, prompt = self.workspace, self.workspace.prompt
        if prompt or not workspace.step.question:
            return prompt.blocks() if prompt else []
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
