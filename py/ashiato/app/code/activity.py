"""What Code is for every puzzle: a program, its run on the board, and its check.

The page runs the program in its box (static/js/code/box.js) when the section ``run`` asks for it,
and passes on what comes out.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any, TypeVar

from ashiato.app.activity import Activity, F
from ashiato.app.code.box_relay import BoxRelay
from ashiato.app.code.brief import Brief
from ashiato.app.code.check import Check
from ashiato.app.code.intake import Intake, Study
from ashiato.app.code.program import Checked
from ashiato.app.code.report import Report
from ashiato.app.code.run import LiveRun
from ashiato.app.code.verdict import progress_of, verdict_of
from ashiato.app.player import Player
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Row
from ashiato.app.protocol.sections import (
    Console,
    Editor,
    File,
    Scene,
    Sections,
    Verdict,
)
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import InputError
from ashiato.core.files.text import clean_text
from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Future, Job
from ashiato.core.limits import check_program_size
from ashiato.core.messages import Message
from ashiato.core.spec import CODE, Exercise, P
from ashiato.links import Contents
from ashiato.programs.checking.checker import CheckResult
from ashiato.programs.drawing.readings import Habits
from ashiato.programs.runs.inputs import Given
from ashiato.programs.tasks.ours import TASKS

S = TypeVar("S", bound=Scene)


class Coding(Activity[P, F]):
    name = "code"
    verb = CODE
    needs_whole_puzzle = False

    def begin(self) -> None:
        self.program = self.workspace.document.program
        self.task = TASKS[self.facts.spec.program_task(self.puzzle, self.settings)]
        self._brief = Brief(self.workspace, self.task, self.puzzle)
        self.current: LiveRun | None = None
        self._study: Study | None = None
        self._first_step: int | None = None

    def when_shown(self) -> None:
        if self._check:
            self._check.when_done = self._take_result
        if self.program.is_live:
            self._start_run()

    @property
    def _check(self) -> Check | None:
        return self.program.check

    @property
    def _work(self) -> list[Check | Intake]:
        return list(filter(None, [self._check, self._study, self.current]))

    def waits_for(self) -> Iterator[Future[Any]]:
        for work in self._work:
            yield from work.futures()

    def listeners(self) -> Iterable[object]:
        step_panel = self.current and self.current.step_panel
        return *super().listeners(), BoxRelay(self._in_the_box), self._brief, step_panel

    @cached_property
    def _usual_input(self) -> Given | Message:
        try:
            return self.task.form.write(self.puzzle)
        except InputError as error:
            return error.message

    @property
    def given(self) -> Given | Message:
        """The program's input, or why this board cannot be one."""
        usual, typed = self._usual_input, self.workspace.document.contents.input
        return usual.with_input(typed) if typed and not isinstance(usual, Message) else usual

    # The program.

    @callback
    def edit_program(self, text: str, edition: str) -> None:
        """``edition`` is that of the text which was typed into. It may have been replaced since."""
        if edition == self._edition:
            text = clean_text(text)
            check_program_size(len(text.encode()))
            self.program.edit(self.program.script._replace(text=text))
            self._first_step = None

    @property
    def _edition(self) -> str:
        return str(self.program.edition)

    @callback
    def save_program(self) -> None:
        language, text = self.program.language, self.program.script.text
        name = self.facts.spec.kind + language.suffix
        self.workspace.outbox.hand_over(File(name, language.media_type, language.for_saving(text)))

    # Running it.

    @callback
    def run_program(self) -> None:
        if isinstance(self.given, Message):
            self.workspace.outbox.tell(self.given, is_error=True)
        self.program.is_live, self.program.check = True, None
        self.workspace.pointer.put_down_tool()
        self.workspace.agenda.go_on()
        self._start_run()

    def _start_run(self) -> None:
        self.player = self.current = self._study = None
        if isinstance(self.given, Message):
            return
        source, telling = self.program.script.text, self.task.telling
        studied, habits = self.program.habits
        if not (telling and self.workspace.document.contents.is_lent):
            habits = {}
        elif studied != (self.task.name, source):
            take = partial(self._take_habits, (self.task.name, source))
            self._study = Study(source, self.task.form.write(telling), take)
            return
        outbox, take_player = self.workspace.outbox, self._take_player
        self.current = LiveRun(self.program, self.puzzle, self.given, habits, outbox, take_player)
        self.current.first_step, self._first_step = self._first_step, None

    def _take_habits(self, studied: object, habits: Habits) -> None:
        self.program.habits = studied, habits
        self._start_run()

    def _take_player(self, player: Player[Any]) -> None:
        self.player = player
        player.on_move.append(self.workspace.pointer.put_down_tool)

    @property
    def _in_the_box(self) -> Check | Intake | None:
        return next((each for each in self._work if each.is_in_the_box), None)

    @callback
    def stop_program(self) -> None:
        self.program.check = self._study = None
        if self.current and self.current.is_in_the_box:
            self.program.is_live = False
            self.current.cut_off("Interrupted")

    def stop(self) -> None:
        self.stop_program()

    # Checking it.

    @callback
    def check_program(self) -> None:
        self.workspace.agenda.go_on()
        self.stop_program()
        self.program.checked = None
        self.program.check = Check(
            self.task, self.program.script.text, self.program.language, self._take_result
        )

    def _take_result(self, result: CheckResult) -> None:
        check, self.program.check = self._check, None
        assert check
        self.program.checked = Checked(check.task.name, check.source, result)
        if result.failed and result.failed.is_about_the_board:
            self.show_failure()
        elif result.failed or (self.current and self.current.source != check.source):
            self.run_program()

    @callback
    def show_failure(self) -> None:
        if (checked := self.program.checked) and checked.result.failed:
            # Left to the board, the task could change with it.
            task = {"task": checked.task} if "task" in self.uses else {}
            settings = {**self.workspace.document.contents.settings, **task}
            self.program.is_live = True
            self.workspace.pointer.put_down_tool()
            self.workspace.lend(Contents(checked.result.failed.puzzle, self.name, settings))

    @property
    def _is_checking(self) -> bool:
        return self._check is not None and not self._check.is_over

    # Looking at the run.

    def go_to(self, step: int, track: str) -> None:
        self._first_step = step
        if self.current:
            self.current.first_step = step

    def tap(self, point: Point) -> None:
        if self.current:
            self.current.go_to_change_of(cell_at(self.puzzle, point))

    # The sections.

    def add_sections(self, sections: Sections) -> None:
        sections.editor = Editor(
            self.program.number, self.program.script.text, self._edition, self.program.language.name
        )
        sections.run = BoxRelay(self._in_the_box).request(self._edition)
        sections.console = Report(self.current).console() if self.current else Console()
        sections.console.is_running |= self._is_checking or self._study is not None
        sections.verdict = self._verdict()

    def _verdict(self) -> Verdict | None:
        checked, source = self.program.checked, self.program.script.text
        if self._check and self._is_checking:
            return progress_of(self._check)
        ways_back = self._brief.ways_back()
        if checked is None or checked.task != self.task.name:
            return Verdict([Row(ways_back)]) if ways_back else None
        show = action(self.show_failure)
        return verdict_of(checked, source, self.puzzle, self.player is not None, show, ways_back)

    def answer(self) -> list[Message]:
        if isinstance(self.given, Message):
            return [Message("code.answer.no_input"), self.given]
        if self.current:
            return Report(self.current).answer()
        return [Message("code.answer.running" if self.program.is_live else "code.answer.ready")]

    def details(self) -> list[Block]:
        return Report(self.current).details() if self.current else []

    def panel(self) -> list[Block]:
        return self.current.panel() if self.current else []

    def with_run(self, scene: S) -> S:
        if self.current:
            self.current.draw_on(scene)
        return scene

    def options(self) -> list[Block]:
        return self._brief.blocks(self.about(), self.given, self.notes_on_input())

    def as_a_task(self, contents: Contents[P]) -> Contents[P]:
        """For a course. Our first program is a solution, so the starter takes its place."""
        if "task" in self.uses:
            contents = contents._replace(settings={**contents.settings, "task": self.task.name})
        if self.program.script.text == self.program.first:
            return contents._replace(script=self._brief.starter(), step=None)
        return contents

    def on_paper(self, language: str) -> Job[Exercise[P]]:
        questions = yield from self._brief.on_paper()
        return (yield from self.asked_on_paper([self.task.statement.summary], questions, language))

    def notes_on_input(self) -> list[Block]:
        return []
