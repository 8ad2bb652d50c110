"""Breadth-first search for when nobody is watching.

It is ``breadth_first`` of core/search without the events, which cost more than the search. The
queue is a list that only grows, and is taken in batches, so that one test looks for a goal in a
whole batch. Each cell's parent is in a flat list. The route is the same, and so is the number of
steps that watching it would take.
"""

from typing import NamedTuple

from ashiato.core.jobs import BATCH, Job
from ashiato.maze.graph import NOWHERE, Graph, Route

_CELLS_PER_SLICE = 8 * BATCH


class Flood(NamedTuple):
    route: Route
    """Empty if there is none."""
    found: list[int]
    """Every cell that joined the queue."""
    steps: int


def flood(graph: Graph) -> Job[Flood]:
    offsets, exits, goals = graph.offsets, graph.exits, graph.goals
    came_from: list[int | None] = [None] * graph.size
    came_from[graph.start] = NOWHERE
    queue = [graph.start]
    taken = 0
    while batch := queue[taken : taken + _CELLS_PER_SLICE]:
        goal = None if goals.isdisjoint(batch) else next(filter(goals.__contains__, batch))
        for cell in batch if goal is None else batch[: batch.index(goal)]:
            for offset in offsets[exits[cell]]:
                neighbour = cell + offset
                if came_from[neighbour] is None:
                    came_from[neighbour] = cell
                    queue.append(neighbour)
        # A step for each cell taken, one for each added after the start, and one for the outcome.
        if goal is not None:
            taken += batch.index(goal) + 1
            return Flood(_trace_back(came_from, goal), queue, steps=taken + len(queue))
        taken += len(batch)
        if taken % _CELLS_PER_SLICE < len(batch):
            yield None
    return Flood([], queue, steps=taken + len(queue))


def _trace_back(came_from: list[int | None], goal: int) -> Route:
    route = []
    cell: int | None = goal
    while cell is not None and cell != NOWHERE:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]
