"""Programs in many styles must each be drawn as their own docstring says.

The expectations are model-labelled, from what each program means and not from what was drawn. A
docstring in ``styles/`` has a line on the style, then the board, and then lines such as these:

    Task maze1.                                 unless it is the board's usual one
    Stops with IndexError.                      unless it runs to its end
    Draws dist as table: reached - start        a variable, its form and exactly its cells
    Draws y, x as cursor: floor; as (y, x)      also its convention, where the cells cannot tell
    May draw ny, nx as cursor: beside reached   it can be left out, but not drawn otherwise
    Nothing else.

Cells are terms joined by + and -. A term is a name from ``Puzzle.named``, "beside" and another
term, or cells listed as "(x,y) (x,y)" from 0 at the top left. A sliding puzzle's terms stand for
boards, of which a trace gives only the number.
"""

import ast
import json
import re
from itertools import chain, permutations
from pathlib import Path
from typing import NamedTuple

import networkx as nx
import pytest

from ashiato.cli.main import main

PROGRAMS = sorted((Path(__file__).parent / "styles").glob("*.py"))
SIDEWAYS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
SILVER = [(-1, -1), (0, -1), (1, -1), (-1, 1), (1, 1)]
LINE = re.compile(
    r"Task (?P<task>\w+)\.|Stops with (?P<error>\w+)\."
    r"|(?P<verb>Draws|May draw) (?P<name>.+?) as (?P<form>\w+): (?P<cells>[^;]+)(; as (?P<way>.+))?"
)


class Puzzle(NamedTuple):
    """A board's rules, written again without any of the product's code."""

    steps: nx.DiGraph
    """Also those onto walls, since a program may look before it steps."""
    walls: set
    start: object
    goal: object
    most_moves: int | None = None

    def cells(self, expression):
        found = set()
        for sign, term in re.findall(r"([+-]) ([^+-]+)", f"+ {expression}"):
            cells = self.term(term.strip())
            found = found | cells if sign == "+" else found - cells
        return found

    def term(self, term):
        if term.startswith("beside "):
            cells = self.term(term.removeprefix("beside "))
            return {other for cell in cells for other in self.steps[cell]}
        listed = {(int(x), int(y)) for x, y in re.findall(r"\((\d+),(\d+)\)", term)}
        return listed or set(self.named(term))

    def named(self, name):
        start, goal = self.start, self.goal
        floor = nx.restricted_view(self.steps, self.walls, [])
        moves = nx.single_source_shortest_path_length(floor, start, self.most_moves)
        return {
            "start": lambda: [start],
            "goal": lambda: [goal],
            "everywhere": lambda: self.steps,
            "floor": lambda: floor,
            "reached": lambda: moves,
            "reached before the goal": lambda: nx.bfs_tree(
                floor.subgraph({*floor} - {goal}), start
            ),
            "reached before the last move": lambda: [
                c for c in moves if moves[c] < self.most_moves
            ],
            "nearer than the goal": lambda: [cell for cell in moves if moves[cell] < moves[goal]],
            "dead ends": lambda: [cell for cell in moves if len(floor[cell]) == 1],
            "every route": lambda: chain(*nx.all_simple_paths(floor, start, goal)),
            "the best route": lambda: only(nx.all_shortest_paths(floor, start, goal, "cost")),
        }[name]()


def only(routes):
    """With two best routes, an expectation would hang on the order of a program's steps."""
    (route,) = routes
    return route


def grid_of(rows, steps, most_moves=None):
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    graph = nx.DiGraph()
    for x, y in letters:
        for to in letters.keys() & {(x + dx, y + dy) for dx, dy in steps}:
            graph.add_edge((x, y), to, cost=int(letters[to]) if letters[to].isdigit() else 1)
    where = {letter: cell for cell, letter in letters.items()}
    walls = {cell for cell in letters if letters[cell] in "#F"}
    return Puzzle(graph, walls, where["S"], where.get("G", where.get("K")), most_moves)


def tiles_of(start, goal):
    width = start.index("/")
    start, goal = start.replace("/", ""), goal.replace("/", "")
    graph = nx.DiGraph()
    for board in map("".join, permutations(start)):
        blank_y, blank_x = divmod(board.index("*"), width)
        for place, tile in enumerate(board):
            if abs(place // width - blank_y) + abs(place % width - blank_x) == 1:
                graph.add_edge(board, board.translate(str.maketrans(f"*{tile}", f"{tile}*")))
    return Puzzle(graph, set(), start, goal)


def puzzle_of(rows):
    if "*" in rows[0]:
        return tiles_of(*rows)
    if rows[-1].startswith("moves "):
        return grid_of(rows[:-1], SILVER, int(rows[-1].removeprefix("moves ")))
    return grid_of(rows, SIDEWAYS)


def read_docstring(program):
    _, board, text = ast.get_docstring(ast.parse(program.read_text("utf-8"))).split("\n\n")
    *lines, last = text.splitlines()
    assert last == "Nothing else."
    assert [line for line in lines if not LINE.fullmatch(line)] == []
    return [row.strip() for row in board.splitlines()], [LINE.fullmatch(line) for line in lines]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.stem)
def test_a_program_is_drawn_as_its_docstring_says(program, tmp_path, capsys):
    rows, lines = read_docstring(program)
    board = tmp_path / "board.txt"
    board.write_text("\n".join(rows), "utf-8")
    task = [f"--task={line['task']}" for line in lines if line["task"]]
    task = task or [f"--task={kind}" for kind in ("silver", "tiles") if kind in program.stem]

    assert main(["code", "trace", str(program), str(board), "--json", *task]) == 0
    trace = json.loads(capsys.readouterr().out)

    error = next((line["error"] for line in lines if line["error"]), None)
    assert (trace["error"] and trace["error"]["name"]) == error

    puzzle, drawn = puzzle_of(rows), trace["drawn"]
    expected = {}
    for line in lines:
        if line["verb"] == "Draws" or line["name"] in drawn:
            cells = puzzle.cells(line["cells"])
            held = len(cells) if line["form"] == "boards" else sorted(cells)
            expected[line["name"]] = (line["form"], held, line["way"])
    with_a_way = {line["name"] for line in lines if line["way"]}
    assert {
        name: (
            each["form"],
            each["boards"] or sorted(map(tuple, each["cells"])),
            each["convention"] if name in with_a_way else None,
        )
        for name, each in drawn.items()
    } == expected
