from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from ashiato import BudgetError
from ashiato.core.budget import Budget
from ashiato.core.geometry import point_of
from ashiato.core.jobs import finish
from ashiato.maze import (
    RouteCount,
    count_routes,
    generate,
    list_routes,
    parse_maze,
    random_route,
    route_lengths,
    routes_through,
)
from ashiato.maze.counting.census import Census
from ashiato.maze.graph import Graph
from ashiato.maze.model import open_maze
from ashiato.maze.routes import each_route, find_fork
from support.known import MAP_LENGTHS, OPEN_GRIDS
from support.mazes import all_routes, check_route, mazes
from support.samples import maze_of, sample


@pytest.mark.parametrize(("size", "routes"), OPEN_GRIDS.items())
def test_open_grids(size, routes):
    assert count_routes(open_maze(*size)).routes == routes


def test_map_txt():
    maze = parse_maze(sample("map.txt"))
    assert count_routes(maze) == RouteCount(routes=355, shortest_routes=14)
    assert route_lengths(maze) == MAP_LENGTHS


def test_a_small_hand_typed_grid():
    assert count_routes(maze_of("...#./#...#/.S#.G")).routes == 2


def check_against_brute_force(maze):
    expected = all_routes(maze)
    lengths = Counter(len(route) - 1 for route in expected)
    shortest = lengths[min(lengths)] if lengths else 0
    assert list(list_routes(maze)) == expected
    assert count_routes(maze) == RouteCount(len(expected), shortest)
    assert route_lengths(maze) == lengths
    assert routes_through(maze) == Counter(point for route in expected for point in route)
    assert random_route(maze, 1) in (expected or [()])

    fork = finish(find_fork(Graph(maze)))
    assert (fork is not None) == (len(expected) > 1)
    if fork:
        route, detour = fork
        rest = route[route.index(detour[-1]) + 1 :] if detour[-1] in route else []
        other = route[: route.index(detour[0])] + detour + rest
        assert other != route
        assert tuple(point_of(maze, cell) for cell in other) in expected


@settings(max_examples=200)
@given(mazes(max_side=5))
def test_everything_agrees_with_brute_force(maze):
    check_against_brute_force(maze)


@pytest.mark.parametrize("seed", range(30))
def test_mazes_of_corridors_agree_with_brute_force(seed):
    maze = generate(9, 8, "wilson", seed=seed, thin=True, loops=9)
    goals = tuple((Random(seed + n).randrange(1, 9), Random(seed * n).randrange(8)) for n in (1, 2))
    check_against_brute_force(replace(maze, goals=goals) if seed % 2 else maze)


def test_random_routes_are_uniform():
    maze = maze_of("S..../...#./....G")
    census, random = Census(Graph(maze), Budget()), Random(1)
    total = len(all_routes(maze))
    drawn = Counter(tuple(finish(census.draw(random))) for _ in range(200 * total))
    assert len(drawn) == total
    assert 150 < min(drawn.values()) <= max(drawn.values()) < 250


@pytest.mark.parametrize("method", [pytest.param("backtracker", marks=pytest.mark.slow), "wilson"])
def test_201_by_201_with_200_loops_counts_the_same_from_either_end(method):
    maze = generate(201, 201, method, seed=3, loops=200)
    backwards = replace(maze, start=maze.goals[0], goals=(maze.start,))
    count = count_routes(maze, megabytes=100)
    assert count == count_routes(backwards, megabytes=100)
    assert count.routes > 10**12
    check_route(maze, random_route(maze, 1))


def test_a_large_room_whose_goal_is_walled_off_has_no_route_at_once():
    maze = maze_of("/".join(["S" + "." * 59, *["." * 60] * 57, "." * 58 + "##", "." * 58 + "#G"]))
    assert count_routes(maze) == RouteCount(0, 0)
    assert list(list_routes(maze)) == []


def test_a_large_room_off_the_way_costs_nothing():
    maze = maze_of("/".join(["S.G" + "#" * 57, "#." + "#" * 58, *["." * 60] * 58]))
    assert count_routes(maze, megabytes=1).routes == 1
    assert len(list(list_routes(maze))) == 1


def test_the_next_route_always_comes_promptly():
    maze = replace(open_maze(40, 40), goals=((0, 1),))
    # Each item is a route, or marks a fixed amount of work.
    assert sum(route is not None for route in islice(each_route(Graph(maze)), 2000)) > 500


@pytest.mark.parametrize("side", [14, 60])
def test_past_the_budget_it_says_why_and_what_is_known(side):
    with pytest.raises(BudgetError, match=r"more than 3 MB.*at least"):
        count_routes(open_maze(side, side), megabytes=3)
