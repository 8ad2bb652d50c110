import re

import pytest

from ashiato.core.messages import LANGUAGES
from ashiato.maze import generate, parse_maze, to_link
from ashiato.maze.examples import EXAMPLES
from ashiato.maze.searching.solving import ALGORITHMS
from support.page import Page
from support.samples import sample
from support.storage import entries_of


def test_a_first_visit_shows_map_txt_solved():
    page = Page()
    assert page.puzzle == parse_maze(sample("map.txt"))
    assert page["answer"]["text"] == ["The shortest route takes ", "33", " moves."]
    assert len(page.cells("path")) == 34
    assert (page["rail"]["can_undo"], page["rail"]["can_redo"]) == (False, False)


@pytest.mark.parametrize("name", ["exam-one-route", "exam-four-routes"])
def test_the_exam_examples_are_the_published_boards(name):
    assert EXAMPLES[name].make() == parse_maze(sample(f"{name}.txt"))


def test_a_search_without_a_promise_says_so_and_gives_the_best():
    page = Page()
    page.do("open_example", name="trap")
    assert page.answer == "The route found takes 30 moves."
    assert page["answer"]["remarks"] == [
        "Greedy search does not promise the shortest route.",
        "The shortest takes 22 moves.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("rows", ["S9../..../.9.G", "S.#G"])
def test_every_step_is_explained_and_looks_the_same_from_both_sides(language, algorithm, rows):
    page = Page(language=language)
    page.open(rows)
    page.set(algorithm=algorithm, diagonal="1")
    frames = []
    for step in range(page["transport"]["length"] + 1):
        page.do("step_by", steps=1)
        assert page.step == step
        code = page.block("Code")
        assert re.search(rf"\b{code['lit']}\b[\w ]*\|", code["listing"])
        frames.append((page.scene["marks"], page.scene["path"], page["panel"]))
    for frame in reversed(frames[:-1]):
        page.do("step_by", steps=-1)
        assert (page.scene["marks"], page.scene["path"], page["panel"]) == frame


def test_a_link_restores_puzzle_settings_and_step():
    page = Page()
    page.stroke("wall", (8, 6))
    page.set(algorithm="astar", order="LDRU", diagonal="1")
    page.do("seek", step=40)
    other = Page(link=page["link"])
    for section in ("scene", "options", "answer", "transport", "panel", "link"):
        assert other[section] == page[section]
    assert other["notice"] is None


def test_opening_a_link_over_work_can_be_undone_settings_and_all():
    page = Page()
    page.stroke("wall", (8, 6))
    page.set(algorithm="dfs")
    mine = page["link"]
    page.do("open_link", link=to_link(generate(9, 9)))
    assert page["notice"]["can_undo"]
    page.do("undo")
    assert page["link"] == mine


def test_undoing_an_edit_keeps_the_chosen_search():
    page = Page()
    page.stroke("wall", (8, 6))
    page.set(algorithm="dfs")
    page.do("undo")
    assert (page.settings["algorithm"], page["rail"]["can_undo"]) == ("dfs", False)


def test_stored_work_and_its_history_survive_a_visit_by_another_link():
    page = Page()
    page.stroke("wall", (8, 6))
    later = Page(stored=page.stored, link=to_link(generate(9, 9)))
    later.do("undo")
    assert later.puzzle == page.puzzle
    later.do("undo")
    assert later.puzzle == Page().puzzle


@pytest.mark.parametrize(
    "key", ["ashiato.work", *entries_of({"work.maze": [""], "work.maze.a": [""]})]
)
@pytest.mark.parametrize("text", ["{", "[]", '{"version": 1, "puzzles": {"maze": 3}}'])
def test_damaged_storage_gets_a_message_over_a_working_page(key, text):
    page = Page(stored={key: text})
    assert "could not be read" in page.notice
    assert "33" in page.answer


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (to_link(generate(9, 9))[:-9], "damaged"),
        ("S?G", "Line 1, column 2"),
        ("###\n###\n#G#\n###", "on a wall"),
        ("." * 2000, "1024"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(source, words):
    page = Page()
    before = page["link"]
    assert not page.do("open_source", source=source)
    assert words in page.notice
    assert page["notice"]["is_error"]
    assert page["link"] == before


def test_an_edit_ends_the_work_that_it_outdates():
    def slices_to_finish(page):
        return sum(1 for _ in iter(lambda: page.session.work(0) or page.session.is_busy, False))

    calm, hurried = Page(), Page()
    for page in (calm, hurried):
        page.start("clear")
        page.start("resize", width=300, height=300)
    for _ in range(5):
        hurried.session.work(0)
    assert hurried.session.is_busy
    for page in (calm, hurried):
        page.start("resize", width=5, height=3)
        page.start("clear")
    assert slices_to_finish(hurried) == slices_to_finish(calm) < 100


def test_cancel_says_so_and_can_be_taken_back():
    page = Page()
    page.start("clear")
    assert page["work"]["name"] == "solve"
    page.do("cancel")
    assert page["is_stopped"]
    page.do("go_on")
    assert "7 moves" in page.answer


def test_an_edit_ends_playback_even_if_a_tick_comes_late():
    page = Page()
    page.do("seek", step=5)
    page.stroke("wall", (8, 6))
    page.do("tick", steps=1)
    assert (page.step, page["panel"]) == (None, [])


def test_an_update_holds_only_what_changed():
    page = Page()
    page.do("seek", step=5)
    page.session.call(page.session.kind, "tick", {"steps": 1})
    page.session.work(60)
    assert "costs" not in page.session.take_update().buffers
    assert page.session.take_update() == ("{}", {})


def test_only_callbacks_can_be_called():
    with pytest.raises(KeyError):
        Page().do("store")


def test_opening_the_same_maze_with_other_settings_can_be_undone():
    page = Page()
    page.set(algorithm="dfs")
    page.do("open_example", name="map")
    page.do("undo")
    assert page.settings["algorithm"] == "dfs"


def test_diagonals_are_never_on_unseen():
    page = Page()
    page.set(diagonal="1")
    page.open("S./.G")
    assert page.answer == "The cheapest route costs ≈1.41 (1 move)."
    assert page["answer"]["remarks"] == ["Diagonal moves are allowed."]
