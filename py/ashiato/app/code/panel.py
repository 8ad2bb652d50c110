"""The panel for one step of a run: what is on the board, the calls and the variables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ashiato.app.code.program import HIDDEN, Program
from ashiato.app.protocol.blocks import Chip, Chips, Drawn, Sentence
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Fold, Option, Select, options
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.programs.languages import Language
from ashiato.programs.runs.changes import Ref, Value
from ashiato.programs.runs.machine import Machine

_SHOWN_CALLS, _SHOWN_ITEMS, _SHOWN_VARIABLES = 8, 10, 60


class Drawable(NamedTuple):
    """A variable that could be on the board."""

    name: str
    style: str
    """Empty while it is not."""
    choices: Sequence[Option]
    chosen: str
    shown: Sequence[Block] = ()
    """Its contents, beside the board."""


class StepPanel:
    def __init__(self, program: Program, redraw: Callable[[], None]) -> None:
        self._program, self._redraw = program, redraw

    @callback
    def correct(self, name: str, value: str) -> None:
        script = self._program.script
        self._program.edit(script._replace(corrections={**script.corrections, name: value}))
        self._redraw()

    @callback
    def step_by_change(self, value: str) -> None:
        self._program.steps_by_change = value == "change"

    def blocks(self, machine: Machine, variables: Iterable[Drawable]) -> list[Block]:
        program, language = self._program, self._program.language
        unit = Select(
            "step-by",
            Message("code.step_by"),
            "change" if program.steps_by_change else "line",
            action(self.step_by_change, value=""),
            options(("line", "change"), "code.step_by"),
        )
        drawn: list[Block] = []
        others: list[Block] = []
        for name, style, choices, chosen, shown in variables:
            choices = [*choices, Option(HIDDEN, Message("code.hidden"))]
            label, correct = (
                Message("code.reading", name=name),
                action(self.correct, name=name, value=""),
            )
            select = Select(
                f"reading-{name.replace(' ', '')}", label, chosen, correct, choices, False
            )
            is_listed = style or name in program.script.corrections
            (drawn if is_listed else others).extend([Drawn(name, style, select), *shown])
        return [
            Sentence(_describe_step(machine)),
            unit,
            *drawn,
            *_calls(language, machine),
            _variables(language, machine),
            *([Fold(Message("code.not_drawn"), others)] if others else []),
        ]


def items_of(language: Language, machine: Machine, name: str, container: Value) -> Chips:
    """As the program has them, from the first."""
    contents = machine.contents(container)
    chips = [
        Chip(language.write_value(machine, item, 20)) for item in islice(contents, _SHOWN_ITEMS)
    ]
    return Chips(Message("code.items", name=name), chips, f"{len(contents):,}")


def _describe_step(machine: Machine) -> Message:
    return (
        Message("code.step.line", line=machine.line) if machine.line else Message("code.step.none")
    )


def _calls(language: Language, machine: Machine) -> list[Block]:
    calls = machine.calls[1:]
    chips = [Chip(language.write_call(machine, call)) for call in reversed(calls[-_SHOWN_CALLS:])]
    return [Chips(Message("code.calls"), chips, f"{len(calls):,}")] if calls else []


def _variables(language: Language, machine: Machine) -> Chips:
    """Those of the innermost call come first. Functions and modules are left out."""
    own = machine.calls[-1].names if machine.calls else {}
    names = own | {name: value for name, value in machine.globals.items() if name not in own}
    shown = [name for name in names if names[name] is not ...][:_SHOWN_VARIABLES]
    shown.sort(key=lambda name: isinstance(names[name], Ref))  # The long ones go last.
    chips = [Chip(f"{name} = {language.write_value(machine, names[name], 24)}") for name in shown]
    return Chips(Message("code.variables"), chips, grows=True)
