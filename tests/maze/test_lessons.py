from dataclasses import astuple

import pytest
from hypothesis import given

from ashiato.maze import parse_maze, trace_c, trace_exam
from support.mazes import can_step, exam_moves, mazes
from support.samples import maze_of, sample

ONE, FOUR = (
    list(trace_exam(parse_maze(sample(f"exam-{n}.txt")))) for n in ("one-route", "four-routes")
)
MAP = parse_maze(sample("map.txt"))


@pytest.mark.parametrize(
    ("moves", "found_at", "total"), [(ONE, [20], 34), (FOUR, [14, 38, 66, 96], 124)]
)
def test_the_exams_mazes(moves, found_at, total):
    assert [number for number, move in enumerate(moves, 1) if move.found] == found_at
    assert len(moves) == total
    assert [move.at for move in moves[:7]] == [
        (1, 2),
        (1, 3),
        (1, 4),
        (1, 5),
        (2, 5),
        (1, 5),
        (1, 4),
    ]


def test_the_exams_answers():
    assert (ONE[7 - 1].stack, ONE[13 - 1].stack) == (4, 2)
    assert [(move.kind, move.at) for move in FOUR[14:16]] == [("back", (5, 4)), ("forward", (5, 3))]
    assert FOUR[16 + 22 - 1].found
    assert [move.at for move in FOUR[16:38]].count((4, 2)) == 3


@given(mazes(max_side=4))
def test_the_exam_trace_agrees_with_plain_recursion(maze):
    assert list(map(astuple, trace_exam(maze))) == exam_moves(maze)


def test_maze2_prints_the_exercises_output_and_maze1_all_but_the_map():
    lines = sample("map.maze2.txt").splitlines()
    assert list(trace_c(MAP, "maze2")) == lines
    assert list(trace_c(MAP, "maze1")) == lines[:-10]


def test_maze0_is_stopped_when_it_repeats_but_may_be_lucky():
    assert list(trace_c(MAP, "maze0")) == ["(1,1)", "(1,0)X", "(1,2)", "(1,1)"]
    assert list(trace_c(maze_of("G/./S"), "maze0")) == ["(0,2)", "(0,1)", "(0,0)OK"]


@pytest.mark.parametrize("program", ["maze0", "maze1"])
@given(maze=mazes(max_side=4))
def test_the_c_trace_agrees_with_plain_recursion(program, maze):
    printed = []

    def call(x, y, path):
        """Returns whether the program has ended."""
        if path and not can_step(maze, path[-1], (x, y)):
            printed.append(f"({x},{y})X")
            return False
        printed.append(f"({x},{y})" + "OK" * ((x, y) in maze.goals))
        if (x, y) in maze.goals or (x, y) in path:
            return True
        path = [*path, (x, y)]
        around = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
        return any(
            call(*point, path) for point in around if program == "maze0" or point not in path
        )

    call(*maze.start, [])
    assert list(trace_c(maze, program)) == printed
