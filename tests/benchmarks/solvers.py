"""Each job, done by Ashiato and by its peers.

Each function imports and prepares, untimed, and returns the work to time, which returns the answer.
"""

from functools import partial

from ashiato.core.jobs import finish
from ashiato.maze import count_routes, list_routes, parse_maze, solve
from ashiato.tiles import solve as solve_tiles
from ashiato.tiles.table_store import tables_on_disk


def ashiato_count(maze):
    return lambda: count_routes(maze).routes


def graphillion_count(maze, traversal):
    from graphillion import GraphSet

    width, costs = maze.width, maze.costs
    edges = [
        (cell, other)
        for cell in range(len(costs))
        for other in ([cell + 1] if (cell + 1) % width else []) + [cell + width]
        if other < len(costs) and costs[cell] and costs[other]
    ]
    start, goal = (y * width + x for x, y in (maze.start, *maze.goals))

    def count():
        GraphSet.set_universe(edges, traversal=traversal)
        return GraphSet.paths(start, goal).len()

    return count


def ashiato_route(text):
    return lambda: solve(parse_maze(text)).moves


def _find(text, mark):
    y, x = divmod(text.index(mark), text.index("\n") + 1)
    return x, y


def pathfinding_route(text, finder):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    def route():
        grid = Grid(matrix=[[int(cell != "#") for cell in row] for row in text.splitlines()])
        search = {"A*": AStarFinder, "breadth-first": BreadthFirstFinder}[finder]()
        path, _ = search.find_path(grid.node(*_find(text, "S")), grid.node(*_find(text, "G")), grid)
        return len(path) - 1

    return route


def networkx_route(text):
    import networkx as nx

    def route():
        # Whole numbers are its quickest nodes. The outer wall keeps neighbours within the text.
        line = text.index("\n") + 1
        graph = nx.Graph(
            (cell, other)
            for cell, character in enumerate(text)
            if character not in "#\n"
            for other in (cell + 1, cell + line)
            if text[other] != "#"
        )
        return len(nx.bidirectional_shortest_path(graph, text.index("S"), text.index("G"))) - 1

    return route


def _summary(routes):
    return len(routes), sum(map(len, routes))


def ashiato_list(maze):
    return lambda: _summary(list(list_routes(maze)))


def networkx_list(maze):
    import networkx as nx

    grid = nx.grid_2d_graph(maze.width, maze.height)
    return lambda: _summary(list(nx.all_simple_paths(grid, maze.start, maze.goals[0])))


def ashiato_slide(puzzle):
    if puzzle.width == 4:
        finish(tables_on_disk(True).get())
    return lambda: solve_tiles(puzzle).moves


def slidingpuzzle_slide(puzzle, algorithm, heuristic):
    import slidingpuzzle

    numbers = [0 if tile == "*" else int(tile) for tile in puzzle.start]
    if puzzle.goal[0] == "*":
        # It knows only the goal with the blank last: turn the board round, and renumber.
        numbers = [number and len(numbers) - number for number in reversed(numbers)]
    board = slidingpuzzle.from_iter(puzzle.height, puzzle.width, numbers)
    search = partial(
        slidingpuzzle.search,
        board,
        algorithm,
        heuristic=getattr(slidingpuzzle.heuristics, f"{heuristic}_distance"),
        # Its IDA* is quicker when it skips boards seen before, but then not always shortest.
        detect_dupes=algorithm != "ida*",
    )
    return lambda: len(search().solution)
