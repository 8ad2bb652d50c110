"""What is said of a check."""

from typing import TYPE_CHECKING, Any

from ashiato.app.code.check import Check
from ashiato.app.protocol.blocks import Headline, Hint, Lines, Note
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.sections import Verdict
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.programs.checking.trials import Trial

if TYPE_CHECKING:
    from ashiato.app.code.activity import Coding

_SHOWN_LINES, _SHOWN_CHARACTERS = 200, 300


def progress_of(check: Check) -> Verdict:
    checker = check.checker
    if not check.has_begun:
        return Verdict([Note(Message("code.answer.starting"))])
    code = "check.cutting" if checker.is_cutting else "check.trying"
    return Verdict([Note(Message(code, count=checker.tried))])


def last_verdict(activity: "Coding[Any, Any]") -> Verdict | None:
    """That of an earlier text stays in view, since it is what the user is mending."""
    checked = activity.program.checked
    if checked is None or checked.task != activity.task():
        return None
    failed = checked.result.failed
    is_present = checked.source == activity.program.script.text
    is_on_show = failed is not None and failed.puzzle == activity.puzzle
    if not (is_present or is_on_show):
        return None

    headline, *remarks = checked.result.headlines()
    blocks: list[Block] = [Headline(headline), *map(Note, remarks)]
    if not is_present:
        blocks = [Hint(Message("check.earlier"))]
    buttons: list[Block] = []
    if failed and failed.is_about_the_board:
        blocks.append(_comparison(failed))
        if not is_on_show:
            buttons.append(Button(Message("check.show"), action(activity.show_failure)))
        elif activity.player and is_present:
            buttons.append(Button(Message("check.step"), id="step-through", then="play"))
    if activity.workspace.document.is_on_loan:
        buttons.append(
            Button(Message("check.back"), action(activity.workspace.end_loan), "my-board")
        )
    return Verdict([*blocks, *[Row(buttons)] * bool(buttons)], not failed if is_present else None)


def _comparison(failed: Trial) -> Row:
    def lines(name: str, text: str) -> Lines:
        shown = [line[:_SHOWN_CHARACTERS] for line in text.split("\n")[:_SHOWN_LINES]]
        return Lines(Message(f"check.{name}"), shown, "")

    got = lines("crash", failed.error) if failed.error else lines("got", failed.got)
    return Row([lines("expected", failed.expected), got])
