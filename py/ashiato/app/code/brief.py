"""Beside the editor: the task with its example and hints, the input, and other programs."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ashiato.app.code.program import KeptProgram
from ashiato.app.protocol.blocks import Hint, Lines, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Fold, Option, Row, Select, TextArea, options
from ashiato.app.protocol.shape import Block
from ashiato.core.limits import check_program_size
from ashiato.core.messages import Message
from ashiato.core.text import clean_text
from ashiato.links import Script
from ashiato.programs.checking.exercises import EXERCISES, LISTINGS, Listing
from ashiato.programs.tasks import TASKS, board_in, give, is_usual_input

if TYPE_CHECKING:
    from ashiato.app.code.activity import Coding

HINTS = 3
_FIRST = "first"
_MOST_ON_PAPER = 40


class Brief:
    def __init__(self, activity: "Coding[Any, Any]") -> None:
        self._activity = activity
        self._workspace, self._program = activity.workspace, activity.program
        self._tasks = TASKS[activity.facts.spec.kind]
        self._exercise = EXERCISES[activity.task()]
        self._example = self._exercise.puzzle_of(self._exercise.example)
        self._example_input = give(self._example, activity.task()).shown
        self._example_output = self._exercise.answer(self._example)

    @callback
    def choose_task(self, value: str) -> None:
        """A program that the user has not touched gives way to the new task's starter."""
        if value in self._tasks and self._program.script.text in self._our_programs:
            self._begin(value, "starter")
        else:
            self._workspace.change_setting("task", value)

    @cached_property
    def _our_programs(self) -> list[str]:
        listings = (EXERCISES[task].listing(each) for task in self._tasks for each in LISTINGS)
        return [self._program.first, *listings]

    @callback
    def open_listing(self, which: Listing) -> None:
        self._begin(self._exercise.task, which)

    def _begin(self, task: str, which: Listing) -> None:
        """On the task's own board, if the statement does not allow the one on show."""
        self._workspace.end_loan()
        exercise, contents = EXERCISES[task], self._workspace.document.contents
        if not exercise.can_take(contents.puzzle):
            board = exercise.puzzle_of(exercise.board or exercise.example)
            contents = contents._replace(puzzle=board, title="", input="")
        if "task" in self._workspace.spec.settings:
            contents = contents._replace(settings={**contents.settings, "task": task})
        self._workspace.open(contents._replace(step=None, script=Script(exercise.listing(which))))
        self._workspace.tell_way_back()

    @callback
    def show_hint(self) -> None:
        self._program.hints[self._exercise.task] += 1
        self._workspace.count_hint()

    @callback
    def bring_back(self, value: str) -> None:
        if value == _FIRST:
            self._workspace.open_program(Script(self._program.first))
        elif kept := self._program.others().get(value):
            self._workspace.open_program(kept.script)

    def _others(self) -> dict[str, KeptProgram]:
        """Less ours, which have buttons of their own."""
        others = self._program.others()
        return {
            name: kept
            for name, kept in others.items()
            if kept.script.text not in self._our_programs
        }

    @callback
    def type_input(self, value: str) -> None:
        typed, activity = clean_text(value), self._activity
        check_program_size(len(typed.encode()))
        puzzle = board_in(typed, activity.facts.spec) if typed.strip() else activity.puzzle
        if puzzle is None:
            self._workspace.outbox.tell(Message("code.input.unread"), can_undo=True)
        is_own = typed.strip() and not (puzzle and is_usual_input(typed, puzzle, activity.task()))
        self._workspace.edit_with_input(puzzle or activity.puzzle, typed if is_own else "")

    @property
    def _is_first(self) -> bool:
        """The first program comes with an invitation of its own, in place of the task."""
        return self._program.script.text == self._program.first

    def blocks(self) -> list[Block]:
        task, is_first = self._exercise.task, self._is_first
        choose, choices = action(self.choose_task, value=""), options(self._tasks, "code.task")
        is_free = not self._workspace.is_assigned
        blocks: list[Block] = [
            self._activity.about() if is_first else Hint(Message(f"task.{task}")),
            Fold(Message("task.statement"), self._statement()),
            Fold(Message("task.hints" if is_free else "task.hints_only"), self._hints()),
            Fold(Message("code.input"), self._input()),
        ]
        if is_free and len(choices) > 1:
            blocks.insert(0, Select("task", Message("code.task"), task, choose, choices))
        if is_free:
            blocks.append(Fold(Message("task.other_languages"), self._other_languages()))
        if (others := self._others()) or (is_free and not is_first):
            blocks.append(self._other_programs(others))
        return blocks

    def starter(self) -> Script:
        return Script(self._exercise.listing("starter"))

    def on_paper(self) -> list[tuple[Message, str]]:
        """The output for the board on show, if that fits in a blank."""
        board = self._activity.puzzle
        printed = self._exercise.answer(board).strip() if self._exercise.can_take(board) else ""
        return [(Message("task.on_paper"), printed)] if 0 < len(printed) <= _MOST_ON_PAPER else []

    def _statement(self) -> list[Block]:
        task = self._exercise.task
        starter = action(self.open_listing, which="starter")
        return [
            *[Note(Message(f"task.{task}"))] * self._is_first,
            Note(Message(f"task.{task}.form")),
            Row(
                [
                    Lines(Message("check.input"), self._example_input.splitlines(), ""),
                    Lines(Message("code.output"), self._example_output.splitlines(), ""),
                ]
            ),
            Row([Button(Message("task.starter"), starter, "starter")]),
        ]

    def _hints(self) -> list[Block]:
        task = self._exercise.task
        count = min(self._program.hints[task], HINTS)
        hints = [Note(Message(f"task.{task}.hint_{number + 1}")) for number in range(count)]
        more = Button(
            Message("task.hint", number=min(count + 1, HINTS), count=HINTS),
            action(self.show_hint),
            "hint",
            is_enabled=count < HINTS,
        )
        model = Button(Message("task.model"), action(self.open_listing, which="model"), "model")
        return [*hints, Row([more] if self._workspace.is_assigned else [more, model])]

    def _input(self) -> list[Block]:
        given = self._activity.given
        if isinstance(given, Message):
            return [Hint(given)]
        label = next(iter(given.files), None) or Message("code.input.standard")
        area = TextArea("input", label, given.shown, action(self.type_input, value=""))
        return [area, *self._activity.notes_on_input()]

    def _other_languages(self) -> list[Block]:
        said: list[Block] = [Note(Message("task.command", task=self._exercise.task))]
        if "printed" in self._workspace.parts.activities:
            paste = action(self._workspace.choose_activity, value="printed")
            said.append(Row([Button(Message("task.paste"), paste, "paste-output")]))
        return said

    def _other_programs(self, others: dict[str, KeptProgram]) -> Select:
        label = Message("code.others")
        choices = [Option("", label)]
        if not self._workspace.is_assigned:
            choices.append(Option(_FIRST, Message("code.others.first")))
        lines = {name: _written_lines(kept.script.text) for name, kept in others.items()}
        seen = Counter(line for each in lines.values() for line in set(each))
        for name, kept in sorted(others.items(), key=lambda pair: not pair[1].is_own):
            # Programs for one task begin alike, so each goes by its least common line.
            telling = min(lines[name], key=seen.__getitem__, default="")
            code = "code.others.own" if kept.is_own else "code.others.opened"
            choices.append(Option(name, Message(code, line=telling[:40], count=len(lines[name]))))
        bring_back = action(self.bring_back, value="")
        return Select("other-programs", label, "", bring_back, choices, shows_label=False)


def _written_lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.split("\n"))))
