"""Many random walks, whose estimate closes in on the exact value."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from fractions import Fraction
from itertools import islice
from random import Random
from typing import TypeAlias

from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Chart, Range, Sentence
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.core.display.numbers import percent
from ashiato.core.files.tables import Row
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import Collected, Timeline
from ashiato.silver import walks

_ROUNDS = 200
_WALKS_PER_ROUND = 1000
_MOVES_BETWEEN_TICKS = 500

Round: TypeAlias = tuple[int, tuple[Point, ...]]
"""A step: the number of wins so far, and the path of the latest."""


class Simulation(SilverActivity):
    name = "simulate"
    uses = ("seed",)
    verb = WATCH
    player: Player[Collected]

    def begin(self) -> None:
        self.player = Player(
            lambda: Timeline(self._rounds(), Collected(), chunk=1), lambda: _ROUNDS
        )

    def _rounds(self) -> Iterator[Round | None]:
        endless = walks.random_walks(self.puzzle, Random(int(self.settings["seed"])))
        wins = moves = 0
        latest_win: tuple[Point, ...] = ()
        for _ in range(_ROUNDS):
            for walk in islice(endless, _WALKS_PER_ROUND):
                if walk.outcome == "success":
                    wins, latest_win = wins + 1, walk.path
                moves += len(walk.path)
                if moves > _MOVES_BETWEEN_TICKS:
                    moves = 0
                    yield None
            yield wins, latest_win

    def options(self) -> list[Block]:
        return [*super().options(), self.dice()]

    def details(self) -> list[Block]:
        return super().details() if self.step is None else []

    def scene(self) -> SilverScene:
        replay = self.player.replay
        if replay is None or not replay.steps:
            return super().scene()
        _, latest_win = replay.steps[-1]
        scene = board_scene(self.puzzle, latest_win)
        scene.legend = [*scene.legend, "latest-win"]
        return scene

    def panel(self) -> list[Block]:
        replay = self.player.replay
        if replay is None:
            return []
        estimates = _estimates(replay.steps)
        if not estimates:
            return [Sentence(Message("silver.simulate.begin", walks=_WALKS_PER_ROUND))]
        latest = estimates[-1]
        said = Message(
            "silver.simulate.estimate",
            walks=latest.walks,
            wins=latest.wins,
            estimate=percent(Fraction(latest.wins, latest.walks), 3),
            low=percent(Fraction(latest.low), 3),
            high=percent(Fraction(latest.high), 3),
        )
        return [Sentence(said), self._chart(estimates)]

    def _chart(self, estimates: list[walks.Estimate]) -> Chart:
        solved = self.facts.solve.result
        middle = float(solved.odds.success) if solved else estimates[0].wins / _WALKS_PER_ROUND
        reach = max(2 * math.sqrt(middle * (1 - middle) / _WALKS_PER_ROUND), 1 / _WALKS_PER_ROUND)
        bottom, top = max(0, middle - reach), min(1, middle + reach)

        def height(chance: float) -> float:
            return round(min(1, max(0, (chance - bottom) / (top - bottom))), 4)

        return Chart(
            Message("silver.simulate.chart"),
            Range("0", Message("silver.simulate.walks", walks=_ROUNDS * _WALKS_PER_ROUND)),
            Range(f"{percent(Fraction(bottom), 3)}%", f"{percent(Fraction(top), 3)}%"),
            line=[height(each.wins / each.walks) for each in estimates],
            lows=[height(each.low) for each in estimates],
            highs=[height(each.high) for each in estimates],
            level=height(middle) if solved else None,
            span=_ROUNDS,
        )

    def table(self) -> Iterator[Row | None]:
        """The rounds so far or, before the first, all of them."""
        rounds = list(self.player.replay.steps) if self.player.replay else []
        if not rounds:
            for step in self._rounds():
                rounds += [step] if step else []
                yield None
        yield "walks", "wins", "low", "high"
        yield from map(astuple, _estimates(rounds))


def _estimates(rounds: Iterable[Round]) -> list[walks.Estimate]:
    numbered = enumerate(rounds, 1)
    return [walks.estimate(count * _WALKS_PER_ROUND, wins) for count, (wins, _) in numbered]
