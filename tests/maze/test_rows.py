"""Mazes from and to a program's own lists, and a search's steps and distances."""

from dataclasses import astuple
from pathlib import Path
from random import Random

import pytest

from ashiato import InputError, silver, tiles
from ashiato.maze import Maze, distances, from_link, parse_maze, search_steps, solve
from ashiato.maze.graph import Graph
from ashiato.maze.searching.solving import ALGORITHMS
from ashiato.maze.tables import search_rows

GRID = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]


class Array:
    """As much of numpy's as is used."""

    def __init__(self, values, *shape):
        self.tolist, self.shape = lambda: values, shape


@pytest.mark.parametrize("invert", [False, True])
@pytest.mark.parametrize("cell", [int, bool, float, str, lambda n: b"%d" % n, Array])
def test_rows_are_read_as_their_text_is(cell, invert):
    rows = [[cell(each) for each in row] for row in GRID]
    for source in (rows, tuple(map(tuple, rows)), Array(rows, 3, 4), list(map(Array, rows))):
        assert parse_maze(source, invert=invert) == parse_maze(str(GRID), invert=invert)


def test_strings_are_lines():
    for rows in (["S.#", "..G"], ["S.#\n", "..G\r\n"], [["S.#"], ["..G"]], ["S.#", list("..G")]):
        assert parse_maze(rows) == parse_maze("S.#\n..G")


def test_a_legend_may_have_numbers():
    legend = {-1: "wall", 0.5: 3, 7.0: "start", True: "goal", 0: "open"}
    for source in ([[7, -1, 1], [0, 0.5, 0]], "7,-1,1\n0,0.5,0"):
        assert parse_maze(source, legend=legend) == parse_maze("S#G\n.3.")


def test_a_mazes_rows_read_back():
    random = Random(1)
    for _ in range(500):
        width, height = random.randint(1, 6), random.randint(2, 6)
        costs = random.choices(random.sample(range(10), random.randint(1, 4)), k=width * height)
        ends = random.sample(range(width * height), random.randint(2, min(3, len(costs))))
        for cell in ends:
            costs[cell] = 1
        start, *goals = (divmod(cell, width)[::-1] for cell in ends)
        maze = Maze(width, height, costs, bytes(len(costs)), start, goals)
        assert parse_maze(maze.rows) == maze, maze.rows


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ([[0, 1], [0], [0, 0]], "Line 2: this row has 1 cell"),
        ([[0, 1], [0, None]], r"\(1,1\) is None"),
        ([[0, float("nan")]], r"\(1,0\) is nan"),
        ([[[0, 0, 0]]], "itself a list"),
        (Array(None, 2, 2, 3), "3 dimensions"),
        (Array(None, 5000, 5000), "past the limit"),
        ([0, 1, 0], "Item 0 is 0"),
        ([], "empty"),
        ([[]], "empty"),
    ],
)
def test_what_is_no_grid_is_refused(source, words):
    with pytest.raises(InputError, match=words):
        parse_maze(source)


@pytest.mark.parametrize("value", [5, None, {"S": 1}, Path("maze.txt")])
@pytest.mark.parametrize(
    "read",
    [
        *(parse_maze, silver.parse_board, silver.parse_piece, tiles.parse_puzzle),
        *(from_link, silver.from_link, tiles.from_link, silver.to_svg, tiles.to_svg),
        lambda value: tiles.parse_puzzle("12/3*", [value]),
        lambda value: parse_maze("SG", legend=[value]),
    ],
)
def test_a_wrong_type_is_told_what_is_taken(read, value):
    with pytest.raises(InputError, match=r"of type \w+\. Give ") as caught:
        read(value)
    assert caught.value.message.text("ja")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_steps_are_those_of_the_table(algorithm):
    maze = parse_maze("S.9.\n..#.\n...G")
    steps = search_steps(maze, algorithm, order="LDRU", diagonal=True)
    _, *rows = search_rows(Graph(maze, "LDRU", True), algorithm)
    assert [
        (kind, *cell, *(source or ("", "")), distance)
        for kind, cell, source, distance in map(astuple, steps)
    ] == [row[1:] for row in rows]
    *_, last = search_steps(parse_maze("S#G"), algorithm)
    assert (last.kind, last.cell) == ("exhausted", None)


@pytest.mark.parametrize("wrong", ["algorithm", "order", "estimate"])
def test_steps_check_their_arguments_at_the_call(wrong):
    with pytest.raises(InputError):
        search_steps(parse_maze("S.G"), **{wrong: "x"})


def test_distances_agree_with_solving():
    maze = parse_maze("S.9.\n..#.\n...G")
    assert distances(maze)[1] == [1, 2, None, 6]
    assert distances(maze, diagonal=True)[2][3] == pytest.approx(solve(maze, diagonal=True).cost)
