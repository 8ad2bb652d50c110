"""What is said of a check."""

from ashiato.app.code.check import Check
from ashiato.app.protocol.blocks import Headline, Hint, Lines, Note
from ashiato.app.protocol.controls import Row
from ashiato.app.protocol.sections import Verdict
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.programs.checking.checker import CheckResult
from ashiato.programs.checking.trials import Trial

_SHOWN_LINES, _SHOWN_CHARACTERS = 200, 300


def progress_of(check: Check) -> Verdict:
    checker = check.checker
    if check.preparing:
        return Verdict([Note(check.preparing)])
    code = "check.cutting" if checker.is_cutting else "check.trying"
    return Verdict([Note(Message(code, count=checker.tried))])


def verdict_of(
    result: CheckResult | None, failed: Trial | None, buttons: list[Block], more: list[Block]
) -> Verdict:
    """There is no ``result`` once the program has changed."""
    blocks: list[Block] = [Hint(Message("check.earlier"))]
    if result:
        headline, *remarks = result.headlines()
        blocks = [Headline(headline), *map(Note, remarks)]
    blocks += [comparison(failed)] if failed else []
    return Verdict([*blocks, *[Row(buttons)] * bool(buttons), *more], result and not result.failed)


def comparison(failed: Trial, with_input: bool = False) -> Row:
    def lines(name: str, text: str) -> Lines:
        shown = [line[:_SHOWN_CHARACTERS] for line in text.split("\n")[:_SHOWN_LINES]]
        return Lines(Message(f"check.{name}"), shown, "")

    given = [lines("input", failed.given.shown.rstrip())] * with_input
    if failed.error:
        return Row([*given, lines("crash", failed.error)])
    return Row([*given, lines("expected", failed.expected), lines("got", failed.got)])
