"""Nothing is lost: between visits, between tabs, in a backup, or to another change."""

import json

import pytest

from ashiato.maze import generate, to_link
from support.page import Page
from support.samples import maze_of
from support.storage import file_of_puzzles
from support.students import Student, Teacher

ROOM = to_link(maze_of("S.#/.../#.G"))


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
    drawing = Page()
    stale = drawing.new_tab()
    drawing.stroke("wall", (8, 6))
    drawing.do("seek", step=4)
    look(stale)
    assert stale.written

    later = drawing.new_tab()
    assert later["kind"] == stale["kind"]
    later.do("show_puzzle", kind="maze")
    assert (later.puzzle, later["versions"]) == (drawing.puzzle, [])
    later.do("undo")
    assert later.puzzle == Page().puzzle


def test_a_tab_shows_what_another_has_drawn_and_can_undo_it():
    one = Page()
    other = one.new_tab()
    other.set(algorithm="dfs")
    one.stroke("wall", (8, 6))
    other.written.clear()
    assert (other.hear().puzzle, other.settings["algorithm"]) == (one.puzzle, "dfs")
    assert other.written == ["place.maze"]
    other.do("undo")
    assert one.hear().puzzle == Page().puzzle


def test_when_two_tabs_draw_at_once_both_drawings_are_offered():
    one = Page()
    other = one.new_tab()
    one.stroke("wall", (8, 6))
    other.stroke("wall", (3, 1))
    drawings = {one.puzzle, other.puzzle}
    in_use = one.hear().puzzle
    assert (other.hear().puzzle, len(one.blocks("Picture", ["versions"]))) == (in_use, 2)
    use, _ = one.blocks("Button", ["versions"])
    one.do("use_version", **json.loads(use["action"]["arguments"]))
    assert {in_use, other.hear().puzzle} == drawings
    one.do("discard_versions")
    assert other.hear()["versions"] == []


def test_tabs_with_different_puzzles_keep_them_and_the_next_visit_has_both():
    one = Page()
    one.stroke("wall", (8, 6))
    other = one.new_tab(ROOM)
    drawn = one.puzzle
    assert one.hear().puzzle == one.reload().puzzle == drawn
    one.stroke("wall", (3, 1))
    other.hear().stroke("wall", (1, 0))
    assert (other.reload().rows, one.hear()["versions"]) == ("S##/.../#.G", [])

    visit = one.new_tab()
    assert (visit.puzzle, "Two tabs" in visit.notice) == (other.puzzle, True)
    again = one.new_tab()
    assert again.notice == ""
    again.do("undo")
    assert again.puzzle == one.puzzle


def test_a_tab_of_version_1_that_wrote_after_the_upgrade_loses_nothing():
    page = Page()
    page.stroke("wall", (8, 6))
    old = {"version": 1, "puzzles": {"maze": {"link": ROOM, "past": [], "future": []}}}
    later = Page(stored=page.stored | {"ashiato.work": json.dumps(old)})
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
    assert Page(stored=page.stored | {page.key_of("progress."): moves})["panel"]


@pytest.mark.parametrize("have_a_go", [walk, guess, slide, take_the_quiz])
def test_a_tab_shows_the_moves_made_in_another(have_a_go):
    page = Page()
    have_a_go(page)
    other = page.new_tab()
    page.do("start_again")
    assert other["answer"] != page["answer"] or other["panel"] != page["panel"]
    assert (other.hear()["answer"], other["panel"]) == (page["answer"], page["panel"])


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


def test_a_file_of_puzzles_adds_only_what_is_new_and_all_or_nothing():
    page, file = Page(), file_of_puzzles({"a": ROOM, '[b]{"\\': ROOM})
    for damaged, words in [
        (file.replace("#1.maze.", "#1.maze.A", 1), "because of “a”"),
        (file.replace('"version": 1', '"version": 2'), "newer"),
        (file.replace("[", "[" * 100_000, 1), "brackets"),
    ]:
        page.do("open_source", source=damaged.encode())
        assert (words in page.notice, page.my_puzzles) == (True, [])
    page.do("keep_puzzle", name="a", link=ROOM)
    page.do("open_source", source=file.encode("utf-16"))
    assert [each.name for each in page.my_puzzles] == ["a", '[b]{"\\']


@pytest.fixture
def busy_teacher():
    teacher = Teacher(stored={"ashiato.kept.1.a": "{"})
    teacher.do("keep_puzzle", name="迷路", link=ROOM)
    teacher.add("walk", "S../..G")
    teacher.mark(Student(teacher.course_link(), name="Ren").do_all_rightly())
    teacher.new_tab(teacher.course_link()).fill("student", "Aoi")
    teacher.hear().do("close_course_dialog")
    teacher.do("choose_verb", value="code")
    teacher.type("print('mine')")
    return teacher


def test_a_backup_brings_everything_to_another_browser_and_removes_nothing(busy_teacher):
    backup, page = busy_teacher.download("save_backup"), Teacher()
    page.do("keep_puzzle", name="here", link=ROOM)
    backup = json.dumps(dict(reversed(json.loads(backup).items())), indent=2)
    page.do("open_source", source=backup.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (page.rows, page.text) == ("S../..G", "print('mine')")
    assert {each.name for each in page.my_puzzles} == {"迷路", "here"}
    page.reload().do("mark_course", place=page.place)
    assert page.table == [("Ren", "○", "1 / 1")]
    page.do("start_course", place=page.place)
    assert page.answer == "Are you Aoi?"


def test_an_old_backup_spoils_no_newer_work(busy_teacher):
    backup = busy_teacher.download("save_backup")
    busy_teacher.type("print('newer')")
    busy_teacher.do("open_source", source=backup)
    assert busy_teacher.text == "print('newer')"
    shown = [each["lines"] for each in busy_teacher.blocks("Lines", ["versions"])]
    assert shown == [["print('newer')"], ["print('mine')"]]


@pytest.mark.parametrize(
    "records", [{"ashiato.theme": '"dark"'}, {"ashiato.2.a@1.": "[" * 9999}, {"ashiato.2.a@1.": 1}]
)
def test_a_damaged_backup_adds_nothing(records):
    records = {"ashiato.2.kept.b@1.": file_of_puzzles({"b": ROOM}), **records}
    page = Page()
    page.do(
        "open_source",
        source=json.dumps({"format": "ashiato-backup", "version": 1, "records": records}),
    )
    assert ("backup is damaged" in page.notice, page.stored) == (True, {})
