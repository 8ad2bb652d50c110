"""A search to watch: the canvas and the panel for each of its steps."""

from ashiato.app import panel
from ashiato.app.maze.canvas import cell_name, overlay
from ashiato.app.player import Sections
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.maze import searches
from ashiato.maze.graph import Graph
from ashiato.maze.replay import SearchReplay
from ashiato.maze.searches import NOWHERE, PRIORITIES
from ashiato.maze.solving import format_cost

_SHOWN_CELLS = 14
_BEGIN = -1

# The lines of each family's pseudo-code (maze.code.* in the catalogues) that each step lights.
_LIT_LINES = {
    "dfs": {"begin": [1], "found": [4], "forward": [5, 6], "back": [7], "exhausted": [8]},
    "bfs": {"begin": [1], "take": [3], "found": [4], "add": [6], "exhausted": [7]},
    "bidirectional": {
        "begin": [1],
        "take": [3],
        "meet": [5],
        "found": [5],
        "add": [6],
        "exhausted": [8],
    },
    "best": {"begin": [1], "take": [3], "found": [4], "add": [6], "improve": [7], "exhausted": [8]},
}


class SearchShow:
    first_step = 0

    def __init__(self, graph: Graph, algorithm: str) -> None:
        self.graph = graph
        self.algorithm = algorithm
        self.family = "best" if algorithm in PRIORITIES else algorithm
        self.timeline = Timeline(searches.search(graph, algorithm), SearchReplay(graph, algorithm))

    def frame(self) -> Sections:
        replay = self.timeline.replay
        kind, cell, source, distance = replay.last_step or (_BEGIN, self.graph.start, NOWHERE, 0)
        step = "begin" if kind == _BEGIN else searches.STEP_NAMES[kind]
        path = replay.path()
        touched = cell if step in ("add", "improve", "meet") else NOWHERE
        rank = Message(f"maze.rank.{self.algorithm}") if self.family == "best" else ""
        said = Message(
            "maze.step.found" if step == "found" else f"maze.step.{self.family}.{step}",
            cell=self._name(cell),
            source=self._name(source),
            moves=len(path) - 1 if step in ("found", "meet") else distance,
            cost=self._cost(distance),
            rank=rank,
            value=self._working(cell, distance),
            end=Message(f"maze.end.{'goal' if replay.is_goal_side(cell) else 'start'}"),
        )
        blocks = [
            panel.sentence(said),
            panel.counters(
                examined=replay.examined,
                frontier=len(replay.frontier),
                largest=replay.largest_frontier,
            ),
            self._frontier_block(touched),
            panel.code(
                Message(f"maze.code.{self.family}", rank=rank), _LIT_LINES[self.family][step]
            ),
        ]
        legend = ["stack" if self.family == "dfs" else "frontier", "visited", "current", "path"]
        if self.family != "dfs":
            legend.insert(3, "touched")
        if self.family == "bidirectional":
            legend.insert(2, "goal-side")
        return overlay(legend, bytes(replay.marks), path, replay.current, touched) | {
            "panel": blocks
        }

    def _frontier_block(self, touched: int) -> panel.Block:
        replay = self.timeline.replay
        items = [
            panel.chip(
                self._name(cell),
                self._priority(cell, replay.frontier[cell]),
                "new" if cell == touched else "other" if replay.is_goal_side(cell) else "",
            )
            for cell in replay.next_in_line(_SHOWN_CELLS)
        ]
        return panel.chips(Message(f"maze.frontier.{self.family}"), items, len(replay.frontier))

    def _name(self, cell: int) -> str:
        return cell_name(self.graph.width, cell)

    def _cost(self, units: int) -> str:
        return format_cost(units / self.graph.unit)

    def _working(self, cell: int, distance: int) -> str:
        """The priority, with the sum behind it where there is one."""
        priority = self._priority(cell, distance)
        if self.algorithm != "astar" or cell == NOWHERE:
            return priority
        return f"{self._cost(distance)} + {self._cost(self.graph.estimate(cell))} = {priority}"

    def _priority(self, cell: int, distance: int) -> str:
        if self.family != "best":
            return ""
        return self._cost(PRIORITIES[self.algorithm](self.graph, cell, distance)[0])
