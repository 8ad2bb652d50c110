"""What a search shows of its workings: notes on the cells, its container, and what is beside it."""

from dataclasses import replace
from xml.etree import ElementTree

import networkx as nx
import pytest

from ashiato.maze.searching.solving import ALGORITHMS
from support.coding import Coder
from support.mazes import as_networkx
from support.page import Page

MARSH = "S.3../.#9#./..2.G"
ROOM = "S.../.#../...G"


def watching(rows, step=None, kind=Page, **settings):
    page = kind()
    page.open(rows)
    page.set(**settings)
    page.do("seek_end") if step is None else page.do("seek", step=step)
    return page


def notes(page, part="middle"):
    width = page.puzzle.width
    return {
        divmod(int(cell), width)[::-1]: each for cell, each in page.scene["notes"][part].items()
    }


def costs_from_the_start(page, weight="weight"):
    graph = as_networkx(replace(page.puzzle, goals=()))
    return nx.shortest_path_length(graph, page.puzzle.start, weight=weight)


def texts(container):
    return [item["text"] for item in container["items"]]


def test_by_default_nothing_is_written_on_the_cells():
    assert watching(ROOM).scene["notes"] is None


@pytest.mark.parametrize(("algorithm", "weight"), [("bfs", None), ("dijkstra", "weight")])
def test_distances_are_networkxs(algorithm, weight):
    page = watching("S.3.#G/.#9.#./..2..#", algorithm=algorithm, notes="distance")
    costs = costs_from_the_start(page, weight)
    assert notes(page) == {point: f"{cost:.0f}" for point, cost in costs.items()}


def test_order_and_parents_are_networkxs_at_each_step():
    page = watching("S..#G/.#.#./....#", algorithm="bfs", notes="order")

    def clockwise(around):
        return sorted(around, key=lambda to: [(0, -1), (1, 0), (0, 1), (-1, 0)].index(to[2]))

    graph = nx.DiGraph()
    for here, around in as_networkx(page.puzzle).adjacency():
        steps = [(*to, (to[0] - here[0], to[1] - here[1])) for to in around]
        graph.add_edges_from((here, to[:2]) for to in clockwise(steps))
    edges = list(nx.bfs_edges(graph, (0, 0)))
    order = [(0, 0), *(child for _, child in edges)]
    assert notes(page) == {point: str(number) for number, point in enumerate(order, 1)}
    page.do("change_view", name="notes", value="parents")
    for step in reversed(range(page.step + 1)):
        page.do("seek", step=step)
        parents = notes(page, "parents")
        assert parents == {child: y * 5 + x for (x, y), child in edges[: len(parents)]}
    assert parents == {}


@pytest.mark.parametrize(
    ("estimate", "guess"),
    [
        ("auto", lambda dx, dy: dx + dy),
        ("euclid", lambda dx, dy: (dx**2 + dy**2) ** 0.5),
        ("zero", lambda dx, dy: 0),
        ("double", lambda dx, dy: 2 * (dx + dy)),
    ],
)
def test_g_h_and_f(estimate, guess):
    page = watching(MARSH, algorithm="astar", estimate=estimate, notes="scores")
    f, g, h = (notes(page, part) for part in ("middle", "left", "right"))
    for x, y in f:
        assert float(h[x, y]) == pytest.approx(guess(4 - x, 2 - y), abs=0.05)
        assert float(f[x, y]) == pytest.approx(float(g[x, y]) + float(h[x, y]), abs=0.05)
    assert ("not admissible" in " ".join(page.remarks)) == (estimate == "double")
    assert estimate == "double" or int(g[4, 2]) == costs_from_the_start(page)[4, 2]


def test_the_choices_keep_the_step_and_travel_in_a_link_and_a_picture():
    page = watching(ROOM, 7, algorithm="bfs")
    page.do("change_view", name="notes", value="distance")
    page.do("change_view", name="beside", value="tree")
    for other in (Page(link=page["link"], is_embedded=True), Page(stored=page.stored)):
        assert (other.step, other.scene, other["tray"]) == (7, page.scene, page["tray"])
    picture = ElementTree.fromstring(page.download("save_picture", form="svg", with_solution=True))
    written = [each.text for each in picture if each.tag.endswith("text")]
    assert written[-len(notes(page)) :] == list(notes(page).values())


def test_pointing_tells_a_cells_story_and_changes_nothing():
    page = watching(MARSH, 9, algorithm="astar")
    before = page["link"], page.stored
    page.do("point_at", cell=2)
    assert page.scene["story"].endswith("found from (1,0); its cost + heuristic is 4 + 4 = 8.")
    page.do("point_at", cell=None)
    assert (page.scene["story"], page["link"], page.stored) == ("", *before)


@pytest.mark.parametrize(
    ("algorithm", "form", "waiting", "gone"),
    [
        ("bfs", "queue", ["(0,1)"], "(1,0)"),
        ("dfs-stack", "stack", ["(1,0)"], "(0,1)"),
        ("dijkstra", "ranked", ["(0,1)"], "(1,0)"),
    ],
)
def test_the_container_shows_what_enters_and_leaves(algorithm, form, waiting, gone):
    page = watching(ROOM, 3, algorithm=algorithm)
    (container,) = page["tray"]
    assert (container["form"], texts(container)) == (form, [gone, *waiting])
    assert [item["text"] for item in container["items"] if item["style"] == "new"] == ["(0,1)"]
    page.do("step_by", steps=1)
    assert (texts(page["tray"][0]), page["tray"][0]["gone"]) == (waiting, gone)
    page.do("select", cell=4 if waiting == ["(0,1)"] else 1)
    assert page["tray"][0]["items"][0]["style"] == "lit"
    assert page.scene["story"].startswith(waiting[0])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_compare_has_two_searches_and_the_containers_of_both(algorithm):
    page = watching(ROOM, algorithm=algorithm, rival=algorithm)
    page.choose("compare")
    assert len(set(page.scene["pane_names"])) == 1
    assert len(page["tray"]) == 2 + 2 * (algorithm == "bidirectional")


def test_each_side_has_its_own_heuristic():
    page = watching(ROOM, algorithm="astar")
    page.choose("compare", rival="astar", rival_estimate="zero")
    with_zero = page.answer
    assert page.scene["pane_names"] == ["A* search: Manhattan distance", "A* search: Zero"]
    page.set(rival="dijkstra")
    assert page.answer == with_zero


def test_a_quiz_shows_its_container_unmarked_and_how_many_are_to_go():
    page = watching(ROOM, algorithm="astar")
    page.choose("quiz")
    before = int(page.counters["Remaining"])
    page.tap(0, 0)
    assert int(page.counters["Remaining"]) == before - 1
    items = page["tray"][0]["items"]
    assert [(each["text"], each["style"]) for each in items] == [("(0,1)", ""), ("(1,0)", "")]


def test_the_tree_and_the_table_hold_the_arrows_on_the_board():
    page = watching(ROOM, algorithm="bfs", notes="parents", beside="tree")
    parents = {
        f"({x},{y})": f"({to % 4},{to // 4})" for (x, y), to in notes(page, "parents").items()
    }
    nodes = page["tray"][1]["nodes"]
    assert {each["text"]: nodes[each["parent"]]["text"] for each in nodes[1:]} == parents
    assert len({(each["column"], each["row"]) for each in nodes}) == len(nodes)

    page.do("change_view", name="beside", value="predecessors")
    rows = page["tray"][1]["rows"]
    assert {state: parent for _, state, parent, _ in rows[1:]} == parents
    assert [state for _, state, _, back in rows if back] == [
        f"({x},{y})" for x, y in page.cells("path")
    ]


def test_a_large_tree_folds_and_counts_what_it_hides():
    page = Page()
    page.open("8 6 7/2 5 4/3 * 1")
    page.start("choose_activity", value="bfs")
    page.start("change_setting", name="beside", value="tree")
    page.start("seek", step=120)
    page.work_until(lambda: page.step == 120)
    nodes = page["tray"][0]["nodes"]
    hidden = sum(int(each["folded"] or 0) for each in nodes)
    found = int(page.counters["Dequeued"]) + int(page.counters["In the queue"])
    assert (len(nodes) < 30, len(nodes) + hidden) == (True, found)


@pytest.mark.parametrize(
    ("example", "activity", "ending"),
    [("marsh", "search", "20\n"), ("exam-one-route", "exam", "(5,5)\n"), ("map", "maze1", "OK\n")],
)
def test_one_click_opens_the_python_in_code(example, activity, ending):
    page = Coder()
    page.do("open_example", name=example)
    page.choose(activity, beside="python")
    page.do("seek", step=3)
    page.click("Open in Code")
    assert (page.activity, page.output) == ("code", "")
    assert page.run().output.endswith(ending)
    page.do("undo")
    assert (page.activity, page.step) == (activity, 3)


def test_a_long_queue_keeps_the_item_that_has_just_entered():
    page = watching(
        "/".join(["." * 21] * 10 + ["S".center(21, ".")] + ["." * 21] * 9 + ["G" * 21]), 300
    )
    while "is new" not in page.said("Sentence"):
        page.do("step_by", steps=1)
    (queue,) = page["tray"]
    assert (int(queue["count"]) > len(queue["items"]), queue["items"][-1]["style"]) == (True, "new")
