"""Six ways to look for a route.

Every search keeps a *frontier* of cells that it has found and not yet dealt with, and differs from
the others only in which of them it turns to next. Each is a generator: it yields a *step* for
whatever it does, and returns the route, or an empty list if there is none.

All of them take time in proportion to the number of cells (times its logarithm, with a heap).
"""

from collections import deque
from collections.abc import Callable, Generator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from ashiato.maze.graph import Graph

# The kinds of step.
TAKE = 0  # The cell leaves the frontier to be examined.
ADD = 1  # The cell joins the frontier, found from the source.
IMPROVE = 2  # The cell, already in the frontier, has a cheaper way from the source.
FORWARD = 3  # Depth-first search goes from the source into the cell.
BACK = 4  # Depth-first search returns from the source, a dead end, to the cell.
MEET = 5  # The two halves of a bidirectional search touch, at the source and the cell.
FOUND = 6  # The cell is a goal.
EXHAUSTED = 7  # The frontier is empty: there is no route.

STEP_NAMES = ("take", "add", "improve", "forward", "back", "meet", "found", "exhausted")

NOWHERE = -1

Step: TypeAlias = tuple[int, int, int, int]
"""The kind, the cell, the source, and the cell's distance from where its search began."""
Route: TypeAlias = list[int]
Search: TypeAlias = Generator[Step, None, Route]
Priority: TypeAlias = Callable[[Graph, int, int], tuple[int, ...]]


def depth_first(graph: Graph) -> Search:
    """Keep going; at a dead end, back up. The stack is always the way from the start."""
    stack = [graph.start]
    visited = {graph.start}
    while stack:
        cell = stack[-1]
        if cell in graph.goals:
            yield FOUND, cell, NOWHERE, len(stack) - 1
            return stack
        for neighbour in graph.neighbours(cell):
            if neighbour not in visited:
                visited.add(neighbour)
                stack.append(neighbour)
                yield FORWARD, neighbour, cell, len(stack) - 1
                break
        else:
            stack.pop()
            if stack:
                yield BACK, stack[-1], cell, len(stack) - 1
    yield EXHAUSTED, NOWHERE, NOWHERE, 0
    return []


def breadth_first(graph: Graph) -> Search:
    """Examine cells in the order found, which is by distance: the route has the fewest moves."""
    queue = deque([(graph.start, 0)])
    came_from = {graph.start: NOWHERE}
    while queue:
        cell, moves = queue.popleft()
        yield TAKE, cell, NOWHERE, moves
        if cell in graph.goals:
            yield FOUND, cell, NOWHERE, moves
            return trace_back(came_from, cell)
        for neighbour in graph.neighbours(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                queue.append((neighbour, moves + 1))
                yield ADD, neighbour, cell, moves + 1
    yield EXHAUSTED, NOWHERE, NOWHERE, 0
    return []


def bidirectional(graph: Graph) -> Search:
    """Search breadth-first from the start and from the goals, a whole wave each in turn.

    Whole waves are what make the first meeting the best: until it, every route is longer than the
    two depths together, and the meeting adds just one move to them.
    """
    if graph.start in graph.goals:
        yield FOUND, graph.start, NOWHERE, 0
        return [graph.start]

    goals = sorted(graph.goals)
    from_start = {graph.start: NOWHERE}
    from_goals = dict.fromkeys(goals, NOWHERE)
    ours, theirs = from_start, from_goals
    our_queue, their_queue = deque([(graph.start, 0)]), deque((goal, 0) for goal in goals)
    while our_queue and their_queue:
        for _ in range(len(our_queue)):
            cell, moves = our_queue.popleft()
            yield TAKE, cell, NOWHERE, moves
            for neighbour in graph.neighbours(cell):
                if neighbour in theirs:
                    yield MEET, neighbour, cell, moves + 1
                    route = trace_back(ours, cell) + trace_back(theirs, neighbour)[::-1]
                    return route if ours is from_start else route[::-1]
                if neighbour not in ours:
                    ours[neighbour] = cell
                    our_queue.append((neighbour, moves + 1))
                    yield ADD, neighbour, cell, moves + 1
        ours, theirs = theirs, ours
        our_queue, their_queue = their_queue, our_queue
    yield EXHAUSTED, NOWHERE, NOWHERE, 0
    return []


def best_first(graph: Graph, priority: Priority) -> Search:
    """Always examine the cell with the lowest priority; among equals, the one found first."""
    arrival = count()
    heap = [(priority(graph, graph.start, 0), next(arrival), graph.start, 0)]
    best_cost = {graph.start: 0}
    came_from = {graph.start: NOWHERE}
    examined = set()
    while heap:
        _, _, cell, cost = heappop(heap)
        if cost > best_cost[cell]:
            continue  # A heap cannot change an entry, so an improved cell leaves an old one behind.
        examined.add(cell)
        yield TAKE, cell, NOWHERE, cost
        if cell in graph.goals:
            yield FOUND, cell, NOWHERE, cost
            return trace_back(came_from, cell)
        for neighbour, move_cost in graph.moves(cell):
            new_cost = cost + move_cost
            is_new = neighbour not in best_cost
            if is_new or (new_cost < best_cost[neighbour] and neighbour not in examined):
                best_cost[neighbour] = new_cost
                came_from[neighbour] = cell
                rank = priority(graph, neighbour, new_cost)
                heappush(heap, (rank, next(arrival), neighbour, new_cost))
                yield (ADD if is_new else IMPROVE), neighbour, cell, new_cost
    yield EXHAUSTED, NOWHERE, NOWHERE, 0
    return []


def dijkstra_priority(graph: Graph, cell: int, cost: int) -> tuple[int, ...]:
    """The cost so far: no cheaper way to the cell can turn up later."""
    return (cost,)


def astar_priority(graph: Graph, cell: int, cost: int) -> tuple[int, ...]:
    """The least that a route through the cell could cost; among equals, the nearer to a goal."""
    estimate = graph.estimate(cell)
    return cost + estimate, estimate


def greedy_priority(graph: Graph, cell: int, cost: int) -> tuple[int, ...]:
    """How near a goal looks. It forgets the cost so far, so it can be fooled."""
    return (graph.estimate(cell),)


PRIORITIES: dict[str, Priority] = {
    "dijkstra": dijkstra_priority,
    "astar": astar_priority,
    "greedy": greedy_priority,
}
_UNRANKED = {"dfs": depth_first, "bfs": breadth_first, "bidirectional": bidirectional}
ALGORITHMS = (*_UNRANKED, *PRIORITIES)
FEWEST_MOVES = ("bfs", "bidirectional")
"""These count moves, and know nothing of costs."""


def search(graph: Graph, algorithm: str) -> Search:
    if algorithm in PRIORITIES:
        return best_first(graph, PRIORITIES[algorithm])
    return _UNRANKED[algorithm](graph)


def trace_back(came_from: Mapping[int, int], cell: int) -> Route:
    """The way from where the search began to the cell."""
    route = []
    while cell != NOWHERE:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]
