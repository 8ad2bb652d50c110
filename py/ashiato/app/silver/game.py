"""Guess the chance."""

import re
from collections.abc import Callable
from fractions import Fraction

from ashiato.app import panel
from ashiato.app.game import Game
from ashiato.app.player import Sections
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.numbers import percent, scientific
from ashiato.core.text import half_width
from ashiato.silver import reports
from ashiato.silver.counting import Odds, odds_job
from ashiato.silver.model import Board

_GUESS = re.compile(
    r"(?P<percent>[0-9]{0,9}[.,]?[0-9]{1,30})%?|(?P<fraction>[0-9]{1,30}/[1-9][0-9]{0,30})"
)
_CLOSE = Fraction(5, 4)


class SilverGame(Game):
    def __init__(self, board: Board, odds: Callable[[], Odds | None]) -> None:
        self.board = board
        self.odds = odds
        self._guess: Fraction | None = None
        self._hint: Message | None = None

    @property
    def is_over(self) -> bool:
        return self._guess is not None

    def guess(self, text: str) -> None:
        match = _GUESS.fullmatch("".join(half_width(text).split()))
        if match:
            chance = (
                Fraction(match["fraction"])
                if match["fraction"]
                else Fraction(match["percent"].replace(",", ".")) / 100
            )
        if not match or chance > 1:
            raise InputError("bad_guess")
        self._guess = chance

    def progress(self) -> list[int]:
        return [] if self._guess is None else list(self._guess.as_integer_ratio())

    def resume(self, progress: list[int]) -> None:
        match progress:
            case [numerator, denominator] if 0 <= numerator <= denominator > 0:
                self._guess = Fraction(numerator, denominator)

    def hint(self) -> Job[None]:
        odds = self.odds() or (yield from odds_job(self.board))
        # The tenfold range that the answer lies in.
        high = Fraction(1)
        while 0 < odds.success < high / 10:
            high /= 10
        low = high / 10 if odds.success else Fraction(0)
        self._hint = Message("silver.play.hint", low=percent(low), high=percent(high))

    def sections(self) -> Sections:
        board, odds = self.board, self.odds()
        task = panel.note(task_of(board))
        if not (self.is_over or self.is_revealed):
            hint = [panel.note(self._hint)] if self._hint else []
            field = panel.field(Message("silver.play.field"), "guess")
            return self.common_sections(Message("silver.play.ask"), [], task, field, *hint) | {
                "outcomes": None
            }
        if odds is None:
            return self.common_sections(Message("answer.working"), [], task)
        verdict = (
            [] if self._guess is None else [panel.headline(_compare(self._guess, odds.success))]
        )
        return self.common_sections(
            reports.describe_odds(board, odds), reports.explain_odds(board, odds), *verdict
        )


def task_of(board: Board) -> Message:
    return Message(
        "silver.task.safe" if board.king is None else "silver.task.win",
        moves=board.moves,
        steps=len(board.steps),
    )


def _compare(guess: Fraction, exact: Fraction) -> Message:
    low, high = sorted([guess, exact])
    if high <= low * _CLOSE:
        return Message("silver.play.close", guess=percent(guess))
    way = "high" if guess > exact else "low"
    if not low:
        return Message(f"silver.play.{way}", guess=percent(guess))
    ratio = high / low
    times = scientific(ratio) if ratio > 10**6 else f"{float(ratio):,.{0 if ratio > 10 else 1}f}"
    return Message(f"silver.play.times_{way}", guess=percent(guess), times=times)
