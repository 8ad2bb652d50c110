import pytest

from ashiato.tiles.examples import EXAMPLES
from ashiato.tiles.model import DIRECTIONS
from support.page import Page
from support.sliding import replay


def tiles_page(start=None, goal="", language="en"):
    page = Page(language=language)
    page.do("show_puzzle", kind="tiles")
    assert start is None or page.do("type_boards", start=start, goal=goal)
    return page


def shown(page):
    return "".join(tile or "*" for tile in page.scene["tiles"])


def test_sliding_by_hand_counts_down():
    page = tiles_page()
    for left, letter in zip(range(18, 0, -1), page.do("copy_moves"), strict=True):
        assert page.answer.startswith(f"{left} move")
        (y, x), (dx, dy) = divmod(shown(page).index("*"), 3), DIRECTIONS[letter]
        page.tap(x + dx, y + dy)
    assert "solved" in page.answer


def test_a_tap_slides_a_whole_line_and_a_drag_swaps():
    page = tiles_page("123/456/78*")
    page.stroke(None, (0, 0))
    assert shown(page) == "12345678*"
    page.stroke(None, (0, 2))
    assert (shown(page), page.answer[:7]) == ("123456*78", "2 moves")
    page.stroke(None, (0, 0), (1, 1), (1, 0))
    assert (shown(page), "unsolvable" in page.answer) == ("213456*78", True)
    page.click("Swap 2 and 1 to make it solvable")
    page.do("mend")  # The second click of a double click.
    assert shown(page) == "123456*78"


def test_the_goal_is_edited_in_the_same_way():
    page = tiles_page("12/3*")
    page.choose("goal")
    page.stroke(None, (0, 1))
    assert (page.puzzle.goal, page.answer) == (tuple("12*3"), "The shortest takes 1 move.")


def test_a_slide_during_playback_goes_on_from_the_board_on_show():
    page = tiles_page()
    page.do("seek", step=17)
    page.stroke(None, (2, 2))
    assert "solved" in page.answer


def test_a_link_opens_at_its_step_once_the_solution_is_found():
    page = tiles_page()
    page.do("seek", step=7)
    other = Page(link=page["link"])
    assert (other.step, other.scene["tiles"]) == (7, page.scene["tiles"])


def test_a_4_by_4_is_proved_even_if_the_tables_cannot_be_fetched():
    page = tiles_page()
    page.do("open_example", name="fifteen")
    assert page.answer.startswith("49 moves from here")
    assert replay(page.puzzle, page.do("copy_moves")) == 49


def test_cancel_keeps_the_best_so_far_and_never_calls_it_shortest():
    page = tiles_page()
    page.start("type_boards", start="1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", goal="")
    while page["work"]["name"] != "improve":
        page.session.work(0)
        page.receive()
    page.do("cancel")
    assert page.answer.startswith("Best so far")
    assert "at least 40 moves" in page["answer"]["remarks"][0]
    assert page["is_stopped"]


@pytest.mark.slow
def test_the_lesson_runs_dry_on_an_unsolvable_board():
    page = tiles_page()
    page.do("open_example", name="seisou")
    page.do("seek_end")
    assert (page.counters["Dequeued"], page.counters["In the queue"]) == ("181,440", "0")
    assert len(page.block("Chart")["bars"]) == 32


def test_the_comparison():
    page = tiles_page()
    page.choose("compare")
    bfs, astar, idastar = page.block("Table")["rows"]
    assert bfs == ["Breadth-first", "26,604", "18 moves"]
    assert astar[2] == idastar[2] == "18 moves"
    assert int(astar[1].replace(",", "")) < 2000


@pytest.mark.parametrize("start", ["31/2*", "21/3*", "*12/", "41*/523"])
def test_the_lesson_shows_each_board_of_the_exercises_log(start):
    page = tiles_page(start)
    page.choose("bfs")
    width, first = page.puzzle.width, "".join(page.puzzle.start)
    queue, log = [first], []
    for board in queue:
        log.append(board)
        if board == "".join(page.puzzle.goal):
            break
        blank = board.index("*")
        for cell in (blank - width, blank + width, blank + 1, blank - 1):
            is_beside = abs(cell - blank) == width or cell // width == blank // width
            if 0 <= cell < len(board) and is_beside:
                slid = board.translate({ord("*"): board[cell], ord(board[cell]): "*"})
                if slid not in queue:
                    queue.append(slid)
                    log.append(slid)
    assert page["transport"]["length"] == len(log)
    for step, board in enumerate([first, *log]):
        page.do("seek", step=step)
        assert shown(page) == board


def test_new_starts():
    page = tiles_page()
    page.do("shuffle_to", moves=25)
    assert page.answer.startswith("25 moves")
    page.do("type_phrase", phrase="あしあと🐾", per_row=0)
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
    while not page["transport"]["length"]:
        page.session.work(0)
        page.receive()
    first = page["transport"]["length"]
    page.do("seek", step=60)
    assert (page.step, page["transport"]["length"]) == (60, first)
    assert f"earlier solution of {first} moves" in page["answer"]["remarks"][-1]
    page.do("leave_player")
    assert page["transport"]["length"] == 49


def test_touching_the_board_in_the_lesson_leaves_the_puzzle_alone():
    page = tiles_page()
    page.choose("bfs")
    page.do("seek", step=2000)
    before = page["link"]
    page.stroke(None, (0, 0), (1, 0))
    assert page["link"] == before


@pytest.mark.parametrize(
    ("language", "goal", "other"),
    [("en", "COMPOSER*", "taisou"), ("ja", "アタマノタイソウ*", "composer")],
)
def test_the_first_example_is_in_the_readers_letters(language, goal, other):
    page = tiles_page(language=language)
    assert "".join(page.puzzle.goal) == goal
    assert page.puzzle == EXAMPLES[page["examples"][0]].make()
    assert other in page["examples"]


def test_a_place_in_the_first_example_is_kept_in_another_language():
    page = tiles_page(language="ja")
    page.do("seek", step=7)
    assert Page(stored=page.stored, language="en")["link"] == page["link"]
