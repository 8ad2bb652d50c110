"""The least cost from the start to every cell."""

from dataclasses import replace

from ashiato.core.errors import InputError
from ashiato.core.geometry import in_rows
from ashiato.core.jobs import BATCH, Job, finish
from ashiato.core.search.algorithms import search
from ashiato.core.search.events import TAKE
from ashiato.maze.graph import Graph
from ashiato.maze.model import Maze, check_is_maze


def distances(maze: Maze, *, diagonal: bool = False) -> list[list[float | None]]:
    """The least cost from the start to each cell, as ``[y][x]``, or None where there is no way.

    Goals play no part. Raises InputError if the maze has no start.
    """
    check_is_maze(maze)
    return finish(distances_job(maze, diagonal))


def distances_job(maze: Maze, diagonal: bool = False) -> Job[list[list[float | None]]]:
    """Rows of cells, with None where there is no way. Goals play no part."""
    if maze.start is None:
        raise InputError("no_start")
    graph = Graph(replace(maze, goals=(maze.start,)), diagonal=diagonal)
    graph.goals = frozenset()  # With none to find, Dijkstra's algorithm examines every cell.
    costs: list[float | None] = [None] * graph.size
    for number, event in enumerate(search(graph, "dijkstra")):
        if event.kind == TAKE:
            whole, rest = divmod(event.cost, graph.unit)
            costs[event.state] = event.cost / graph.unit if rest else whole
        if number % BATCH == 0:
            yield None
    return in_rows(costs, maze.width)
