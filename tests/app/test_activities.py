"""The contract that every activity of every puzzle keeps, where it meets the rest of the page."""

import json
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from ashiato.app.registry import parts_of
from ashiato.core.messages import LANGUAGES
from ashiato.kinds import KINDS
from support.page import Page

SITE = "https://example.org/a/"
EVERY_ACTIVITY = [(kind, name) for kind in KINDS for name in parts_of(kind).activities]
UNDER_TRY = [
    (kind, name) for kind, name in EVERY_ACTIVITY if parts_of(kind).activities[name].verb == "try"
]

# A puzzle without boards here is tried on its first example. The first of each has a solution.
BOARDS = {
    "maze": ["S.../.#../...G", "S.#G", "S#G", "S..", "SG", "S9./.2G"],
    "silver": [".K./..F/.S./moves 3", "S./moves 2", "KS/moves 0"],
    "tiles": ["4 1 3/* 2 5", "2 1/3 *", "1 2/3 *"],
}
SHOWN = ("menu", "answer", "panel", "tray", "scene", "title")

pytestmark = pytest.mark.parametrize(("kind", "name"), EVERY_ACTIVITY)


@pytest.fixture(autouse=True)
def give_up_sooner(monkeypatch):
    """On a board with no solution, IDA* runs until it is stopped."""
    monkeypatch.setattr("ashiato.app.tiles.activities.breadth_first._MOST_BOARDS", 2000)


def opened(kind, name, rows=None, language="en"):
    page = Page(language=language)
    page.do("show_puzzle", kind=kind)
    if rows := rows or BOARDS.get(kind, [None])[0]:
        page.open(rows)
    page.choose(name)
    return page


def under_way(kind, name):
    page = opened(kind, name)
    page.do("set_title", title="第1回")
    page.do("seek", step=2)
    return page


def sight(page):
    return {section: page[section] for section in SHOWN} | {"step": page.step}


def test_its_link_opens_the_same_sight(kind, name):
    page = under_way(kind, name)
    assert page.activity == name
    other = Page(link=page["link"])
    assert (sight(other), other["link"], other["notice"]) == (sight(page), page["link"], None)


def test_a_reload_opens_the_same_sight_with_the_moves_made(kind, name):
    page = under_way(kind, name)
    if page["menu"]["verb"] == "try":
        page.tap(0, 0)
        page.keys("ArrowDown" if kind == "maze" else "ArrowLeft")
    expected, reloaded = sight(page), sight(Page(stored=page.stored))
    for each in (expected, reloaded):
        each["scene"] = each["scene"] | {"touched": None, "selected": None}
    assert reloaded == expected


@pytest.mark.parametrize("slices", [0, 2])
def test_after_cancel_it_says_so_and_goes_on(kind, name, slices):
    finished = opened(kind, name)
    page = Page()
    page.start("open_link", link=finished["link"])
    for _ in range(slices):
        page.session.work(0)
    page.do("cancel")
    assert not page["answer"]["is_pending"]
    assert page["is_stopped"] or sight(page) == sight(finished)
    page.do("go_on")
    assert (sight(page), page["is_stopped"], page["work"]) == (sight(finished), False, None)


@pytest.mark.parametrize("has_tool", [False, True])
def test_the_first_finger_of_a_pinch_leaves_no_trace(kind, name, has_tool):
    page = under_way(kind, name)
    if has_tool and page["rail"] and page["rail"]["tools"]:
        page.do("choose_tool", name=page["rail"]["tools"][1]["name"])
    before = sight(page), page["link"], page["rail"], page.stored
    for x, y in [(0.5, 0.5), (1.5, 0.5), (1.5, 1.5)]:
        page.do("press", x=x, y=y)
        page.do("drag", xs=[x + 1, 0.5], ys=[y, 1.5])
        assert (page["link"], page.stored) == (before[1], before[3])
        page.do("cancel_gesture")
        page.do("release", is_tap=True)
        assert (sight(page), page["link"], page["rail"], page.stored) == before


def test_embedded_it_shows_the_same_and_nothing_changes_the_puzzle(kind, name):
    page = under_way(kind, name)
    embed = Page(link=page["link"], is_embedded=True)
    assert sight(embed) == sight(page)
    assert (embed["rail"], embed["options"]) == (None, [])
    embed.stroke("erase", (0, 0), (1, 0), (1, 1))
    embed.keys("Delete", " ", "Shift+ArrowRight")
    embed.do("resize", width=2, height=2)
    embed.do("open_source", source="S.G")
    embed.do("choose_verb", value="watch" if page["menu"]["verb"] == "try" else "try")
    embed.do("show_puzzle", kind=next(other for other in KINDS if other != kind))
    assert (embed["kind"], embed.puzzle, embed.activity) == (kind, page.puzzle, name)


def test_it_is_shared_with_the_answer_hidden_or_not_as_asked(kind, name):
    page = under_way(kind, name)
    for is_hidden in (True, False):
        other = Page(link=page.do("share", site=SITE, is_hidden=is_hidden)["link"])
        assert (other["menu"]["verb"] == "try") == is_hidden
        assert (other.puzzle, other["title"]) == (page.puzzle, "第1回")
        if is_hidden == (page["menu"]["verb"] == "try"):
            assert sight(other) == sight(page)


def test_an_answer_is_either_hidden_everywhere_or_can_be_saved(kind, name):
    page = opened(kind, name)
    files = [
        page.download("save_picture", form="svg", with_solution=True),
        page.download("save_table"),
    ]
    sheet = page.do("make_worksheet", count=0, with_questions=False, with_key=True, site=SITE)
    ElementTree.fromstring(page.download("save_picture", form="svg", with_solution=False))
    if (kind, name) not in UNDER_TRY:
        assert sheet
        ElementTree.fromstring(files[0])
        assert (files[1] is not None and files[1].count("\n") > 1) == page["saving"]["has_table"]
        return
    assert (files, sheet) == ([None, None], None)
    assert "answer is hidden" in page.notice
    watching = opened(kind, next(iter(parts_of(kind).activities)))
    words = json.dumps([page[card] for card in ("answer", "details", "options", "panel")])
    assert json.dumps(watching["answer"]["text"]) not in words
    assert len(page.scene.get("path", b"")) <= 4
    assert not page.scene.get("detour")


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_any_board_each_step_differs_and_looks_the_same_from_both_sides(kind, name, language):
    for rows in BOARDS.get(kind, [None]):
        page = opened(kind, name, rows, language)
        assert page.answer
        assert not page["answer"]["is_pending"]
        if not page["transport"]:
            continue
        page.do("seek", step=0)
        steps = range(page.step, min(page["transport"]["length"], 12) + 1)
        sights = []
        for step in steps:
            page.do("seek", step=step)
            assert page.step == step
            sights.append(sight(page) | {"step": None})
            for code in page.blocks("Code"):
                labels = [
                    line.partition("|")[0] for line in code["listing"].splitlines() if "|" in line
                ]
                assert code["lit"] in " ".join(labels).split()
        assert all(one != other for one, other in pairwise(sights))
        for step, expected in reversed(list(zip(steps, sights, strict=True))):
            page.do("seek", step=step)
            assert sight(page) | {"step": None} == expected
