"""Which cell comes next? The user plays the search's part."""

from heapq import nsmallest

from ashiato.app import panel
from ashiato.app.maze.canvas import MOST_FIGURES, cell_name, overlay
from ashiato.app.player import Sections
from ashiato.core.messages import Message
from ashiato.maze import searches
from ashiato.maze.graph import Graph
from ashiato.maze.replay import UNSEEN, SearchReplay
from ashiato.maze.searches import NOWHERE, PRIORITIES
from ashiato.maze.solving import format_cost

_CHOICES = (searches.TAKE, searches.FORWARD, searches.BACK)
_MOST_LISTED = 12
_ARROWS = str.maketrans("URDL", "↑→↓←")


class NextCellQuiz:
    def __init__(self, graph: Graph, algorithm: str, order: str) -> None:
        self.graph = graph
        self.algorithm = algorithm
        self.family = (
            "best" if algorithm in PRIORITIES else "dfs" if algorithm == "dfs" else "queue"
        )
        self.order = " ".join(order.translate(_ARROWS))
        self.replay = SearchReplay(graph, algorithm)
        self.right = self.misses = 0
        self._answers: list[int] = []
        self._steps = searches.search(graph, algorithm)
        self._feedback: Message | None = None
        self._missed = NOWHERE
        self._next = self._run_to_a_choice()

    def _run_to_a_choice(self) -> searches.Step | None:
        for step in self._steps:
            if step[0] in _CHOICES:
                return step
            self.replay.apply([step])
        return None

    def answer(self, cell: int) -> None:
        if self._next is None:
            return
        self._answers.append(cell)
        if cell == self._next[1]:
            self.right += 1
            self.replay.apply([self._next])
            self._feedback = Message("maze.quiz.right", cell=self._name(cell))
            self._missed = NOWHERE
            self._next = self._run_to_a_choice()
        else:
            self.misses += 1
            self._missed = cell
            self._feedback = Message(
                "maze.quiz.miss", why_not=self._why_not(cell), why=self._why(self._next)
            )

    def progress(self) -> list[int]:
        return self._answers

    def resume(self, progress: list[int]) -> None:
        for cell in progress:
            if 0 <= cell < self.graph.size:
                self.answer(cell)

    def _why_not(self, cell: int) -> Message:
        replay = self.replay
        if not self.graph.costs[cell]:
            reason = "wall"
        elif self.family == "dfs" and cell not in self.graph.neighbours(replay.current):
            reason = "far"
        elif replay.marks[cell] == UNSEEN:
            reason = "order" if self.family == "dfs" else "unseen"
        else:
            reason = "waits" if cell in replay.frontier and self.family != "dfs" else "visited"
        return Message(f"maze.quiz.not.{reason}", cell=self._name(cell))

    def _why(self, step: searches.Step) -> Message:
        kind, cell, _, _ = step
        reason = "back" if kind == searches.BACK else self.family
        if self.family == "best" and self._is_tied(cell):
            reason = "tie_astar" if self.algorithm == "astar" else "tie"
        return Message(
            f"maze.quiz.because.{reason}", cell=self._name(cell), value=self._value(cell)
        )

    def _is_tied(self, cell: int) -> bool:
        figures = [self._priority(waiting)[0] for waiting in self.replay.frontier]
        return figures.count(self._priority(cell)[0]) > 1

    def _value(self, cell: int) -> str:
        """A waiting cell's priority."""
        if self.family != "best" or cell not in self.replay.frontier:
            return ""
        return format_cost(self._priority(cell)[0] / self.graph.unit)

    def _priority(self, cell: int) -> tuple[int, ...]:
        return PRIORITIES[self.algorithm](self.graph, cell, self.replay.frontier[cell])

    def _name(self, cell: int) -> str:
        return cell_name(self.graph.width, cell)

    def _waiting_cells(self) -> panel.Block:
        """On a small screen the board has no room for figures. By place, so as not to tell."""
        lowest = nsmallest(_MOST_LISTED, self.replay.frontier, key=self._priority)
        chips = [panel.chip(self._name(cell), self._value(cell)) for cell in sorted(lowest)]
        return panel.chips(Message("legend.frontier"), chips, len(self.replay.frontier), grows=True)

    def sections(self) -> Sections:
        replay = self.replay
        rank = Message(f"maze.rank.{self.algorithm}") if self.family == "best" else ""
        asked = Message(
            f"maze.quiz.ask.{self.family}" if self._next else "maze.quiz.over",
            order=self.order,
            rank=rank,
        )
        blocks = [panel.sentence(asked)]
        if self._feedback:
            blocks.append(panel.note(self._feedback))
        if self.family == "best" and self._next:
            blocks.append(self._waiting_cells())
        blocks.append(panel.counters(right=self.right, misses=self.misses))
        if self._answers:
            again = panel.button(Message("play.again"), panel.action("start_again"))
            blocks.append(panel.buttons(again))
        figures = []
        if self.family == "best" and self.graph.size <= MOST_FIGURES:
            figures = [self._value(cell) for cell in range(self.graph.size)]
        legend = ["stack" if self.family == "dfs" else "frontier", "visited", "current"]
        path = replay.path() if self.family == "dfs" or self._next is None else []
        canvas = overlay(
            legend, bytes(replay.marks), path, replay.current, self._missed, figures=figures
        )
        return canvas | {"panel": blocks}
