"""The panel for one step of a run: what is on the board, the calls and the variables."""

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ashiato.app.code.program import HIDDEN
from ashiato.app.protocol.blocks import Chip, Chips, Drawn, Sentence
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Fold, Option, Select, options
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.programs.playback.machine import Machine
from ashiato.programs.playback.wording import write_call, write_value
from ashiato.programs.recording.changes import Ref, Value

if TYPE_CHECKING:
    from ashiato.app.code.run import Run

_SHOWN_CALLS, _SHOWN_ITEMS, _SHOWN_VARIABLES = 8, 10, 60


class Entry(NamedTuple):
    """A variable that could be on the board."""

    name: str
    style: str
    """Empty while it is not."""
    choices: Sequence[Option]
    chosen: str
    shown: Sequence[Block] = ()
    """Its contents, beside the board."""


def step_panel(run: "Run", machine: Machine) -> list[Block]:
    activity = run.activity
    unit = Select(
        "step-by",
        Message("code.step_by"),
        "change" if activity.program.steps_by_change else "line",
        action(activity.step_by_change, value=""),
        options(("line", "change"), "code.step_by"),
    )
    drawn: list[Block] = []
    others: list[Block] = []
    for name, style, choices, chosen, shown in run.drawing.entries(machine) if run.drawing else ():
        hide = Option(HIDDEN, Message("code.hidden"))
        label, correct = (
            Message("code.reading", name=name),
            action(activity.correct, name=name, value=""),
        )
        select = Select(
            f"reading-{name.replace(' ', '')}", label, chosen, correct, [*choices, hide], False
        )
        is_listed = style or name in activity.program.script.corrections
        (drawn if is_listed else others).extend([Drawn(name, style, select), *shown])
    return [
        Sentence(_describe_step(machine)),
        unit,
        *drawn,
        *_calls(machine),
        _variables(machine),
        *([Fold(Message("code.not_drawn"), others)] if others else []),
    ]


def items_of(machine: Machine, name: str, container: Value) -> Chips:
    """As the program has them, from the first."""
    contents = machine.contents(container)
    chips = [Chip(write_value(machine, item, 20)) for item in islice(contents, _SHOWN_ITEMS)]
    return Chips(Message("code.items", name=name), chips, f"{len(contents):,}")


def _describe_step(machine: Machine) -> Message:
    return (
        Message("code.step.line", line=machine.line) if machine.line else Message("code.step.none")
    )


def _calls(machine: Machine) -> list[Block]:
    calls = machine.calls[1:]
    chips = [Chip(write_call(machine, call)) for call in reversed(calls[-_SHOWN_CALLS:])]
    return [Chips(Message("code.calls"), chips, f"{len(calls):,}")] if calls else []


def _variables(machine: Machine) -> Chips:
    """Those of the innermost call come first. Functions and modules are left out."""
    own = machine.calls[-1].names if machine.calls else {}
    names = own | {name: value for name, value in machine.globals.items() if name not in own}
    shown = [name for name in names if names[name] is not ...][:_SHOWN_VARIABLES]
    shown.sort(key=lambda name: isinstance(names[name], Ref))  # The long ones go last.
    chips = [Chip(f"{name} = {write_value(machine, names[name], 24)}") for name in shown]
    return Chips(Message("code.variables"), chips, grows=True)
