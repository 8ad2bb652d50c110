"""What a search looks like after some of its steps."""

import copy
from collections.abc import Sequence
from heapq import nsmallest
from itertools import islice
from typing import Self

from ashiato.maze import searches
from ashiato.maze.graph import DIRECTIONS, Graph
from ashiato.maze.searches import NOWHERE, PRIORITIES, Route, Step

# The mark on a cell. The page's painter uses the same numbers.
UNSEEN = 0
FRONTIER = 1
VISITED = 2
GOAL_SIDE = 2
"""Added to the mark of a cell that was found from a goal, in a bidirectional search."""


class SearchReplay:
    def __init__(self, graph: Graph, algorithm: str) -> None:
        self.graph = graph
        self.algorithm = algorithm
        self.last_step: Step | None = None
        self.current = graph.start if algorithm == "dfs" else NOWHERE
        self.examined = 1 if algorithm == "dfs" else 0
        self.marks = bytearray(graph.size)
        self.frontier = {graph.start: 0}
        """Each waiting cell with its distance, in order of arrival."""
        if algorithm == "bidirectional":
            for goal in sorted(graph.goals):
                self.frontier[goal] = 0
                self.marks[goal] = FRONTIER + GOAL_SIDE
        self.marks[graph.start] = FRONTIER
        self.largest_frontier = len(self.frontier)

        # A byte per cell, not a dict of cells, keeps the timeline's checkpoints small.
        self._offsets = [0, *(dy * graph.width + dx for dx, dy in DIRECTIONS.values())]
        self._offset_index = {offset: index for index, offset in enumerate(self._offsets) if index}
        self._came_from = bytearray(graph.size)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.marks = self.marks.copy()
        twin.frontier = self.frontier.copy()
        twin._came_from = self._came_from.copy()
        return twin

    def apply(self, steps: Sequence[Step]) -> None:
        marks, frontier = self.marks, self.frontier
        for kind, cell, source, distance in steps:
            if kind == searches.TAKE:
                del frontier[cell]
                marks[cell] += VISITED - FRONTIER
                self.current = cell
                self.examined += 1
            elif kind in (searches.ADD, searches.IMPROVE):
                self._join(cell, source, distance)
            elif kind == searches.FORWARD:
                self._join(cell, source, distance)
                self.current = cell
                self.examined += 1
            elif kind == searches.BACK:
                del frontier[source]
                marks[source] = VISITED
                self.current = cell
            elif kind == searches.FOUND:
                self.current = cell
            elif kind == searches.EXHAUSTED:
                if self.algorithm == "dfs":
                    frontier.clear()
                    marks[self.current] = VISITED
                self.current = NOWHERE
        self.last_step = steps[-1]

    def _join(self, cell: int, source: int, distance: int) -> None:
        self.frontier.pop(cell, None)  # An improved cell goes behind its equals.
        self.frontier[cell] = distance
        self.marks[cell] = FRONTIER + (GOAL_SIDE if self.marks[source] > VISITED else 0)
        self._came_from[cell] = self._offset_index[source - cell]
        if len(self.frontier) > self.largest_frontier:
            self.largest_frontier = len(self.frontier)

    def is_goal_side(self, cell: int) -> bool:
        return self.marks[cell] > VISITED

    def path(self) -> Route:
        """The way to the current cell or, once the halves have met, the whole route."""
        if self.current == NOWHERE:
            return []
        path = self._way_back(self.current)[::-1]
        if self.last_step and self.last_step[0] == searches.MEET:
            path += self._way_back(self.last_step[1])
            if self.is_goal_side(self.current):
                path.reverse()
        return path

    def _way_back(self, cell: int) -> Route:
        cells = [cell]
        while index := self._came_from[cell]:
            cell += self._offsets[index]
            cells.append(cell)
        return cells

    def next_in_line(self, count: int) -> list[int]:
        """The cells of the frontier that would leave it first."""
        if self.algorithm == "dfs":
            return list(islice(reversed(self.frontier), count))
        if priority := PRIORITIES.get(self.algorithm):
            return nsmallest(
                count,
                self.frontier,
                key=lambda cell: priority(self.graph, cell, self.frontier[cell]),
            )
        return list(islice(self.frontier, count))
