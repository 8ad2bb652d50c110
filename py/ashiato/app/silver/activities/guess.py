"""Guess the chance."""

import re
from fractions import Fraction
from typing import Any

from ashiato.app.game import Game
from ashiato.app.protocol.blocks import Headline, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Field
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity, SilverFacts
from ashiato.core.display.numbers import percent, scientific
from ashiato.core.errors import InputError
from ashiato.core.files.text import half_width
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.silver.by_hand import guess_in, is_close
from ashiato.silver.model import Board
from ashiato.silver.reports import describe_task

_GUESS = re.compile(
    r"(?P<percent>[0-9]{0,9}[.,]?[0-9]{1,30})%?|(?P<fraction>[0-9]{1,30}/[1-9][0-9]{0,30})"
)


class Guess(Game[Board, SilverFacts], SilverActivity):
    name = "guess"
    _guess: Fraction | None = None

    @property
    def is_over(self) -> bool:
        return self._guess is not None

    def solving(self) -> list[Future[Any]]:
        return [self.facts.solve]

    @callback
    def guess(self, value: str) -> None:
        match = _GUESS.fullmatch("".join(half_width(value).split()))
        if not match:
            raise InputError("bad_guess")
        if match["fraction"]:
            chance = Fraction(match["fraction"])
        else:
            chance = Fraction(match["percent"].replace(",", ".")) / 100
        if chance > 1:
            raise InputError("bad_guess")
        self._guess = chance

    def progress(self) -> list[int]:
        return [] if self._guess is None else list(self._guess.as_integer_ratio())

    def resume(self, progress: list[int]) -> None:
        self._guess = guess_in(progress)

    def find_hint(self) -> Job[Message]:
        """The tenfold range that the answer lies in."""
        chance = (yield from self.facts.solve.wait()).odds.success
        high = Fraction(1)
        while 0 < chance < high / 10:
            high /= 10
        low = high / 10 if chance else Fraction(0)
        return Message("silver.play.hint", low=percent(low), high=percent(high))

    def answer(self) -> list[Message]:
        return super().answer() if self.shows_answer else [Message("silver.play.ask")]

    def details(self) -> list[Block]:
        return super().details() if self.shows_answer else []

    def options(self) -> list[Block]:
        return []

    def panel(self) -> list[Block]:
        blocks: list[Block] = [Note(describe_task(self.puzzle))]
        solved = self.facts.solve.result
        if not self.shows_answer:
            check = action(self.guess, value="")
            blocks.append(
                Field("reply", Message("silver.play.field"), Message("quiz.check"), check)
            )
            blocks += [Note(self.hint.result)] if self.hint and self.hint.result else []
        elif solved and self._guess is not None:
            blocks.append(Headline(_compare(self._guess, solved.odds.success)))
        return [*blocks, self.buttons()]


def _compare(guess: Fraction, exact: Fraction) -> Message:
    low, high = sorted([guess, exact])
    if is_close(guess, exact):
        return Message("silver.play.close", guess=percent(guess))
    way = "high" if guess > exact else "low"
    if not low:
        return Message(f"silver.play.{way}", guess=percent(guess))
    ratio = high / low
    times = scientific(ratio) if ratio > 10**6 else f"{float(ratio):,.{0 if ratio > 10 else 1}f}"
    return Message(f"silver.play.times_{way}", guess=percent(guess), times=times)
