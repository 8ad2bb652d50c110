"""Chance at work: one walk, or a simulation of many."""

import math
from collections.abc import Callable, Iterator
from dataclasses import astuple
from fractions import Fraction
from itertools import islice
from random import Random

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.app.silver.canvas import overlay
from ashiato.core.geometry import Point, is_inside
from ashiato.core.messages import Message
from ashiato.core.numbers import percent
from ashiato.core.timeline import Collected, Timeline, marking_time
from ashiato.silver import walks
from ashiato.silver.model import Board, square_name
from ashiato.silver.reports import Rows

ROUNDS = 200
_WALKS_PER_ROUND = 1000
_MOVES_BETWEEN_TICKS = 500


class WalkShow:
    first_step = 0

    def __init__(self, board: Board, seed: int, must_win: bool) -> None:
        self.board = board
        self.walk: walks.Walk | None = None
        self.timeline = Timeline(self._points(seed, must_win), Collected(), chunk=1)

    def _points(self, seed: int, must_win: bool) -> Iterator[Point | None]:
        if must_win:
            self.walk = yield from marking_time(walks.winning_walk_job(self.board, Random(seed)))
        else:
            self.walk = walks.random_walk(self.board, seed)
        yield from self.walk.path[1:] if self.walk else ()

    def frame(self) -> Sections:
        board = self.board
        trail: list[Point] = [board.walker, *self.timeline.replay.steps]
        move, point = len(trail) - 1, trail[-1]
        is_first_capture = point == board.king and trail.count(point) == 1
        event = "capture" if is_first_capture else "step" if move else "begin"
        if self.walk is None:
            event = "none" if self.timeline.complete else "begin"
        elif len(trail) == len(self.walk.path):
            event = (
                "safe"
                if board.king is None and self.walk.outcome == "success"
                else self.walk.outcome
            )
        square = square_name(board, point if is_inside(board, point) else trail[-2])
        canvas = overlay(
            ["trail"],
            trail=trail,
            crashed=event in ("fell_off", "hit_friend"),
            captured=board.king in trail,
        )
        said = Message(f"silver.walk.{event}", move=move, square=square)
        return canvas | {"panel": [panel.sentence(said)]}

    def rows(self) -> Rows:
        path = self.walk.path if self.walk else ()
        squares = ((move, self.board.width - x, y + 1) for move, (x, y) in enumerate(path))
        return [("move", "file", "rank"), *squares]


class SimulationShow:
    """A step is a round of walks: its number of wins, and the path of the latest win."""

    first_step = 0

    def __init__(self, board: Board, seed: int, exact: Callable[[], Fraction | None]) -> None:
        self.exact = exact
        self.timeline = Timeline(_rounds(board, seed), Collected(), chunk=1)

    def _estimates(self) -> list[walks.Estimate]:
        rounds = enumerate(self.timeline.replay.steps, 1)
        return [walks.estimate(count * _WALKS_PER_ROUND, wins) for count, (wins, _) in rounds]

    def frame(self) -> Sections:
        estimates = self._estimates()
        if not estimates:
            said = Message("silver.simulate.begin", walks=_WALKS_PER_ROUND)
            return overlay() | {"panel": [panel.sentence(said)]}
        latest = estimates[-1]
        said = Message(
            "silver.simulate.estimate",
            walks=latest.walks,
            wins=latest.wins,
            estimate=percent(Fraction(latest.wins, latest.walks), 3),
            low=percent(Fraction(latest.low), 3),
            high=percent(Fraction(latest.high), 3),
        )
        _, latest_win = self.timeline.replay.steps[-1]
        canvas = overlay(["latest-win"], trail=latest_win, captured=bool(latest_win))
        return canvas | {"panel": [panel.sentence(said), self._chart(estimates)]}

    def _chart(self, estimates: list[walks.Estimate]) -> panel.Block:
        exact = self.exact()
        middle = float(exact) if exact is not None else estimates[0].wins / _WALKS_PER_ROUND
        reach = max(2 * math.sqrt(middle * (1 - middle) / _WALKS_PER_ROUND), 1 / _WALKS_PER_ROUND)
        bottom, top = max(0, middle - reach), min(1, middle + reach)

        def height(chance: float) -> float:
            return round(min(1, max(0, (chance - bottom) / (top - bottom))), 4)

        return panel.chart(
            Message("silver.simulate.chart"),
            ["0", Message("silver.simulate.walks", walks=ROUNDS * _WALKS_PER_ROUND)],
            [f"{percent(Fraction(end), 3)}%" for end in (bottom, top)],
            line=[height(each.wins / each.walks) for each in estimates],
            band=[(height(each.low), height(each.high)) for each in estimates],
            level=None if exact is None else height(middle),
            span=ROUNDS,
        )

    def rows(self) -> Rows:
        return [("walks", "wins", "low", "high"), *map(astuple, self._estimates())]


def _rounds(board: Board, seed: int) -> Iterator[tuple[int, tuple[Point, ...]] | None]:
    endless = walks.random_walks(board, Random(seed))
    wins = moves = 0
    latest_win: tuple[Point, ...] = ()
    for _ in range(ROUNDS):
        for walk in islice(endless, _WALKS_PER_ROUND):
            if walk.outcome == "success":
                wins, latest_win = wins + 1, walk.path
            moves += len(walk.path)
            if moves > _MOVES_BETWEEN_TICKS:
                moves = 0
                yield None
        yield wins, latest_win
