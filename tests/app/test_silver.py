import pytest

from ashiato.app.silver.editor import SETTINGS
from ashiato.core.messages import LANGUAGES
from support.page import Page
from support.samples import sample


def silver_page(language="en"):
    page = Page(language=language)
    page.tell("show_puzzle", kind="silver")
    return page


def test_the_first_board_is_the_exercises():
    page = silver_page()
    assert page.saved_text == sample("silver.txt")
    assert page["answer"]["remarks"][0] == "That is a chance of about 1 in 432."
    assert page["outcomes"]["fraction"] == "221000504017/95367431640625"
    assert sum(share["share"] for share in page["outcomes"]["shares"]) == pytest.approx(1)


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
    page.do("draw_towards", dx=1, dy=0, tool="look")
    page.do("resize", width=2, height=2)
    assert page.rows == "K./.S"


def test_bad_rules_get_a_message_and_the_board_stays():
    page = silver_page()
    page.do("set_piece", name="pawn")
    before = page["link"]
    page.do("set_moves", moves=1001)
    assert "limit is 1000" in page.notice
    page.do("toggle_step", dx=0, dy=-1)
    assert "at least one step" in page.notice
    assert page["link"] == before


def test_a_selected_square_shows_its_sum():
    page = silver_page("ja")
    page.do("seek", step=3)
    page.do("select", x=4, y=2)
    assert "".join(page.block("note", 1)["text"]).startswith("5三 の 7")
    terms = [(chip["detail"], chip["text"]) for chip in page.block("chips")["items"]]
    assert terms == [("6四", "2"), ("5四", "3"), ("4四", "2")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("view", SETTINGS["view"].choices)
@pytest.mark.parametrize("rows", [".K./..F/.S./moves 3", "S./moves 2", "KS/moves 0"])
def test_every_view_works_on_any_board(language, view, rows):
    page = silver_page(language)
    page.open(rows)
    page.set(view=view)
    for step in (0, 1, 2, 3):
        page.do("seek", step=step)
        page.do("select", x=step % 2, y=0)
        assert page["panel"]
    if view not in ("walk", "win"):
        page.do("export_table")
        assert "," in page["notice"]["file"][2]
    other = Page(link=page["link"], language=language)
    assert (other["figures"], other["walk"]) == (page["figures"], page["walk"])


def test_each_puzzle_keeps_its_own_work_across_tabs_and_visits():
    page = Page()
    page.open("S.G")
    page.tell("show_puzzle", kind="silver")
    page.open("KS")
    later = Page(stored=page.stored, link=page["link"])
    assert later.rows == "KS"
    later.tell("show_puzzle", kind="maze")
    assert later.rows == "S.G"


def test_the_largest_board_shows_progress_and_cancels():
    page = silver_page()
    page.start("resize", width=32, height=32)
    page.start("set_moves", moves=1000)
    for _ in range(5):
        page.session.work(0)
    page.receive()
    assert 0 < page["work"]["progress"] < 0.01
    page.do("cancel")
    assert (page["answer"]["stopped"], page["outcomes"]) == (True, None)


def test_coming_back_to_a_solved_board_before_another_was_begun():
    page = silver_page()
    page.start("set_moves", moves=30)
    page.start("undo")
    page.tell("ping")
    assert "0.2317%" in page.answer
