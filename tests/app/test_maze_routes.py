import pytest

from ashiato.maze import format_maze, list_routes
from ashiato.maze.model import open_maze
from support.page import Page
from support.samples import sample


def count(page):
    return page.said("Detail")


def test_the_count_follows_each_edit():
    page = Page()
    assert count(page) == "355 routes (14 with fewest moves)"
    page.open("S./.G")
    page.stroke("wall", (1, 0))
    assert count(page) == "There is exactly one route."
    page.stroke("wall", (0, 1))
    assert page["details"] == []


def test_a_cancelled_count_goes_on_where_it_was():
    page = Page(language="ja")
    page.session.call(page.session.kind, "open_source", {"source": format_maze(open_maze(7, 7))})
    for _ in range(20):
        page.session.work(0)
    page.do("cancel")
    assert page["is_stopped"]
    page.do("go_on")
    assert "5億7578万564" in count(page)
    assert page.do("copy_count") == "575780564"


@pytest.mark.slow
def test_past_the_budget_the_page_still_lists_and_shows_a_fork():
    page = Page()
    page.open(format_maze(open_maze(40, 40)))
    assert "Too open to count" in count(page)
    page.click("Where routes split")
    assert page.cells("detour")[0] in page.cells("path")
    page.choose("heat")
    assert "out of reach" in page.block("Note")["text"]
    page.choose("list")
    page.do("seek", step=3000)
    assert (page.step, page["transport"]["is_final"]) == (3000, False)


def test_paging_and_export_follow_the_list():
    page = Page()
    page.choose("list")
    routes = list(list_routes(page.puzzle))
    assert (page.step, page["transport"]["length"]) == (1, 355)
    for number in (355, 2, 200):
        page.do("seek", step=number)
        assert tuple(page.cells("path")) == routes[number - 1]
    assert len(page.download("save_table").splitlines()) == 1 + 355


def test_the_exam_jumps_to_routes_and_dead_ends():
    page = Page()
    page.do("open_example", name="exam-one-route")
    page.do("seek_next", what="dead_end")
    assert page.counters["Move"] == "5"
    page.do("seek_next", what="route")
    assert page.counters["Move"] == "20"
    page.do("seek_next", what="route")
    assert (page.counters["Move"], page.notice) == ("20", "There are no more routes.")


def test_an_endless_lesson_starts_at_once(monkeypatch):
    monkeypatch.setattr("ashiato.app.maze.estimating._SECONDS_ALONE", 0)
    page = Page()
    page.choose("exam")
    page.open(format_maze(open_maze(40, 40)))
    page.tap(5, 0)
    page.do("seek", step=50_000)
    assert (page.counters["Move"], page["transport"]["is_final"]) == ("50,000", False)
    assert [chip["text"] for chip in page.block("Chips", 1)["items"]] == ["5", "…"]


def test_the_c_lessons_output():
    page = Page()
    page.do("open_example", name="maze0")
    page.do("seek_end")
    assert page.block("Sentence")["text"][1] == "(1,1) (1,0)X (1,2)"
    page.choose("maze2")
    assert page.do("copy_output") == sample("map.maze2.txt")


def test_the_growing_grid():
    page = Page()
    page.do("open_example", name="growth")
    for _ in range(3):
        page.click("Larger")
    assert [routes for _, routes in page.block("Table")["rows"]] == ["8,512", "184", "12", "2"]


def test_a_unique_route_says_how_often_the_walker_must_choose():
    page = Page()
    page.open("S....G/.#.##.")
    assert count(page) == "There is exactly one route, past 2 junctions."
