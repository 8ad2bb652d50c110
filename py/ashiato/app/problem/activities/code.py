"""The learner's own program, on their own problem."""

from dataclasses import replace
from typing import cast

from ashiato.app.activity import Facts
from ashiato.app.code.activity import Coding
from ashiato.app.code.verdict import comparison
from ashiato.app.problem.activities.base import ProblemActivity, ProblemScene
from ashiato.app.problem.brief import ProblemBrief
from ashiato.app.problem.tools import ProblemTools
from ashiato.app.protocol.blocks import Group, Hint, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.settings import OFF, ON
from ashiato.core.spec import Exercise
from ashiato.links import Contents
from ashiato.problem.forms.literals import literal_text
from ashiato.problem.model import Problem
from ashiato.problem.promises import choice_of
from ashiato.problem.task import task_of, telling_input
from ashiato.programs.checking.checker import CheckResult, Doubt
from ashiato.programs.checking.trials import Trial
from ashiato.programs.runs.inputs import Given
from ashiato.programs.tasks.task import Task

_MOST_UNCLEAR_CELLS = 50


class ProblemCode(Coding[Problem, Facts[Problem]], ProblemActivity):
    brief_type = ProblemBrief

    def find_task(self) -> Task:
        task = task_of(self.puzzle)
        return task if self._is_open_to_change else task._replace(doubts={})

    @property
    def _is_open_to_change(self) -> bool:
        return not (self.workspace.is_assigned or self.workspace.document.is_locked)

    @property
    def _tools(self) -> ProblemTools:
        return cast(ProblemTools, self.workspace.tools)

    # A board that is written in the program. Each of the two follows an edit of the other.

    def when_shown(self) -> None:
        in_program, on_board = self._literal_in_program(), self.puzzle.literal
        if in_program and on_board and self.program.in_step == (self.program.edition, in_program):
            script = self.program.script
            self.program.edit(script._replace(text=script.text.replace(in_program, on_board, 1)))
        if not self._follow_program():
            super().when_shown()

    @callback
    def edit_program(self, text: str, edition: str) -> None:
        super().edit_program(text, edition)
        if self._literal_in_program() != self.puzzle.literal:
            self.program.is_live, self.program.in_step = False, None
            self._follow_program()

    def _literal_in_program(self) -> str:
        source = self.program.script.text
        return "" if self.program.language.reads_input(source) else literal_text(source)

    def _follow_program(self) -> bool:
        """Returns whether the board had to change."""
        literal = self._literal_in_program()
        if literal != self.puzzle.literal:
            self.workspace.amend(replace(self.puzzle, literal=literal))
            return True
        self.program.in_step = self.program.edition, literal
        return False

    @property
    def has_its_own_board(self) -> bool:
        return bool(self.puzzle.literal) or super().has_its_own_board

    def telling_input(self) -> Given | None:
        is_unclear = self.puzzle.width * self.puzzle.height <= _MOST_UNCLEAR_CELLS
        return telling_input(self.puzzle) if is_unclear and not self.puzzle.literal else None

    # The verdict.

    def show_trial(self, trial: Trial) -> None:
        """It is no loan, whose end would take back any corrections that were made meanwhile."""
        with self.workspace.document.unlocked():
            self.workspace.edit(self.puzzle.with_input(trial.given.text))
        if self.workspace.activity is self:
            self.run_program()

    def more_on(self, result: CheckResult) -> list[Block]:
        blocks: list[Block] = list(map(Hint, self.task.notes)) if self._is_open_to_change else []
        if result.doubt:
            return [*blocks, *self._question_about(result.doubt)]
        return blocks

    def buttons_for(self, failed: Trial) -> list[Block]:
        is_a_sample = any(failed.given.text == sample.input for sample in self.puzzle.samples)
        if is_a_sample or not self._is_open_to_change:
            return []
        label, tip = Message("problem.set_aside"), Message("problem.set_aside.tip")
        return [Button(label, action(self.set_aside, text=failed.given.text), "set-aside", tip=tip)]

    def _question_about(self, doubt: Doubt) -> list[Block]:
        def reply(name: str, is_kept: str) -> Button:
            answer = action(self.settle_doubt, promise=doubt.promise, is_kept=is_kept)
            return Button(Message(f"problem.doubt.{name}"), answer, f"doubt-{name}")

        said = [Note(doubt.question), Hint(Message("problem.doubt.about"))]
        shown = comparison(doubt.trial, with_input=True)
        return [Group("doubt", [*said, shown, Row([reply("yes", OFF), reply("no", ON)])])]

    @callback
    def set_aside(self, text: str) -> None:
        self._tools.set_aside(text)
        self._check_again()

    @callback
    def settle_doubt(self, promise: str, is_kept: str) -> None:
        self._tools.correct_problem(choice_of(promise), is_kept)
        self._check_again()

    def _check_again(self) -> None:
        """The edit has put another activity in this one's place."""
        cast(ProblemCode, self.workspace.activity).check_program()

    # The sections.

    def answer(self) -> list[Message]:
        problem = self.puzzle
        if not (self.current or self.program.is_live or problem.text.strip()):
            return [Message("problem.answer.empty")]
        sample = problem.samples[problem.sample]
        is_short = sample.input == problem.text and len(sample.output.split()) == 1
        expected = [Message("problem.answer.expected", text=sample.output.strip())] * is_short
        return super().answer() + (expected if self.current else [])

    def why_not_drawn(self) -> Message:
        shown = self.puzzle.shown
        if shown and not shown.is_alone:
            return Message("problem.not_drawn.several")
        return super().why_not_drawn()

    def details(self) -> list[Block]:
        shown, blocks = self.puzzle.shown, super().details()
        if shown and not shown.is_alone:
            alone = action(self._tools.show_first_board)
            blocks.append(Row([Button(Message("problem.first_board"), alone, "first-board")]))
        return blocks

    def scene(self) -> ProblemScene:
        scene = self.with_run(super().scene())
        if tiles := self.tiles_on_show():
            scene.symbols = "\t".join(tiles)
        if scene.overlay:
            scene.overlay.occupied = [*scene.marks, *scene.points]
        return scene

    def as_a_task(self, contents: Contents[Problem]) -> Contents[Problem]:
        """Students begin from the starter, and never from what the teacher was trying out."""
        problem = replace(self.puzzle, input="")
        if problem.literal:
            return contents
        return contents._replace(puzzle=problem, script=self._brief.starter(), step=None)

    def on_paper(self, language: str) -> Job[Exercise[Problem]]:
        return ProblemActivity.on_paper(self, language)
