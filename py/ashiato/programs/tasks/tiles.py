"""The cases and the answers of the sliding puzzle's task."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from ashiato.programs.tasks.cases import TINY_SIZES, Case, rows_of
from ashiato.tiles.model import BoardGraph, Puzzle, boards_along, numbered
from ashiato.tiles.shuffling import shuffled
from ashiato.tiles.solving import solve

_MOST_PLAIN_CELLS, _LONG_SOLUTIONS = 9, 30
_TINY_GOALS = {2: ["A*"], 3: ["AB*", "AA*"], 4: ["ABC*", "AAB*"]}
# Larger boards are near their goals, or have so many equal letters that they have few states.
_BUILT = (
    Case(("45*", "123"), goal=("123", "45*")),  # 21 moves: no 2 × 3 needs more.
    Case(("41", "52", "*3"), goal=("14", "25", "3*")),
    Case(("AAB", "B*A", "ABB"), goal=("AAA", "ABB", "BB*")),
    Case(("ABAB", "*BAA"), goal=("AAAA", "BBB*")),
    Case(("A*", "BA", "AB", "BA"), goal=("AA", "AA", "BB", "B*")),
    Case(("12*4", "5637"), goal=("1234", "567*"), may_be_slow=True),
    Case(("413", "726", "*58"), goal=("123", "456", "78*"), may_be_slow=True),
    Case(("12*", "473", "856"), goal=("123", "456", "78*"), may_be_slow=True),
    Case(("*ABCDEFGH",), goal=("ABCDEFGH*",)),
    Case(tuple("ABCDEFGH*"), goal=tuple("*ABCDEFGH")),
    # 31 moves: no 3 × 3 needs more.
    Case(("867", "254", "3*1"), goal=("123", "456", "78*"), may_be_slow=True),
)


def puzzle_of(case: Case) -> Puzzle:
    start, goal = (tuple("".join(rows)) for rows in (case.rows, case.goal))
    return Puzzle(len(case.rows[0]), len(case.rows), start, goal)


def cases(random: Random) -> Iterator[Case]:
    for width, height in TINY_SIZES[:5]:
        for goal in _TINY_GOALS[width * height]:
            for start in dict.fromkeys(permutations(goal)):
                yield Case(rows_of(start, width), goal=rows_of(goal, width))
    for tiles in ["123*", "xyy*"] * 10 + ["12345*", "ABCDE*", "AABCD*", "aAbb0*"] * 12:
        width = random.choice([2, len(tiles) // 2])
        boards = (rows_of(random.sample(tiles, len(tiles)), width) for _ in range(2))
        yield Case(next(boards), goal=next(boards))
    # On long solutions, an estimate that is too bold shows.
    for _ in range(_LONG_SOLUTIONS):
        start = shuffled(numbered(3, 2), random).start
        yield Case(rows_of(start, 3), goal=("123", "45*"))
    yield from _BUILT


def smaller(case: Case) -> Iterator[Case]:
    """The later boards of a shortest solution, the nearest to the goal first."""
    puzzle = puzzle_of(case)
    graph = BoardGraph(puzzle)
    _, *boards = boards_along(graph.start, graph.path_of(solve(puzzle).blank_moves or ""))
    for board in reversed(boards):
        yield case._replace(rows=rows_of(graph.decode(board), puzzle.width))


def is_small(puzzle: Puzzle) -> bool:
    return len(puzzle.start) <= _MOST_PLAIN_CELLS


def fewest_moves(puzzle: Puzzle) -> str:
    solution = solve(puzzle)
    return str(solution.moves) if solution.solvable else "-1"
