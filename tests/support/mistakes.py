"""Usual mistakes, each a change to a model solution; and changes that leave one right."""

from typing import NamedTuple

from ashiato.core.jobs import finish
from ashiato.core.limits import MAX_CHECKED_LINES
from ashiato.programs.checking.checker import Checker
from ashiato.programs.languages import Source, usual_language
from ashiato.programs.tasks.ours import TASKS
from support.coding import program_for, run_unrecorded

STEPS = "(-1, 0), (0, 1), (1, 0), (0, -1)"
INSIDE = "0 <= ny < H and 0 <= nx < W"
ANSWER = "dist.get(goal, -1)"
WALKS = "sum(map(sum, winning))"


class Variant(NamedTuple):
    task: str
    old: str
    new: str
    remark: str | None = None
    """The code of what is said of it, where a test holds it to that."""

    @property
    def source(self):
        model = program_for(self.task, "model")
        assert self.old in model
        return model.replace(self.old, self.new)


MISTAKES = {
    "a stack for a queue": Variant("shortest", "popleft", "pop"),
    "counts cells": Variant("shortest", "{start: 0}", "{start: 1}", "check.kind.one_more"),
    "forgets no route": Variant("shortest", ANSWER, "dist[goal]"),
    "0 for no route": Variant("shortest", ANSWER, "dist.get(goal, 0)", "check.fact.none_exists"),
    "trusts an outer wall": Variant("shortest", INSIDE, "True", "code.advice.index"),
    "W for H": Variant("shortest", "ny < H", "ny < W"),
    "skips row 0": Variant("shortest", "0 <= ny", "0 < ny", "check.fact.one_exists"),
    "diagonals": Variant(
        "shortest", STEPS, STEPS + ", (1, 1), (1, -1), (-1, 1), (-1, -1)", "check.kind.diagonals"
    ),
    "right and down": Variant("shortest", STEPS, "(0, 1), (1, 0)", "check.kind.two_ways"),
    "walks through walls": Variant("shortest", '== "#"', '== "X"', "check.kind.no_walls"),
    "never marks": Variant("shortest", " or (ny, nx) in dist", ""),
    "a small infinity": Variant("shortest", ANSWER, f"min({ANSWER}, 999)"),
    "prints a label": Variant("shortest", "print(", "print('moves:', ", "check.fact.more"),
    "backwards": Variant(
        "route", "letter_into[cell] + route", "route + letter_into[cell]", "check.kind.backwards"
    ),
    "y upward": Variant(
        "route", '"U": (-1, 0), "D"', '"D": (-1, 0), "U"', "check.kind.up_for_down"
    ),
    "any route": Variant("route", "popleft", "pop", "check.fact.longer"),
    "wraps round": Variant(
        "route", "ny, nx = y + dy, x + dx", "ny, nx = y + dy, (x + dx) % W", "printed.round_L"
    ),
    "ignores costs": Variant("cheapest", "cost_of(ny, nx)", "1", "check.kind.no_costs"),
    "pays on leaving": Variant("cheapest", "[(0, start)]", "[(1, start)]", "check.kind.one_more"),
    "a list for a heap": Variant("cheapest", "heappop(heap)", "heap.pop(0)"),
    "keeps its footprints": Variant("routes", "visited[y][x] = False", "pass"),
    "shared rows": Variant("routes", "[[False] * W for _ in range(H)]", "[[False] * W] * H"),
    "the last count only": Variant("routes", "total +=", "total ="),
    "blank A": Variant("exam", "paths[sol_num][k]", "paths[0][k]"),
    "blank B": Variant("exam", "= stack_top - 1", "= stack_top", "check.fact.line"),
    "blank C": Variant("exam", "maze[x][y] = OK", "stack_visit[stack_top] = OK"),
    "blank D": Variant("exam", "if sol_num ==", "if stack_top =="),
    "never lifts": Variant("maze1", 'grid[y][x] = " "', "pass"),
    "goes on past the goal": Variant("maze1", "sys.exit()", "return", "check.fact.goes_on"),
    "marks the goal": Variant("maze2", "for row in", 'grid[y][x] = "."\n        for row in'),
    "a gold": Variant("silver", "(1, -1), (1, 1)", "(0, -1), (0, 1), (1, 0)"),
    "faces down": Variant("silver", "y + dy", "y - dy", "check.kind.upside_down"),
    "walks over friends": Variant("silver", '!= "F"', '!= "X"', "check.kind.no_friends"),
    "counts a walk twice": Variant("silver", "hunting[ky][kx] = 0", "pass"),
    "floats": Variant("silver", WALKS, f"int(float({WALKS}))", "check.kind.rounded"),
    "64 bits": Variant("silver", WALKS, f"{WALKS} % 2**64", "check.kind.overflow_64"),
    "counts boards": Variant("tiles", "moves = 0", "moves = 1", "check.kind.one_more"),
    "depth first": Variant("tiles", "popleft", "pop"),
    "finds a tile by its letter": Variant(
        "tiles", 'tiles[ny * W + nx] = "*"', 'tiles[board.index(board[ny * W + nx])] = "*"'
    ),
    "H for W": Variant("tiles", 'index("*"), W', 'index("*"), H'),
}
RIGHT = {
    **{task: Variant(task, "", "") for task in TASKS},
    "another order": Variant("route", "STEPS.items()", "reversed(STEPS.items())"),
    "debugging": Variant("shortest", "print(", "import sys\nprint(0, file=sys.stderr)\nprint("),
    "C's spaces": Variant("maze2", "({x},{y})", "({x:2},{y:2})"),
    "one line": Variant("exam", "in path))", "in path), end=' ')"),
}


def check(task, source, most_lines=MAX_CHECKED_LINES):
    def run(inputs):
        yield None
        return (run_unrecorded(source, each.text, each.files, most_lines) for each in inputs)

    return finish(Checker(TASKS[task], run, Source(source, usual_language())).check())


def cells_in(failed):
    """Of the C exercise's map, which has a fixed size, those inside its walls."""
    return len("".join(failed.case.rows))
