"""What leaves the page is what is on show, and looking changes nothing."""

import json
import re

import pytest

from ashiato import maze as mazes
from ashiato.core.links import format_link, parse_link
from ashiato.maze.drawing.picture import maze_svg
from ashiato.maze.model import has_costs, open_maze
from ashiato.tiles import shuffle, to_link
from ashiato.tiles.model import numbered
from support.page import Page

SITE = "https://example.org/a/"


def sheet_of(page, count=0, with_questions=False):
    page.do("make_worksheet", count=count, with_questions=with_questions, with_key=True, site=SITE)
    return page["worksheet"]["items"]


@pytest.fixture
def links_for_codes(monkeypatch):
    monkeypatch.setattr("ashiato.app.worksheets.qr_svg", lambda link: link)


@pytest.mark.parametrize(
    ("kind", "view", "activity"),
    [
        ("maze", "", "search"),
        ("maze", "m-search.q-search.l-maze1.r-heat", "search"),
        ("maze", "q-quiz", "quiz"),
        ("maze", "m-lesson.q-quiz", "exam"),
        ("maze", "m-lesson.l-questions.r-heat", "questions"),
        ("maze", "m-routes.q-compare.l-maze2", "list"),
        ("maze", "m-routes.r-growth", "growth"),
        ("maze", "p-1.m-lesson.l-maze0", "walk"),
        ("silver", "v-count", "count"),
        ("silver", "v-king", "king"),
        ("silver", "p-1.v-win", "guess"),
        ("tiles", "v-compare", "compare"),
        ("tiles", "v-bfs.e-goal", "goal"),
        ("tiles", "p-1.e-goal", "slide"),
    ],
)
def test_a_link_of_version_1_opens_what_it_did(kind, view, activity):
    page = Page()
    page.do("show_puzzle", kind=kind)
    keys = dict(each.split("-") for each in view.split(".") if each)
    assert Page(link=format_link(parse_link(page["link"])._replace(view=keys))).activity == activity


def test_work_opens_though_a_later_release_left_it_in_an_unknown_activity():
    page = Page()
    page.stroke("wall", (8, 6))
    page.choose("draw")
    later = Page(stored={key: text.replace("draw", "fly") for key, text in page.stored.items()})
    assert (later.puzzle, later.activity, later.notice) == (page.puzzle, "search", "")


def test_a_touch_inspects_while_a_search_is_on_show_until_a_tool_is_picked_up():
    page = Page()
    page.do("seek", step=8)
    link = page["link"]
    page.tap(1, 1)
    assert (page["link"], page.scene["story"]) == (link, "(1,1) was number 1 to be examined.")
    page.stroke("wall", (8, 6))
    assert page.step is None
    page.do("seek", step=1)
    assert page["rail"]["chosen"] == "look"
    page.do("leave_player")
    assert page["rail"]["chosen"] == "wall"


def test_the_picture_has_the_route_on_show():
    page = Page()
    page.choose("list")
    page.do("seek", step=39)
    route = list(mazes.list_routes(page.puzzle))[38]
    saved = page.download("save_picture", form="svg", with_solution=True)
    assert saved == maze_svg(page.puzzle, route)


def test_a_link_and_a_table_keep_to_the_solution_on_show_when_a_shorter_one_arrives():
    page = Page()
    page.start("open_link", link=to_link(shuffle(numbered(5, 5), seed=1)))
    page.work_until(lambda: page["transport"]["length"])
    first = page["transport"]["length"]
    page.start("seek", step=12)
    page.work_until(lambda: "earlier solution" in page.remarks[-1])
    other = Page(link=page["link"], is_paused=True)
    assert (other.step, other.scene["tiles"]) == (12, page.scene["tiles"])
    page.start("save_table")
    page.work_until(lambda: "files" in page.state)
    assert page["files"][0]["text"].count("\n") == 2 + first

    hidden = page.session.call("tiles", "share", {"site": SITE, "is_hidden": True})
    assert parse_link(json.loads(hidden)["link"]).view == {"w": "slide"}
    for callback, arguments in [
        ("press", {"x": 0.5, "y": 0.5}),
        ("drag", {"xs": [1.5], "ys": [0.5]}),
        ("release", {}),
        ("undo", {}),
    ]:
        page.start(callback, **arguments)
    assert (page.step, page.scene["tiles"]) == (12, other.scene["tiles"])


@pytest.mark.parametrize("moves", ["UUUUUUUU", "LR", "R", "x"])
def test_moves_in_a_link_that_solve_nothing_are_passed_over(moves):
    page = Page()
    page.do("show_puzzle", kind="tiles")
    page.do("seek", step=3)
    link = parse_link(page["link"])
    assert Page(link=format_link(link._replace(view={**link.view, "y": moves}))).scene == page.scene


def test_a_generated_maze_does_not_take_over_the_title():
    page = Page()
    page.do("set_title", title="Monday")
    page.do("generate", width=9, height=9, method="prim", seed=1, thin=False, loops=0, density=0)
    assert page["title"] == ""
    page.do("undo")
    assert page["title"] == "Monday"


def test_the_key_of_a_sheet_with_questions_is_true_of_its_drawing():
    page = Page()
    page.open("S9G/...")
    page.set(diagonal="1")
    (item,) = sheet_of(page, with_questions=True)
    assert item["answers"][1] == "The drawing shows the first."
    first = next(mazes.list_routes(page.puzzle))
    assert item["solved_drawing"] == maze_svg(page.puzzle, first, exam_axes=True)
    assert "no diagonal moves" in item["task"][1]
    page.open("S.#G")
    assert sheet_of(page, with_questions=True)[0]["answers"] == ["There is no route."]


def test_a_sheet_and_its_code_keep_the_diagonals(links_for_codes):
    page = Page()
    page.open("S../.../..G")
    page.set(diagonal="1")
    (item,) = sheet_of(page)
    assert "≈2.83" in item["answers"][0]
    assert "Diagonal" in item["task"][1]
    student = Page(link=item["qr"])
    student.keys("ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown")
    assert (student.cells("path"), student.remarks[1]) == (
        [(0, 0), (1, 1), (2, 2)],
        "Nobody can do better!",
    )


@pytest.mark.parametrize("count", [0, 2])
def test_the_code_on_a_sheet_with_questions_opens_those_questions(links_for_codes, count):
    page = Page()
    page.do("open_example", name="exam-four-routes")
    page.set(seed="5")
    for item in sheet_of(page, count, with_questions=True):
        student = Page(link=item["qr"])
        assert student.scene["x_axis"]["first"] == 1
        for question in item["questions"]:
            assert student.answer.endswith(question["text"])
            student.do("check_answer", value=question["answer"])
            assert student.said("Headline").startswith("○")
            student.do("next_question")


def test_new_mazes_like_the_marsh_have_costs(links_for_codes):
    page = Page()
    page.do("open_example", name="marsh")
    fresh = [mazes.from_link(item["qr"]) for item in sheet_of(page, 4)]
    assert len(set(fresh)) == 4
    assert all(has_costs(maze) and mazes.solve(maze).solvable for maze in fresh)


def test_a_maze_without_a_goal_says_why_it_cannot_be_printed_or_solved():
    page = Page()
    page.open("S..")
    assert not page.do("make_worksheet", count=0, with_questions=False, with_key=True, site=SITE)
    assert "needs a goal" in page.notice
    assert page.download("save_picture", form="png", with_solution=True) is None


def test_the_fork_does_not_wait_for_a_long_count():
    page = Page()
    page.start("open_link", link=mazes.to_link(open_maze(16, 16)))
    page.start("choose_activity", value="fork")
    page.work_until(lambda: page["panel"])
    assert re.match("Two routes split", page.said("Note"))
    assert page["answer"]["is_pending"]


def test_tiles_can_be_edited_after_a_step_in_compare():
    page = Page()
    page.open("1 2/* 3")
    page.choose("compare")
    page.do("step_by", steps=1)
    page.tap(1, 1)
    assert "solved" in page.answer


@pytest.mark.parametrize(
    ("kind", "answer"), [("maze", "33"), ("silver", "0.2317"), ("tiles", "18")]
)
def test_show_me_works_after_cancel(kind, answer):
    page = Page(is_paused=True)
    page.start("show_puzzle", kind=kind)
    page.start("choose_verb", value="try")
    assert page["work"] is None
    page.start("reveal")
    page.do("cancel")
    assert page["is_stopped"]
    page.do("reveal")
    assert answer in " ".join([page.answer, *page.remarks])


def test_a_setting_counts_only_where_it_is_heeded():
    page = Page()
    page.set(diagonal="1")
    page.choose("list")
    assert (
        Page(link=page.do("share", site=SITE, is_hidden=True)["link"]).settings["diagonal"] == "0"
    )
    page.choose("walk")
    page.keys("ArrowDown")
    walked = page.answer
    page.choose("search", algorithm="dfs")
    page.choose("walk")
    assert page.answer == walked == "Your cost so far: 1"


def test_the_undo_key_does_not_change_the_maze_under_a_quiz():
    page = Page()
    page.stroke("wall", (8, 6))
    page.choose("quiz")
    drawn = page.puzzle
    page.do("undo")
    assert page.puzzle == drawn


def test_two_files_asked_for_in_a_row_both_arrive():
    page = Page()
    page.start("save_table")
    page.do("save_picture", form="svg", with_solution=True)
    assert [file["name"] for file in page["files"]] == ["maze-search.csv", "maze.svg"]


def test_new_tiles_drop_the_title_and_a_late_shuffle_says_that_it_has_come():
    page = Page()
    page.do("show_puzzle", kind="tiles")
    page.do("set_title", title="Monday")
    page.do("resize", width=3, height=2)
    assert page["title"] == ""
    page.start("shuffle_to", moves=9)
    page.do("open_example", name="tiny")
    assert (page.notice, page["notice"]["can_undo"]) == (
        "Made a start that is 9 moves from the goal.",
        True,
    )
