from dataclasses import replace
from itertools import islice, permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.core.jobs import finish
from ashiato.core.search import algorithms
from ashiato.core.search.events import TAKE
from ashiato.tiles import Puzzle, heuristics, is_solvable, parse_puzzle, shuffle, solve
from ashiato.tiles.beam import beam_search
from ashiato.tiles.by_hand import solve_by_hand
from ashiato.tiles.deepening import Deepening
from ashiato.tiles.model import BoardGraph, numbered, swapped
from ashiato.tiles.patterns import build_table
from ashiato.tiles.problem import (
    TEXTBOOK_SEARCHES,
    SlidingProblem,
    manhattan,
    path_along,
    textbook_search,
)
from ashiato.tiles.solvability import judge, mending_swap
from ashiato.tiles.table_store import tables_on_disk, unpack_tables
from support.known import KORF, KORF_GOAL, SLIDING, SLIDING_EXERCISE
from support.sliding import distances, replay


def shortest(puzzle):
    solution = solve(puzzle)
    assert solution.optimal == solution.solvable
    return replay(puzzle, solution.blank_moves) if solution.solvable else None


@pytest.mark.parametrize(("start", "goal", "moves", "taken"), SLIDING_EXERCISE)
def test_the_exercises_table(start, goal, moves, taken):
    puzzle = parse_puzzle(start, goal)
    assert shortest(puzzle) == moves
    events = algorithms.breadth_first(SlidingProblem(BoardGraph(puzzle)))
    assert sum(event.kind == TAKE for event in events) == taken


@pytest.mark.parametrize(("start", "goal", "moves"), SLIDING)
def test_known_answers(start, goal, moves):
    assert shortest(parse_puzzle(start, goal)) == moves


def test_a_board_too_hard_to_prove_gets_a_solution_and_an_honest_bound():
    puzzle = parse_puzzle("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0")
    solution = solve(puzzle, seconds=0)
    assert not solution.optimal
    assert solution.lower_bound < replay(puzzle, solution.blank_moves)


SMALL = [
    *((1, goal) for goal in ("*", "A*", "AB*C", "ABA*", "AA*BB")),
    *((width, "AB*C"[:width].replace("C", "A")) for width in (3, 4)),
    *((2, goal) for goal in ("ABC*", "A*BC", "AAB*", "AB*A", "AAA*", "ABCDE*", "A*ABCD", "AABB*C")),
    *((3, goal) for goal in ("ABCDE*", "A*BCDE", "ABABC*", "AAAB*B")),
]


@pytest.mark.parametrize(("width", "goal"), SMALL)
def test_every_board_of_a_small_shape_agrees_with_exhaustive_search(width, goal):
    goal = tuple(goal)
    expected = distances(goal, width)
    for start in sorted(set(permutations(goal))):
        puzzle = Puzzle(width, len(goal) // width, start, goal)
        graph = BoardGraph(puzzle)
        assert is_solvable(puzzle) == (start in expected)
        assert shortest(puzzle) == expected.get(start)
        if start in expected:
            replay(puzzle, graph.letters(finish(solve_by_hand(graph, graph.start))))
        elif pair := mending_swap(graph):
            assert graph.decode(swapped(graph.start, *pair)) in expected
        else:
            assert graph.is_line
    assert graph.reachable_boards() == len(expected)


@pytest.mark.parametrize(
    ("width", "goal"),
    [
        (3, "12345678*"),
        (4, "123*4567"),
        (3, "ABAC*DEFG"),
        (3, "AAAAABBC*"),
        pytest.param(2, "AABBCCDDE*", marks=pytest.mark.slow),
    ],
)
def test_every_search_and_heuristic_agrees_with_exhaustive_search(width, goal):
    goal = tuple(goal)
    expected = distances(goal, width)
    for start in Random(1).sample(sorted(expected), 25):
        puzzle = Puzzle(width, len(goal) // width, start, goal)
        graph, moves = BoardGraph(puzzle), expected[start]
        assert shortest(puzzle) == moves >= manhattan(graph)(graph.start)
        replay(puzzle, graph.letters(finish(beam_search(graph, 8))))
        for group_size in (1, 4) if moves < 24 else (4,):
            search = Deepening(graph, [finish(heuristics.own_lookup(graph, group_size))])
            assert search.estimate <= moves
            assert replay(puzzle, graph.letters(finish(search.search(moves)))) == moves
            assert moves < 2 or finish(search.search(moves - 2)) is None
        for name in TEXTBOOK_SEARCHES if moves < 17 else ():
            route = finish(textbook_search(graph, name))
            assert replay(puzzle, graph.letters(path_along(route))) == moves


def test_a_table_of_all_the_tiles_holds_the_exact_distances():
    goal = (*"01234", "*")
    table = finish(build_table(3, 2, [[cell] for cell in range(5)], blank=5))
    for board, moves in distances(goal, 3).items():
        assert table[sum(board.index(str(tile)) * 6**tile for tile in range(5))] == moves


@pytest.mark.parametrize(("flip_x", "flip_y"), list(product([0, 1], repeat=2)))
def test_the_big_tables_serve_a_blank_in_any_corner(flip_x, flip_y):
    def flipped(tiles):
        return tuple(tiles[cell ^ (3 * flip_x + 12 * flip_y)] for cell in range(16))

    original = parse_puzzle(KORF[0][0], KORF_GOAL)
    puzzle = Puzzle(4, 4, flipped(original.start), flipped(original.goal))
    graph = BoardGraph(puzzle)
    search = Deepening(graph, heuristics.fifteen_lookups(graph, finish(tables_on_disk(True).get())))
    assert finish(search.search(43)) is None
    assert replay(puzzle, graph.letters(finish(search.search(45)))) == 45


@pytest.mark.parametrize("seed", range(4))
def test_the_solution_does_not_depend_on_whether_the_big_tables_are_loaded(seed):
    puzzle = shuffle(parse_puzzle(KORF_GOAL, KORF_GOAL), moves=24 + 3 * seed, seed=seed)
    finish(tables_on_disk(True).get())
    with_tables = solve(puzzle)
    tables_on_disk.cache_clear()
    assert solve(puzzle) == with_tables


def test_damaged_tables_are_not_used():
    assert finish(unpack_tables(b"<html>Not found</html>")) is None


@pytest.mark.slow
def test_the_same_length_in_both_directions_with_other_tables():
    for goal, width in (("ABCDEFGHIJK*", 4), ("ABCDE*FGHIJKLMNO", 4), ("ABCDEFGHABIJKLM*", 4)):
        solved = Puzzle(width, len(goal) // width, tuple(goal), tuple(goal))
        puzzle = shuffle(solved, seed=5) if len(goal) == 12 else walk_away(solved)
        assert shortest(puzzle) == shortest(replace(puzzle, start=puzzle.goal, goal=puzzle.start))


def walk_away(puzzle):
    graph, random = BoardGraph(puzzle), Random(2)
    board = graph.goal
    for _ in range(400):
        board = random.choice(graph.successors(board))
    return replace(puzzle, start=graph.decode(board))


@settings(max_examples=60)
@given(st.integers(1, 10), st.integers(1, 10), st.sampled_from([2, 7, 100]), st.integers())
def test_any_board_up_to_10_by_10_gets_some_solution(width, height, kinds, seed):
    goal = [str(cell % kinds) for cell in range(width * height - 1)]
    goal.insert(seed % (width * height), "*")
    puzzle = shuffle(Puzzle(width, height, tuple(goal), tuple(goal)), seed)
    solution = solve(puzzle, seconds=0)
    assert solution.lower_bound <= replay(puzzle, solution.blank_moves)


def test_search_improves_on_the_first_solution():
    graph = BoardGraph(puzzle := shuffle(numbered(6, 6), seed=1))
    first = len(finish(solve_by_hand(graph, graph.start)))
    assert replay(puzzle, graph.letters(finish(beam_search(graph, 1024)))) < 0.8 * first


@pytest.mark.parametrize(
    ("size", "moves"),
    [((2, 2), 6), ((3, 2), 21), ((4, 2), 36), ((3, 3), 0), ((4, 4), 40), ((10, 10), 60)],
)
def test_a_board_exactly_n_moves_away(size, moves):
    assert shortest(shuffle(numbered(*size), seed=1, moves=moves)) == moves


@pytest.mark.parametrize(("size", "farthest"), [((2, 2), 6), ((3, 2), 21), ((4, 2), 36)])
def test_no_board_is_farther_than_the_published_hardest(size, farthest):
    with pytest.raises(InputError, match=f"farthest are {farthest} moves"):
        shuffle(numbered(*size), moves=farthest + 1)


def test_the_verdict_explains_itself():
    graph = BoardGraph(parse_puzzle("123/456/87*"))
    assert "1 swap away (odd), but the blank is 0 steps" in judge(graph, graph.start).reason.text(
        "en"
    )
    assert mending_swap(graph) == (6, 7)
    assert len(list(islice(algorithms.ida_star(SlidingProblem(graph)), 5000))) == 5000


def test_a_near_board_is_found_among_more_boards_than_can_be_listed():
    goal = "11211*1112/1211212112"
    assert solve(shuffle(parse_puzzle(goal, goal), 1, moves=11)).moves == 11
