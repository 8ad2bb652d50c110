import pytest

from ashiato.app.tiles.examples import EXAMPLES
from ashiato.core.messages import LANGUAGES
from support.page import Page
from support.sliding import replay


def tiles_page(start=None, goal="", language="en"):
    page = Page(language=language)
    page.tell("show_puzzle", kind="tiles")
    assert start is None or page.do("type_boards", start=start, goal=goal)
    return page


def shown(page):
    return "".join(page["tiles"])


def test_sliding_by_hand_counts_down_and_the_hint_leads_home():
    page = tiles_page()
    page.do("hint")
    for left in range(18, 0, -1):
        assert page.answer.startswith(f"{left} move")
        page.stroke("hand", divmod(page["hint"]["cell"], 3)[::-1])
    assert "solved" in page.answer


def test_a_tap_slides_a_whole_line_and_a_drag_swaps():
    page = tiles_page("123/456/78*")
    page.stroke("hand", (0, 0))
    assert shown(page) == "12345678*"
    page.stroke("hand", (0, 2))
    assert (shown(page), page.answer[:7]) == ("123456*78", "2 moves")
    page.stroke("hand", (0, 0), (1, 1), (1, 0))
    assert (shown(page), "unsolvable" in page.answer) == ("213456*78", True)
    assert page["offers"]["mend"] == "Swap 2 and 1 to make it solvable"
    page.do("mend")
    assert shown(page) == "123456*78"


def test_the_goal_is_edited_in_the_same_way():
    page = tiles_page("12/3*")
    page.set(side="goal")
    page.stroke("hand", (0, 1))
    assert (page.puzzle.goal, page.answer) == (tuple("12*3"), "The shortest takes 1 move.")


def test_a_slide_during_playback_goes_on_from_the_board_on_show():
    page = tiles_page()
    page.do("seek", step=17)
    page.stroke("hand", (2, 2))
    assert "solved" in page.answer


def test_a_link_opens_at_its_step_once_the_solution_is_found():
    page = tiles_page()
    page.do("seek", step=7)
    other = Page(link=page["link"])
    assert (other["transport"]["step"], other["tiles"]) == (7, page["tiles"])


def test_a_4_by_4_is_proved_even_if_the_tables_cannot_be_fetched():
    page = tiles_page()
    page.do("open_example", name="fifteen")
    assert page.answer.startswith("49 moves from here")
    assert replay(page.puzzle, page.do("copy_moves")) == 49


def test_cancel_keeps_the_best_so_far_and_never_calls_it_shortest():
    page = tiles_page()
    page.start("type_boards", start="1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", goal="")
    while page["work"]["job"] != "improve":
        page.session.work(0)
        page.receive()
    page.do("cancel")
    assert page.answer.startswith("Best so far")
    assert "at least 40 moves" in page["answer"]["remarks"][0]
    assert page["offers"]["search_on"]


def test_the_lesson_runs_dry_on_an_unsolvable_board():
    page = tiles_page()
    page.do("open_example", name="seisou")
    page.do("seek_end")
    assert (page.counters["Taken"], page.counters["In the queue"]) == ("181,440", "0")
    assert len(page.block("chart")["bars"]) == 32


def test_the_comparison():
    page = tiles_page()
    page.set(view="compare")
    bfs, astar, idastar = page.block("table")["rows"]
    assert bfs == ["Breadth-first", "26,604", "18 moves"]
    assert astar[2] == idastar[2] == "18 moves"
    assert int(astar[1].replace(",", "")) < 2000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("view", ["solution", "bfs"])
@pytest.mark.parametrize("start", ["31/2*", "21/3*", "*", "*12/"])
def test_every_step_of_every_view(language, view, start):
    page = tiles_page(start, language=language)
    page.set(view=view)
    for step in range(page["transport"]["length"] + 1):
        page.do("seek", step=step)
        assert sorted(page["tiles"]) == sorted(page.puzzle.start)


def test_new_starts():
    page = tiles_page()
    page.do("shuffle_to", moves=25)
    assert page.answer.startswith("25 moves")
    page.do("type_phrase", phrase="あしあと🐾", width=0)
    assert (page.puzzle.goal, "from here" in page.answer) == ((*"あしあと🐾", "*"), True)
    page.do("type_boards", start="12/3*", goal="12/4*")
    assert "“3”" in page.notice
    assert page.puzzle.width == 3


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_are_described(name):
    page = tiles_page()
    page.start("open_example", name=name)
    assert page.notice.startswith("Opened the example")


def test_a_shorter_solution_does_not_change_the_one_being_played():
    page = tiles_page()
    page.start("open_example", name="fifteen")
    while not page["transport"]["ready"]:
        page.session.work(0)
        page.receive()
    first = page["transport"]["length"]
    page.do("seek", step=60)
    assert (page["transport"]["step"], page["transport"]["length"]) == (60, first)
    assert f"earlier solution of {first} moves" in page["answer"]["remarks"][-1]
    page.do("leave_player")
    assert page["transport"]["length"] == 49


def test_touching_the_board_in_the_lesson_leaves_the_puzzle_alone():
    page = tiles_page()
    page.set(view="bfs")
    page.do("seek", step=2000)
    before = page["link"]
    page.stroke("hand", (0, 0), (1, 0))
    assert page["link"] == before
