import pytest

from ashiato.app.maze.settings import SETTINGS
from ashiato.core.messages import LANGUAGES
from ashiato.maze import format_maze, list_routes
from ashiato.maze.model import open_maze
from support.page import Page
from support.samples import sample

TOPICS = [
    (mode, topic) for mode in ("search", "lesson", "routes") for topic in SETTINGS[mode].choices
]


def count(page):
    return "".join(page["count"]["text"])


def test_the_count_follows_each_edit():
    page = Page()
    assert count(page) == "355 routes (14 with fewest moves)"
    page.open("S./.G")
    page.stroke("wall", (1, 0))
    assert count(page) == "There is exactly one route."
    page.stroke("wall", (0, 1))
    assert count(page) == "There is no route."


def test_a_cancelled_count_goes_on_where_it_was():
    page = Page(language="ja")
    page.session.call("session", "open_source", {"source": format_maze(open_maze(7, 7))})
    for _ in range(20):
        page.session.work(0)
    page.do("cancel")
    assert page["count"]["stopped"]
    page.do("retry")
    assert "5億7578万564" in count(page)
    assert page.do("copy_count") == "575780564"


def test_past_the_budget_the_page_still_lists_and_shows_a_fork():
    page = Page()
    page.open(format_maze(open_maze(40, 40)))
    assert "Too open to count in 400 MB" in count(page)
    page.do("show_fork")
    assert page.cells("detour")[0] in page.cells("path")
    page.set(routes="heat")
    assert "out of reach" in page.block("note")["text"]
    page.set(routes="list")
    page.do("seek", step=3000)
    assert (page["transport"]["step"], page["transport"]["final"]) == (3000, False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("mode", "topic"), TOPICS)
@pytest.mark.parametrize("rows", ["S../.#./..G", "S.#G", "S#G", "S..", "SG"])
def test_every_topic_works_on_any_maze(language, mode, topic, rows):
    page = Page(language=language)
    page.set(mode=mode, **{mode: topic})
    page.open(rows)
    page.do("select", x=1, y=0)
    for step in range(page["transport"]["length"] + 1):
        page.do("seek", step=step)
    assert page["panel"] or not page.puzzle.goals
    assert Page(link=page["link"], language=language)["path"] == page["path"]


def test_paging_and_export_follow_the_list():
    page = Page()
    page.set(mode="routes")
    routes = list(list_routes(page.puzzle))
    assert (page["transport"]["step"], page["transport"]["length"]) == (1, 355)
    for number in (355, 2, 200):
        page.do("seek", step=number)
        assert tuple(page.cells("path")) == routes[number - 1]
    page.do("export_table")
    assert len(page["notice"]["file"][2].splitlines()) == 1 + 355


def test_the_exam_jumps_to_routes_and_dead_ends():
    page = Page()
    page.do("open_example", name="exam-one-route")
    page.do("seek_next", what="dead_end")
    assert page.counters["Move"] == "5"
    page.do("seek_next", what="route")
    assert page.counters["Move"] == "20"
    page.do("seek_next", what="route")
    assert (page.counters["Move"], page.notice) == ("20", "There are no more routes.")


def test_an_endless_lesson_starts_at_once():
    page = Page()
    page.set(mode="lesson")
    page.open(format_maze(open_maze(30, 30)))
    page.do("select", x=5, y=0)
    page.do("seek", step=50_000)
    assert (page.counters["Move"], page["transport"]["final"]) == ("50,000", False)
    assert [chip["text"] for chip in page.block("chips", 2)["items"]] == ["5", "…"]


def test_the_c_lessons_output():
    page = Page()
    page.do("open_example", name="maze0")
    page.do("seek_end")
    assert page.block("sentence")["text"][1] == "(1,1) (1,0)X (1,2)"
    page.set(lesson="maze2")
    assert page.do("copy_output") == sample("map.maze2.txt")


def test_the_growing_grid():
    page = Page()
    page.do("open_example", name="growth")
    for _ in range(3):
        larger = page.block("buttons")["items"][1]["action"]
        page.do(larger["call"], **larger["args"])
    assert [routes for _, routes in page.block("table")["rows"]] == ["8,512", "184", "12", "2"]


def test_a_cancelled_view_can_be_tried_again():
    page = Page()
    page.start("change_setting", name="routes", value="heat")
    page.start("change_setting", name="mode", value="routes")
    while page["work"]["job"] != "view":
        page.session.work(0)
        page.receive()
    page.do("cancel")
    assert page["answer"]["stopped"]
    page.do("retry")
    assert max(page["heat"]) == 255


def test_a_unique_route_says_how_often_the_walker_must_choose():
    page = Page()
    page.open("S....G/.#.##.")
    assert count(page) == "There is exactly one route, past 2 junctions."
