"""What is said of a check."""

from ashiato.app.code.check import Check
from ashiato.app.code.program import Checked
from ashiato.app.protocol.blocks import Headline, Hint, Lines, Note
from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.sections import Verdict
from ashiato.app.protocol.shape import Block
from ashiato.core.geometry import Grid
from ashiato.core.messages import Message
from ashiato.programs.checking.trials import Trial

_SHOWN_LINES, _SHOWN_CHARACTERS = 200, 300


def progress_of(check: Check) -> Verdict:
    checker = check.checker
    if not check.has_begun:
        return Verdict([Note(Message("code.answer.starting"))])
    code = "check.cutting" if checker.is_cutting else "check.trying"
    return Verdict([Note(Message(code, count=checker.tried))])


def verdict_of(
    checked: Checked,
    source: str,
    puzzle: Grid,
    can_step: bool,
    show_failure: Action,
    ways_back: list[Block],
) -> Verdict:
    """That of an earlier text stays in view, since it is what the user is mending.

    ``source`` and ``puzzle`` are on show.
    """
    failed = checked.result.failed
    is_present = checked.source == source
    is_on_show = failed is not None and failed.puzzle == puzzle
    headline, *remarks = checked.result.headlines()
    blocks: list[Block] = [Headline(headline), *map(Note, remarks)]
    if not is_present:
        blocks = [Hint(Message("check.earlier"))]
    buttons: list[Block] = []
    if failed and failed.is_about_the_board and (is_present or is_on_show):
        blocks.append(_comparison(failed))
        if not is_on_show:
            buttons.append(Button(Message("check.show"), show_failure))
        elif can_step and is_present:
            buttons.append(Button(Message("check.step"), id="step-through", then="play"))
    buttons += ways_back
    return Verdict([*blocks, *[Row(buttons)] * bool(buttons)], not failed if is_present else None)


def _comparison(failed: Trial) -> Row:
    def lines(name: str, text: str) -> Lines:
        shown = [line[:_SHOWN_CHARACTERS] for line in text.split("\n")[:_SHOWN_LINES]]
        return Lines(Message(f"check.{name}"), shown, "")

    if failed.error:
        return Row([lines("crash", failed.error)])
    return Row([lines("expected", failed.expected), lines("got", failed.got)])
