"""The textbook searches on graphs whose moves go one way, against NetworkX."""

from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.jobs import drain, finish
from ashiato.core.search.algorithms import FEWEST_MOVES, ida_star, search
from ashiato.core.search.replay import record
from ashiato.maze.searching.solving import ALGORITHMS

GOAL = 5


class OneWay:
    start, goals = 0, (GOAL,)

    def __init__(self, arrows):
        self.graph = nx.DiGraph(arrows)
        self.graph.add_nodes_from(range(GOAL + 1))

    def is_goal(self, state):
        return state == GOAL

    def moves(self, state):
        return [(each, 1) for each in self.graph.successors(state)]

    def moves_into(self, state):
        return [(each, 1) for each in self.graph.predecessors(state)]

    def estimate(self, state):
        return 0


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(st.lists(st.tuples(st.integers(0, GOAL), st.integers(0, GOAL)), min_size=4, max_size=14))
def test_a_route_follows_the_arrows_and_its_replay_ends_on_it(algorithm, arrows):
    problem = OneWay(arrows)
    route, _ = finish(drain(search(problem, algorithm)))
    assert bool(route) == nx.has_path(problem.graph, 0, GOAL)
    assert set(pairwise(route)) <= set(arrows)
    if route and algorithm in FEWEST_MOVES:
        assert len(route) - 1 == nx.shortest_path_length(problem.graph, 0, GOAL)
    events, replay = record(search(problem, algorithm))
    replay.apply(list(events))
    assert replay.route() == route


def test_ida_star_is_not_among_the_searches_that_can_be_replayed():
    problem = OneWay([(0, GOAL)])
    with pytest.raises(KeyError):
        search(problem, "idastar")
    with pytest.raises(ValueError, match="cannot be replayed"):
        record(ida_star(problem))
