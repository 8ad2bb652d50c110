"""Nothing is lost: between visits, between tabs, in a backup, or to another change."""

import json

import pytest

from ashiato.app.library.puzzle_file import Kept, format_puzzle_file, parse_puzzle_file
from ashiato.maze import generate, to_link
from support.page import Page
from support.samples import maze_of

ROOM = to_link(maze_of("S.#/.../#.G"))


def left_by(*tabs):
    """The storage after tabs that began together have written in turn, unaware of each other."""
    stored = dict(tabs[0].stored)
    for tab in tabs[1:]:
        for name in tab.written:
            stored = {name: tab.stored[name] + stored.pop(name, [])} | stored
    return stored


def test_a_visit_that_changes_nothing_writes_nothing():
    first = Page()
    assert first.written == []
    first.stroke("wall", (8, 6))
    first.set(algorithm="dfs")
    first.do("seek", step=4)
    second = Page(stored=first.stored)
    assert (second["link"], second.written) == (first["link"], [])


@pytest.mark.parametrize(
    "look",
    [
        lambda tab: tab.do("show_puzzle", kind="silver"),
        lambda tab: tab.do("seek", step=3),
        lambda tab: tab.set(algorithm="dfs"),
        lambda tab: (tab.do("choose_verb", value="try"), tab.stroke(None, (1, 2))),
    ],
    ids=["another puzzle", "a step", "a setting", "a game"],
)
def test_looking_in_a_stale_tab_does_not_displace_newer_work(look):
    drawing, stale = Page(), Page()
    drawing.stroke("wall", (8, 6))
    drawing.do("seek", step=4)
    look(stale)
    assert stale.written

    later = Page(stored=left_by(drawing, stale))
    assert later["kind"] == stale["kind"]
    later.do("show_puzzle", kind="maze")
    assert later["link"] == drawing["link"]
    later.do("undo")
    assert later.puzzle == Page().puzzle


def test_when_two_tabs_both_draw_the_earlier_drawing_is_one_undo_away():
    earlier, later = Page(), Page()
    earlier.stroke("wall", (8, 6))
    later.stroke("wall", (3, 1))
    visit = Page(stored=left_by(earlier, later))
    assert visit.puzzle == later.puzzle
    assert "Two tabs" in visit.notice

    again = Page(stored=visit.stored)
    assert again.notice == ""
    again.do("undo")
    assert again.puzzle == earlier.puzzle


def test_a_tab_of_version_1_that_wrote_after_the_upgrade_loses_nothing():
    page = Page()
    page.stroke("wall", (8, 6))
    old = {"version": 1, "puzzles": {"maze": {"link": ROOM, "past": [], "future": []}}}
    later = Page(stored=page.stored | {"1.work": [json.dumps(old)]})
    assert later.puzzle == page.puzzle
    later.do("undo")
    assert later.rows == "S.#/.../#.G"


def walk(page):
    page.do("choose_verb", value="try")
    page.stroke(None, (1, 1), (1, 4))


def guess(page):
    page.do("show_puzzle", kind="silver")
    page.do("choose_verb", value="try")
    page.do("guess", value="1/40")


def slide(page):
    page.do("show_puzzle", kind="tiles")
    page.do("choose_verb", value="try")
    page.keys("ArrowDown")
    page.keys("ArrowRight")


def take_the_quiz(page):
    page.choose("quiz")
    page.tap(1, 1)
    page.tap(5, 5)


def answer_questions(page):
    page.do("open_example", name="exam-four-routes")
    page.choose("questions")
    page.do("check_answer", value="3")
    page.do("next_question")
    page.do("check_answer", value="1,2")


@pytest.mark.parametrize("have_a_go", [walk, guess, slide, take_the_quiz, answer_questions])
def test_progress_outlives_a_reload_and_try_again_but_not_start_again(have_a_go):
    def sight(page):
        return page["answer"], page["panel"]

    page = Page()
    have_a_go(page)
    untouched = sight(Page(link=page["link"]))
    reached = sight(page)
    assert reached != untouched
    assert sight(Page(stored=page.stored)) == reached
    page.do("cancel")
    page.do("go_on")
    assert sight(page) == reached
    page.do("start_again")
    assert sight(Page(stored=page.stored)) == sight(Page(link=page["link"])) != reached


@pytest.mark.parametrize("have_a_go", [walk, guess, slide, take_the_quiz, answer_questions])
@pytest.mark.parametrize("moves", ["[-5, 10000000000, 0]", "[99]", "[1, 0]", '{"a": 1}'])
def test_damaged_progress_leaves_a_working_task(have_a_go, moves):
    page = Page()
    have_a_go(page)
    (name,) = (name for name in page.stored if name.startswith("progress."))
    assert Page(stored=page.stored | {name: [moves]})["panel"]


def test_a_maze_that_was_asked_for_arrives_though_a_setting_changes_meanwhile():
    page = Page()
    asked = {"seed": 3, "thin": False, "loops": 0, "density": 0}
    page.start("generate", width=41, height=41, method="wilson", **asked)
    page.set(algorithm="dfs")
    assert page.puzzle == generate(41, 41, "wilson", seed=3)
    assert page.settings["algorithm"] == "dfs"


@pytest.mark.parametrize(
    ("rows", "width", "said"),
    [
        ("SG.G", 2, "1 goal no longer fits, and was removed."),
        ("S..G", 2, ""),
        ("S.K", 1, "The king no longer fits, and was removed."),
        ("SKFF", 2, "2 friends no longer fit, and were removed."),
    ],
)
def test_shrinking_says_what_it_drops(rows, width, said):
    page = Page()
    page.open(rows + ("/moves 3" if "K" in rows else ""))
    opened = page.notice
    page.do("resize", width=width, height=1)
    assert page.notice == (said or opened)


def test_importing_my_puzzles_adds_only_what_is_new_and_all_or_nothing():
    page = Page()
    records = [page.do("record_of", name=name, link=page["link"]) for name in ("a", "b")]
    file = page.download("export_records", records=records)
    assert page.new_records(file.encode(), records=records[:1]) == records[1:]
    for damaged, words in [
        (file.replace("#1.maze.", "#1.maze.A", 1), "because of “a”"),
        (file.replace('"version": 1', '"version": 2'), "newer"),
        ("[" * 100_000 + "]" * 100_000, "not a file of puzzles"),
        ("S.G", "not a file of puzzles"),
    ]:
        assert page.new_records(damaged.encode()) is None
        assert words in page.notice


def test_whatever_is_exported_imports():
    page = Page()
    records = [format_puzzle_file([Kept(f'[{number}]{{"\\', ROOM)]) for number in range(2001)]
    spoilt = ["{", format_puzzle_file([Kept("cut", ROOM[:-2])])]
    file = page.download("export_records", records=records + spoilt)
    assert "2 puzzles could not be read" in page.notice
    assert page.new_records(file.encode()) == records

    assert page.do("open_source", source=file.encode("utf-16"))
    assert len(parse_puzzle_file(page["imported"])) == 2001
