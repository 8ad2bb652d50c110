from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.jobs import finish
from ashiato.maze import spec as maze_spec
from ashiato.programs.checking.checker import Checker
from ashiato.programs.tasks.cases import every_board, random_board, smaller_boards
from ashiato.programs.tasks.ours import TASKS, tasks_on
from ashiato.programs.tasks.task import Mistakes
from support.coding import give, program_for, run_unrecorded
from support.mistakes import MISTAKES, RIGHT, cells_in, check
from support.samples import sample


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(name):
    result = check(RIGHT[name].task, RIGHT[name].source)
    assert (result.failed, result.passed_over) == (None, 0)
    assert result.cases > (20 if name in ("show-map", "read-map", "maze0") else 150)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.slow if name == "a small infinity" else ())
        for name in MISTAKES
    ],
)
def test_a_mistake_is_caught_on_a_small_board_that_really_shows_it(name):
    mistake = MISTAKES[name]
    result = check(mistake.task, mistake.source, most_lines=300_000)
    failed, task = result.failed, TASKS[mistake.task]
    assert cells_in(failed) <= 20 or name == "a small infinity"
    assert task.cases.allows(failed.puzzle)
    model = run_unrecorded(program_for(task.name, "model"), *failed.given[:2], most_lines=10**6)
    assert task.comparer(failed.answers._replace(got=model.output))
    code = result.remark and result.remark.code
    assert code == mistake.remark or not (mistake.remark or "kind" in (code or ""))


@pytest.mark.parametrize("task", TASKS)
def test_a_starter_reads_the_input_and_is_not_yet_right(task):
    failure = check(task, program_for(task, "starter")).failed.outcome.failure
    unfinished = {"exam": "NameError", "maze1": "RecursionError"}
    assert (failure and failure.name) == unfinished.get(task)


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("while True: input", "slow"),
        ("while True: print('x' * 99999)", "wrong"),
        ("print(1)\nraise SystemExit(1)", "error"),
        ("print(", "error"),
    ],
)
def test_verdicts(source, verdict):
    result = check("shortest", source, most_lines=10_000)
    assert (result.failed.verdict, result.cases) == (verdict, 1)


def test_slowness_counts_on_an_open_room_but_not_on_the_longest_snake():
    model = program_for("shortest", "model")
    result = check("shortest", f"{model}\nwhile (H, W) == (49, 50): input", most_lines=100_000)
    assert (result.failed, result.passed_over) == (None, 1)
    assert check("shortest", f"{model}\nwhile H * W > 200: input", 100_000).failed.verdict == "slow"


def test_one_wrong_board_is_no_evidence_of_a_kind_of_mistake():
    source = RIGHT["shortest"].source.replace("print(", "print((grid == ['SG']) + ")
    result = check("shortest", source)
    assert (result.failed.got, result.remark) == ("2", None)


def test_a_judge_may_take_its_time_and_run_a_program_of_its_own():
    """This one counts the open cells. Nothing but the value tells the checker about the task."""
    reference = "print(open(0).read().count('.'))"

    def judge(puzzles):
        yield None
        return [run_unrecorded(reference, *give(each)[:2], 1000).output for each in puzzles]

    task = TASKS["shortest"]._replace(name="open cells", judge=judge, mistakes=Mistakes())
    right, wrong = reference, "input(); print(input().count('.'))"
    assert finish(Checker(task, partial(run_each, right), None).check()).failed is None
    failed = finish(Checker(task, partial(run_each, wrong), None).check()).failed
    assert (failed.puzzle.width, failed.puzzle.height, failed.expected) == (1, 3, "1\n")


def test_links_can_name_every_task_and_the_c_exercise_has_its_published_output():
    assert [task.name for task in tasks_on("maze")] == list(maze_spec.TASKS)
    maze = TASKS["maze2"].board
    assert give(maze, "maze2").files == {"map.txt": sample("map.txt")}
    assert [*finish(TASKS["maze2"].judge([maze]))] == [sample("map.maze2.txt").rstrip("\n")]


def test_all_the_tiny_boards_are_there():
    boards = list(every_board([(2, 2)], "SG", ".#"))
    assert len(set(boards)) == len(boards) == 4 * 3 * 2**2


@given(st.integers(1, 7), st.integers(2, 7), st.integers(0, 999))
def test_a_cut_keeps_both_ends_and_always_makes_progress(width, height, seed):
    def size(rows):
        return len("".join(rows)), sum({"#": 1, "2": 1, "9": 2}.get(c, 0) for c in "".join(rows))

    rows = random_board(Random(seed), (width, height), "SG", ".#29")
    for smaller in smaller_boards(rows, "SG"):
        assert size(smaller) < size(rows)
        assert ["".join(smaller).count(end) for end in "SG"] == [1, 1]
        assert len(set(map(len, smaller))) == 1


A_STAR = """
from heapq import heappop, heappush
H, W = map(int, input().split())
cells = {(y, x): cell for y in range(H) for x, cell in enumerate(input()) if cell != "#"}
start, goal = (next(cell for cell in cells if cells[cell] == end) for end in "SG")
best, heap = {start: 0}, [(0, 0, 0, start)]
while heap and heap[0][3] != goal:
    _, _, cost, (y, x) = heappop(heap)
    for cell in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        total = cost + int(cells.get(cell, "#").strip(".SG#") or 1)
        if cell in cells and total < best.get(cell, INFINITY):
            best[cell], left = total, abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
            heappush(heap, (total + WEIGHT * left, TIES * left, total, cell))
print(best.get(goal, -1))
"""


@pytest.mark.parametrize("task", ["shortest", "cheapest"])
@pytest.mark.parametrize(("weight", "ties"), [(1, 1), (2, 1), (2, -1), (1.5, 0), (1.1, -1)])
def test_an_estimate_that_is_too_large_is_caught(task, weight, ties):
    result = check(task, f"WEIGHT, TIES, INFINITY = {weight}, {ties}, 10**9{A_STAR}")
    assert (result.failed and result.failed.verdict) == (None if weight == 1 else "wrong")


@pytest.mark.parametrize(
    ("task", "old", "new"),
    [
        ("cheapest", "INFINITY", "9999"),
        ("shortest", "INFINITY", "1250"),
        ("shortest", "range(H)", "range(min(H, 49))"),
        ("shortest", "input()) if", "input()[:49]) if"),
    ],
)
def test_the_cases_reach_the_limits_of_the_statement(task, old, new):
    source = f"WEIGHT, TIES, INFINITY = 1, 1, 10**9{A_STAR.replace(old, new)}"
    checker = Checker(TASKS[task], partial(run_each, source), None)
    assert any(checker.is_cutting for _ in checker.check())  # To finish cutting takes long.


def run_each(source, inputs):
    yield None
    return (run_unrecorded(source, each.text, {}, 10**6) for each in inputs)


@pytest.mark.parametrize(
    "preamble",
    ["import time; time.sleep(0.7)", "memo = [[-1 for _ in range(99)] for _ in range(99)]"],
)
def test_each_case_has_a_budget_of_its_own(preamble):
    source = f"{preamble}\n{program_for('shortest', 'model')}"
    assert check("shortest", source, most_lines=10**6).failed is None


def test_a_large_board_on_which_the_box_runs_out_is_passed_over():
    source = f"{program_for('shortest', 'model')}\nif H * W > 2000: raise MemoryError"
    result = check("shortest", source)
    assert (result.failed, result.passed_over) == (None, 3)
