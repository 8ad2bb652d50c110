"""One search, written in many ways, must be drawn on the cells that NetworkX can reach."""

from itertools import product

import networkx as nx
import pytest

from ashiato.maze import parse_maze
from ashiato.programs.drawing.summary import summarise
from ashiato.silver import parse_board
from ashiato.tiles import parse_puzzle
from support.coding import give, record
from support.mazes import as_networkx
from support.samples import maze_of

# Part of each is out of reach, so that a wrong convention cannot give the right cells.
MAZES = [maze_of(".#...#./..S#.#./#..#.#G/...#.#."), maze_of("S..#./.#.#./..#../#.#.G/..#..")]

SEARCH = """
from collections import deque, namedtuple
from dataclasses import dataclass
from heapq import heappush, heappop
from queue import Queue
Cell = namedtuple("Cell", "x y")
@dataclass(frozen=True, order=True)
class Spot:
    row: int
    col: int
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
walls = {{(y, x) for y in range(H) for x in range(W) if grid[y][x] == "#"}}
class Solver:
    def run(self):
        self.store = {store}
        {fill}
        waiting = {container}
        (start,) = [(x, y) for y in range(H) for x in range(W) if grid[y][x] == "S"]
        def reach(x, y, moves):
            {mark}
            {push}
        known = "," + str(start)
        reach(*start, 1)
        for step in range(H * W):
            for x, y in product(range(W), range(H)):
                near = any(str((x + dx, y + dy)) in known for dx, dy in moves)
                if near and grid[y][x] != "#" and str((x, y)) not in known:
                    known += str((x, y))
                    reach(x, y, step + 2)
from itertools import product
Solver().run()
"""
STORES = {
    "rows": ("[[-1] * W for _ in range(H)]", "pass", "self.store[y][x] = moves"),
    "columns": ("[[None] * H for _ in range(W)]", "pass", "self.store[x][y] = moves"),
    "padded": ("[[0] * (W + 2) for _ in range(H + 2)]", "pass", "self.store[y + 1][x + 1] = 1"),
    "y upward from 1": (
        "[[0] * (H + 1) for _ in range(W + 1)]",
        "pass",
        "self.store[x + 1][H - y] = 1",
    ),
    "oversized": ("[[0] * 20 for _ in range(20)]", "pass", "self.store[y][x] = moves"),
    "flat": ("[False] * (H * W)", "pass", "self.store[y * W + x] = True"),
    "the grid itself": ("[list(row) for row in grid]", "pass", "self.store[y][x] = '*'"),
    "filled by a loop": (
        "[[0] * W for _ in range(H)]",
        "for y, x in product(range(H), range(W)): self.store[y][x] = 999",
        "self.store[y][x] = moves",
    ),
    "a list in each cell": (
        "[[[0, 0] for _ in range(W)] for _ in range(H)]",
        "pass",
        "self.store[y][x][moves % 2] = 1",
    ),
    "a dict": ("{}", "pass", "self.store[Cell(x, y)] = moves"),
    "a full dict": (
        "{(y, x): float('inf') for y in range(H) for x in range(W)}",
        "pass",
        "self.store[y, x] = moves",
    ),
    "a set": ("set()", "pass", "self.store.add(complex(x, y))"),
}
CONTAINERS = {
    "deque": ("deque()", "waiting.append((y, x)); waiting.popleft()"),
    "lists": ("[]", "waiting.append([x + 1, y + 1, moves])"),
    "heap": ("[]", "heappush(waiting, (moves + 7, moves, (x, y)))"),
    "objects": ("Queue()", "waiting.put(Spot(y, x))"),
    "flat": ("[]", "waiting.append(y * W + x)"),
}


def drawn(source, puzzle, task=None):
    given = give(puzzle, task)
    run = record(source, given.text, given.files)
    return summarise(run, given)


@pytest.mark.parametrize(
    ("store", "container"), [*product(STORES, ["deque"]), *product(["rows"], CONTAINERS)]
)
def test_a_search_is_drawn_where_it_went_and_nothing_else_is(store, container):
    parts = dict(zip(("store", "fill", "mark"), STORES[store], strict=True))
    parts |= dict(zip(("container", "push"), CONTAINERS[container], strict=True))
    for maze in MAZES:
        readings = drawn(SEARCH.format(**parts), maze)
        reached = nx.descendants(as_networkx(maze), maze.start) | {maze.start}
        assert set(readings["self.store"].cells) == set(readings["waiting"].cells) == reached
        assert {"grid", "moves", "walls", "H, W", "dx, dy"}.isdisjoint(readings)


def test_a_search_that_walks_through_walls_and_off_the_board_is_drawn_as_it_was_meant():
    source = """
H, W = map(int, input().split())
seen = [[False] * W for _ in range(H)]
def go(y, x):
    seen[y][x] = True
    go(y, x + 1)
go(1, 2)
"""
    assert drawn(source, MAZES[0])["seen"].cells == [(x, 1) for x in range(2, 7)]


def test_a_table_of_the_silver_that_is_made_anew_for_each_move():
    source = """
H, W, N = map(int, input().split())
rows = [input() for _ in range(H)]
ways = [[int(letter == "S") for letter in row] for row in rows]
def before(y, x):
    return ways[y][x] if 0 <= y < H and 0 <= x < W else 0
for _ in range(N):
    ways = [
        [0 if rows[y][x] == "F" else sum(before(y + dy, x + dx) for dy, dx in
            ((1, -1), (1, 0), (1, 1), (-1, -1), (-1, 1))) for x in range(W)]
        for y in range(H)
    ]
"""
    cells = drawn(source, parse_board("...K\nF...\n.S..\nmoves 1"))["ways"].cells
    assert set(cells) == {(1, 1), (2, 1)}


def test_the_c_exercises_map_and_a_sliding_puzzles_boards():
    source = "import pathlib\npathlib.Path('map.txt').read_text()\npath = [(1, 1), (2, 1), (3, 1)]"
    readings = drawn(source, parse_maze("#####\n#S.G#\n#####"), "maze1")
    assert {name: each.cells for name, each in readings.items()} == {
        "path": [(1, 1), (2, 1), (3, 1)]
    }

    source = "input()\nstart = input() + input()\nqueue = [(start, 0), (start[::-1], 1), ('AB', 2)]"
    readings = drawn(source, parse_puzzle("あい/う*"))
    assert {name: each.boards for name, each in readings.items()} == {"start": 1, "queue": 2}


def test_a_sweep_over_the_board_is_a_cursor_the_right_way_round_and_a_mere_look_is_none():
    source = """
H, W = map(int, input().split())
grid, walls = [input() for _ in range(H)], 0
for i in range(H):
    for j in range(W):
        if grid[i][j] == "S":
            print(i, j)
for a in range(H):
    for b in range(W):
        walls += grid[a][b] == "#"
"""
    assert {name: each.convention for name, each in drawn(source, MAZES[0]).items()} == {
        "a, b": "(y, x)"
    }


def test_a_queue_of_whole_paths_is_drawn_by_where_they_end():
    source = """
paths = [[(0, 0)]]
for step in (0, 1), (0, 2), (1, 2):
    paths.append(paths.pop() + [step])
"""
    assert drawn(source, MAZES[1])["paths"].cells == [(0, 0), (1, 0), (2, 0), (2, 1)]


@pytest.mark.parametrize("spelt", ["'1230'", "str([[1, 2], [3, 0]])", "(1, 2, 3, 0)"])
def test_a_sliding_board_with_0_for_its_blank(spelt):
    assert drawn(f"board = {spelt}", parse_puzzle("12/3*"))["board"].boards == 1
