import pytest

from support.page import Page
from support.samples import sample


def silver_page(language="en"):
    page = Page(language=language)
    page.do("show_puzzle", kind="silver")
    return page


def test_the_first_board_is_the_exercises():
    page = silver_page()
    assert page.saved_text == sample("silver.txt")
    assert page["answer"]["remarks"][0] == "That is a chance of about 1 in 432."
    assert page.said("Detail") == "= 221000504017/95367431640625"
    assert sum(share["share"] for share in page.block("Shares")["items"]) == pytest.approx(1)


def test_pieces_are_put_carried_and_removed():
    page = silver_page()
    page.open("K../.../S..")
    page.stroke("friend", (1, 0), (1, 2))
    page.stroke("look", (1, 1), (2, 1), (1, 2))
    page.stroke("friend", (1, 0))
    page.stroke("walker", (0, 1))
    assert page.rows == "K../S.F/.F."
    page.stroke("erase", (0, 0), (0, 2))
    assert page.rows == ".../S.F/.F."
    assert page.answer.startswith("Stays safe")
    page.do("undo")
    page.do("choose_tool", name="look")
    page.keys("Shift+ArrowRight")
    page.do("resize", width=2, height=2)
    assert page.rows == "K./.S"


def test_bad_rules_get_a_message_and_the_board_stays():
    page = silver_page()
    page.do("set_piece", value="pawn")
    before = page["link"]
    page.do("set_moves", value="1001")
    assert "limit is 1000" in page.notice
    page.do("toggle_step", dx=0, dy=-1)
    assert "at least one step" in page.notice
    assert page["link"] == before


def test_a_selected_square_shows_its_sum():
    page = silver_page("ja")
    page.do("seek", step=3)
    page.tap(4, 2)
    assert page.said("Note", 1).startswith("5三 の 7")
    terms = [(chip["detail"], chip["text"]) for chip in page.block("Chips")["items"]]
    assert terms == [("6四", "2"), ("5四", "3"), ("4四", "2")]


def test_each_puzzle_keeps_its_own_work_across_tabs_and_visits():
    page = Page()
    page.open("S.G")
    page.do("show_puzzle", kind="silver")
    page.open("KS")
    later = Page(stored=page.stored, link=page["link"])
    assert later.rows == "KS"
    later.do("show_puzzle", kind="maze")
    assert later.rows == "S.G"


def test_the_largest_board_shows_progress_and_cancels():
    page = silver_page()
    page.start("resize", width=32, height=32)
    page.start("set_moves", value="1000")
    for _ in range(5):
        page.session.work(0)
    page.receive()
    assert 0 < page["work"]["progress"] < 0.01
    page.do("cancel")
    assert (page["is_stopped"], page["details"]) == (True, [])


def test_coming_back_to_a_solved_board_before_another_was_begun():
    page = silver_page()
    page.start("set_moves", value="30")
    page.start("undo")
    page.do("ping")
    assert "0.2317%" in page.answer


@pytest.mark.parametrize("activity", ["count", "before", "after"])
def test_before_playing_a_selected_square_shows_its_sum_after_the_last_move(activity):
    page = silver_page()
    page.do("set_moves", value="3")
    page.choose(activity)
    link = page["link"]
    page.tap(4, 2)
    assert (page.step, page["link"]) == (None, link)
    early = page["panel"][1:], page.scene["selected"], page.scene["sources"]
    page.do("seek_end")
    assert early == (page["panel"][2:], page.scene["selected"], page.scene["sources"])
