from collections import Counter

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.maze import format_maze, generate
from support.mazes import as_networkx, best_length, cost_at

TREES = ["backtracker", "wilson", "prim", "division"]


@given(
    method=st.sampled_from(TREES),
    width=st.integers(7, 14),
    height=st.integers(7, 14),
    seed=st.integers(),
    thin=st.booleans(),
    loops=st.integers(0, 4),
)
def test_a_maze_is_connected_with_exactly_the_loops_asked_for(
    method, width, height, seed, thin, loops
):
    maze = generate(width, height, method, seed=seed, thin=thin, loops=loops)
    without_goals = type(maze)(width, height, maze.costs, maze.walls)
    graph = as_networkx(without_goals).to_undirected()
    graph.remove_nodes_from([point for point in list(graph) if not cost_at(maze, point)])
    assert nx.is_connected(graph)
    assert len(nx.cycle_basis(graph)) == loops
    assert (maze.width, maze.height, 0 in maze.costs) == (width, height, not thin)


@given(seed=st.integers(), thin=st.booleans(), density=st.integers(0, 90))
def test_scattered_obstacles_leave_a_route(seed, thin, density):
    assert best_length(generate(9, 6, "scatter", seed=seed, thin=thin, density=density))


def test_scatter_follows_the_density():
    assert generate(100, 100, "scatter", density=40).costs.count(0) == pytest.approx(4000, rel=0.08)


def test_scattered_obstacles_can_force_a_detour():
    assert any(best_length(generate(15, 11, "scatter", seed=seed)) > 24 for seed in range(10))


@pytest.mark.parametrize("method", [*TREES, "scatter"])
def test_the_seed_decides(method):
    first, again, other = (format_maze(generate(15, 15, method, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_wilson_draws_the_15_mazes_of_3_by_2_evenly():
    drawn = Counter(generate(3, 2, "wilson", seed=seed, thin=True).walls for seed in range(3000))
    assert len(drawn) == 15
    assert 150 < min(drawn.values()) <= max(drawn.values()) < 250


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"width": 10**9, "height": 5}, "1024 × 1024"),
        ({"width": 4, "height": 9}, "5 × 5"),
        ({"width": 5, "height": 5, "loops": 2}, "0 to 1 loops"),
        ({"width": 5, "height": 5, "method": "scatter", "density": 100}, "0 to 90"),
    ],
)
def test_refusals(arguments, words):
    with pytest.raises(InputError, match=words):
        generate(**arguments)
