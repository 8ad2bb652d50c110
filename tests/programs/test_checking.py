from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.programs.checking.cases import every_board, random_board, smaller_boards
from ashiato.programs.checking.exercises import EXERCISES
from ashiato.programs.recording.running import run_unrecorded
from ashiato.programs.tasks import TASKS, give
from support.mistakes import MISTAKES, RIGHT, cells_in, check
from support.samples import sample


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(name):
    result = check(RIGHT[name].task, RIGHT[name].source)
    assert (result.failed, result.passed_over) == (None, 0)
    assert result.cases > 150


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
    failed, exercise = result.failed, EXERCISES[mistake.task]
    assert cells_in(failed) <= 20 or name == "a small infinity"
    assert exercise.allows(failed.puzzle)
    model = run_unrecorded(exercise.listing("model"), *failed.given[:2], most_lines=10**6)
    assert exercise.is_right(failed.puzzle, failed.expected, model.output)
    code = result.remark and result.remark.code
    assert code == mistake.remark or not (mistake.remark or "kind" in (code or ""))


@pytest.mark.parametrize("task", EXERCISES)
def test_a_starter_reads_the_input_and_is_not_yet_right(task):
    failure = check(task, EXERCISES[task].listing("starter")).failed.outcome.failure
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
    model = EXERCISES["shortest"].listing("model")
    result = check("shortest", f"{model}\nwhile H == 45: input", most_lines=100_000)
    assert (result.failed, result.passed_over) == (None, 1)
    assert check("shortest", f"{model}\nwhile H * W > 200: input", 100_000).failed.verdict == "slow"


def test_one_wrong_board_is_no_evidence_of_a_kind_of_mistake():
    source = RIGHT["shortest"].source.replace("print(", "print((grid == ['SG']) + ")
    result = check("shortest", source)
    assert (result.failed.got, result.remark) == ("2", None)


def test_every_task_is_an_exercise_and_the_c_exercise_has_its_published_output():
    assert list(EXERCISES) == [task for tasks in TASKS.values() for task in tasks]
    exercise = EXERCISES["maze2"]
    maze = exercise.puzzle_of(exercise.board)
    assert give(maze, "maze2").files == {"map.txt": sample("map.txt")}
    assert exercise.answer(maze) + "\n" == sample("map.maze2.txt")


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
