"""What Code is for every puzzle: a program, its run on the board, and the steps of that run.

The page runs the program in its box (static/js/code/box.js) when the section ``run`` asks for it,
and passes on what comes out. The modules that deal with that are imported late, so that a visitor
who never opens Code does not wait for them.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from ashiato.app.activity import CODE, Activity, F
from ashiato.app.code.program import Script, clean_text
from ashiato.app.protocol.blocks import Hint
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Fold, Option, Select, TextArea
from ashiato.app.protocol.sections import Console, Editor, File, RunRequest, Scene
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import InputError
from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Task
from ashiato.core.limits import MAX_LINE_SECONDS, MAX_RUN_SECONDS, check_program_size
from ashiato.core.messages import Message
from ashiato.core.spec import P

if TYPE_CHECKING:
    from ashiato.app.code.run import Run
    from ashiato.programs.tasks import Given

S = TypeVar("S", bound=Scene)

_STARTER = "starter"
_RUN_NUMBERS = count(1)


class Coding(Activity[P, F]):
    name = "code"
    verb = CODE
    needs_whole_puzzle = False

    def begin(self) -> None:
        self.program = self.workspace.document.program
        self.current: Run | None = None
        self._first_step: int | None = None

    def take_the_stage(self) -> None:
        if self.program.is_live:
            self._start_run()

    def waits_for(self) -> Iterator[Task[Any]]:
        if self.current:
            yield from self.current.tasks()

    def task(self) -> str | None:
        """The one that says what the input looks like, where a puzzle has several."""
        return None

    @cached_property
    def _usual_input(self) -> "Given | Message":
        from ashiato.programs.tasks import give

        try:
            return give(self.puzzle, self.task())
        except InputError as error:
            return error.message

    @property
    def given(self) -> "Given | Message":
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
        return f"{self.facts.spec.kind} {self.program.replacements}"

    @callback
    def bring_back(self, value: str) -> None:
        texts = {str(number): text for number, text in enumerate(self.program.earlier)}
        if text := self.program.starter if value == _STARTER else texts.get(value):
            self.workspace.open_program(Script(text))

    @callback
    def save_program(self) -> None:
        name = f"{self.facts.spec.kind}.py"
        self.workspace.outbox.hand_over(File(name, "text/x-python", self.program.script.text))

    @callback
    def type_input(self, value: str) -> None:
        from ashiato.programs.tasks import board_in, is_usual_input

        typed = clean_text(value)
        check_program_size(len(typed.encode()))
        puzzle = board_in(typed, self.facts.spec) if typed.strip() else self.puzzle
        if puzzle is None:
            self.workspace.outbox.tell(Message("code.input.unread"), can_undo=True)
        is_own = typed.strip() and not (puzzle and is_usual_input(typed, puzzle, self.task()))
        self.workspace.edit_with_input(puzzle or self.puzzle, typed if is_own else "")

    # Running it.

    @callback
    def run_program(self) -> None:
        if isinstance(self.given, Message):
            self.workspace.outbox.tell(self.given, is_error=True)
        self.program.is_live = True
        self.workspace.pointer.put_down_tool()
        self.workspace.agenda.go_on()
        self._start_run()

    def _start_run(self) -> None:
        from ashiato.app.code.run import Run

        if not isinstance(self.given, Message):
            self.player = None
            self.current = Run(next(_RUN_NUMBERS), self, self.given, self._first_step)
            self._first_step = None

    @callback
    def hear_box(self, run: int, batches: list[str], is_first: bool) -> None:
        """A run begins again if the user has been away to another puzzle meanwhile."""
        if self.current and self.current.number == run:
            self.current.hear(batches, is_first)

    @callback
    def end_run(
        self, run: int, cause: Literal["Crashed", "NoBox", "TooSlow", "Stuck", "TooMuchData"]
    ) -> None:
        """The box has no more to say. The cause counts only if the run has not ended properly."""
        if self.current and self.current.number == run:
            self.current.cut_off(cause)

    @callback
    def stop_program(self) -> None:
        if self.current and self.current.is_in_the_box:
            self.program.is_live = False
            self.current.cut_off("Interrupted")

    def stop(self) -> None:
        self.stop_program()

    # Looking at the run.

    def go_to(self, step: int, track: str) -> None:
        self._first_step = step
        if self.current:
            self.current.first_step = step

    def tap(self, point: Point) -> None:
        if self.current:
            self.current.go_to_change_of(cell_at(self.puzzle, point))

    @callback
    def correct(self, name: str, value: str) -> None:
        script = self.program.script
        self.program.edit(script._replace(corrections={**script.corrections, name: value}))
        if self.current:
            self.current.draw()

    @callback
    def step_by_change(self, value: str) -> None:
        self.program.steps_by_change = value == "change"

    # The sections.

    def editor(self) -> Editor:
        return Editor(self.program.script.text, self._edition)

    def run_request(self) -> RunRequest | None:
        run = self.current
        if run is None or not run.is_in_the_box:
            return None
        text, files = run.given.text, run.given.files
        limits = MAX_RUN_SECONDS, MAX_LINE_SECONDS, run.most_characters
        return RunRequest(run.number, self._edition, run.source, text, files, *limits)

    def console(self) -> Console:
        return self.current.report.console() if self.current else Console()

    def answer(self) -> list[Message]:
        if isinstance(self.given, Message):
            return [Message("code.answer.no_input"), self.given]
        if self.current:
            return self.current.report.answer()
        return [Message("code.answer.running" if self.program.is_live else "code.answer.ready")]

    def details(self) -> list[Block]:
        return self.current.report.details() if self.current else []

    def panel(self) -> list[Block]:
        return self.current.panel() if self.current else []

    def with_run(self, scene: S) -> S:
        if self.current:
            self.current.draw_on(scene)
        return scene

    def options(self) -> list[Block]:
        is_starter = self.program.script.text == self.program.starter
        about = self.about() if is_starter else Hint(Message("code.about"))
        return [
            *([about] if self.step is None else []),
            Fold(Message("code.input"), self.input_controls()),
            *([self._other_programs()] if self.program.earlier or not is_starter else []),
        ]

    def input_controls(self) -> list[Block]:
        if isinstance(self.given, Message):
            return []
        label = next(iter(self.given.files), None) or Message("code.input.standard")
        return [TextArea("input", label, self.given.shown, action(self.type_input, value=""))]

    def _other_programs(self) -> Select:
        label = Message("code.others")
        choices = [Option("", label), Option(_STARTER, Message("code.others.starter"))]
        for number, text in enumerate(self.program.earlier):
            lines = text.strip().split("\n")
            name = Message("code.others.earlier", first=lines[0][:30], count=len(lines))
            choices.append(Option(str(number), name))
        bring_back = action(self.bring_back, value="")
        return Select("other-programs", label, "", bring_back, choices, shows_label=False)
