"""Two searches side by side, on one timeline."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Self

from ashiato.app import panel
from ashiato.app.maze.canvas import cell_list, overlay
from ashiato.app.player import Sections
from ashiato.core.geometry import point_of
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.maze import searches
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze
from ashiato.maze.replay import SearchReplay
from ashiato.maze.searches import Step
from ashiato.maze.solving import describe_cost, path_cost


class _Pair:
    """A search that has ended has no step, and waits for the other."""

    def __init__(self, replays: list[SearchReplay]) -> None:
        self.replays = replays

    def apply(self, steps: Sequence[tuple[Step | None, Step | None]]) -> None:
        for side, replay in enumerate(self.replays):
            if own := [step for pair in steps if (step := pair[side])]:
                replay.apply(own)

    def copy(self) -> Self:
        return type(self)([replay.copy() for replay in self.replays])


class RaceShow:
    first_step = 0

    def __init__(self, maze: Maze, graph: Graph, algorithms: tuple[str, str]) -> None:
        self.maze = maze
        steps = zip_longest(*(searches.search(graph, algorithm) for algorithm in algorithms))
        self.timeline = Timeline(steps, _Pair([SearchReplay(graph, each) for each in algorithms]))

    def frame(self) -> Sections:
        ours, rival = replays = self.timeline.replay.replays
        names = [Message(f"maze.algorithm.{replay.algorithm}") for replay in replays]
        rows: list[list[panel.Text]] = [
            [Message("counter.examined"), *(f"{replay.examined:,}" for replay in replays)],
            [Message("counter.largest"), *(f"{replay.largest_frontier:,}" for replay in replays)],
            [Message("maze.race.cost"), *map(self._cost, replays)],
        ]
        table = panel.table(
            Message("maze.activity.compare"), [Message("maze.algorithm"), *names], rows
        )
        return {
            **overlay(
                ["frontier", "visited", "path"], bytes(ours.marks), ours.path(), ours.current
            ),
            "rival": {"names": names, "current": rival.current},
            "rival_marks": bytes(rival.marks),
            "rival_path": cell_list(rival.path()),
            "panel": [table],
        }

    def _cost(self, replay: SearchReplay) -> panel.Text:
        kind = replay.last_step[0] if replay.last_step else None
        if kind in (searches.FOUND, searches.MEET):
            return describe_cost(
                path_cost(self.maze, [point_of(self.maze, cell) for cell in replay.path()])
            )
        return Message("maze.race.none") if kind == searches.EXHAUSTED else "…"
