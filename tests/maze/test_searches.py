import math
from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.core.geometry import cell_at
from ashiato.core.jobs import drain, finish
from ashiato.core.search.algorithms import breadth_first, search
from ashiato.core.search.events import FORWARD, TAKE, split_opening
from ashiato.core.search.replay import SearchReplay
from ashiato.maze import parse_maze, solve
from ashiato.maze.graph import ESTIMATES, ORDERS, Graph
from ashiato.maze.searching.distance_map import distances_job
from ashiato.maze.searching.flood import flood
from ashiato.maze.searching.solving import ALGORITHMS
from support.deep import corridor
from support.mazes import as_networkx, best_length, check_route, mazes
from support.samples import maze_of, sample


@pytest.mark.parametrize("algorithm", [None, *ALGORITHMS])
@given(maze=mazes(), order=st.sampled_from(ORDERS), diagonal=st.booleans())
def test_agrees_with_networkx(algorithm, maze, order, diagonal):
    solution = solve(maze, algorithm, order=order, diagonal=diagonal)
    best = best_length(maze, diagonal)
    assert solution.solvable == (best is not None)
    assert solution.optimal or algorithm not in (None, "dijkstra", "astar")
    if solution.solvable:
        assert solution.cost == pytest.approx(check_route(maze, solution.path, diagonal))
        if solution.optimal:
            assert solution.cost == pytest.approx(best)
        if algorithm in ("bfs", "bidirectional"):
            assert solution.moves == best_length(maze, diagonal, weight=None)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(maze=mazes(), diagonal=st.booleans())
def test_the_replay_shows_what_the_search_does(algorithm, maze, diagonal):
    graph = Graph(maze, diagonal=diagonal)
    opening, events = split_opening(search(graph, algorithm))
    replay, steps = SearchReplay(opening), list(events)
    for event in steps:
        if event.kind == TAKE:
            assert [arrival.state for arrival in replay.next_in_line(1)] == [event.state]
        replay.apply([event])
    solution = solve(maze, algorithm, diagonal=diagonal)
    assert replay.route() == [cell_at(maze, point) for point in solution.path]
    assert solution.steps == len(steps)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (sample("map.txt"), 33),
        ("...#.\n#...#\n.S#.G", 5),
        ("S....\n.#.##\n..#.G\n#...#\n..#..", 8),
    ],
)
def test_known_answers(text, moves):
    assert solve(parse_maze(text)).moves == moves


def test_the_neighbour_order_steers_depth_first_search():
    maze = maze_of("S./.G")
    assert solve(maze, "dfs", order="RDLU").path[1] == (1, 0)
    assert solve(maze, "dfs", order="DRLU").path[1] == (0, 1)


def test_a_diagonal_costs_root_two_and_cuts_no_corner():
    assert solve(maze_of("S./.G"), diagonal=True).cost == math.sqrt(2)
    assert solve(maze_of("S#/.G"), diagonal=True).cost == 2
    assert not solve(maze_of("S#/#G"), diagonal=True).solvable


def test_astar_stays_right_with_many_goals():
    maze = maze_of("/".join(["G........G"] * 4 + ["G.9..S.9.G"] + ["G........G"] * 4))
    assert solve(maze, "astar").cost == best_length(maze) == 5


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_corridor_of_100000_cells(algorithm):
    assert solve(corridor(), algorithm).moves == 99_999


@pytest.mark.parametrize(
    ("rows", "arguments", "code"),
    [
        ("S..", {}, "no_goal"),
        ("..G", {}, "no_start"),
        ("S.G", {"order": "UURD"}, "bad_order"),
        ("S.G", {"algorithm": "magic"}, "unknown_choice"),
    ],
)
def test_bad_arguments(rows, arguments, code):
    with pytest.raises(InputError) as caught:
        solve(maze_of(rows), **arguments)
    assert caught.value.code == code


@given(mazes(), st.sampled_from(ORDERS), st.booleans())
def test_the_flood_is_the_plain_breadth_first_search(maze, order, diagonal):
    graph = Graph(maze, order, diagonal)
    route, _, steps = finish(flood(graph))
    assert (route, steps) == finish(drain(split_opening(breadth_first(graph))[1]))


@pytest.mark.parametrize("estimate", ESTIMATES)
@given(maze=mazes(), diagonal=st.booleans())
def test_astar_keeps_its_promise_under_each_estimate(estimate, maze, diagonal):
    solution = solve(maze, diagonal=diagonal, estimate=estimate)
    assert solution.algorithm == "astar"
    if solution.solvable and solution.optimal:
        assert solution.cost == pytest.approx(best_length(maze, diagonal))


@pytest.mark.parametrize(
    ("rows", "estimate", "diagonal"),
    [("S3G/...", "double", False), ("S.3G/..../....", "manhattan", True)],
)
def test_an_estimate_that_can_be_too_high_promises_nothing(rows, estimate, diagonal):
    assert not solve(maze_of(rows), estimate=estimate, diagonal=diagonal).optimal


def test_the_stack_takes_the_neighbour_pushed_last_and_no_order_of_dfs_imitates_it():
    room = maze_of("S../.../G..")
    assert solve(room, "dfs-stack").path == ((0, 0), (0, 1), (0, 2))

    def visits(algorithm, order):
        events = search(Graph(maze_of("...#G/.S.#./...#."), order), algorithm)
        return [event.state for event in events if event.kind in (TAKE, FORWARD)]

    assert visits("dfs-stack", "URDL") not in [visits("dfs", order) for order in ORDERS]


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "bidirectional"])
@given(maze=mazes())
def test_with_no_route_a_search_examines_all_that_it_can_reach(algorithm, maze):
    solution = solve(maze, algorithm)
    reached = len(nx.descendants(as_networkx(maze), maze.start)) + 1
    least = len(solution.path) if solution.solvable else reached
    assert least <= solution.examined <= reached


@given(mazes(), st.booleans())
def test_distances_are_networkxs(maze, diagonal):
    graph = as_networkx(replace(maze, goals=()), diagonal)
    rows = finish(distances_job(maze, diagonal))
    found = {(x, y): cost for y, row in enumerate(rows) for x, cost in enumerate(row)}
    expected = nx.shortest_path_length(graph, maze.start, weight="weight")
    assert {point: cost for point, cost in found.items() if cost is not None} == pytest.approx(
        expected
    )
