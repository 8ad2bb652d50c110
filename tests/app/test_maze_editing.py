from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.geometry import cells_between
from support.page import Page

ROOM = "S..../...../...../....G"


@pytest.fixture
def page():
    page = Page()
    page.open(ROOM)
    return page


points = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


@given(points, points)
def test_a_line_of_cells_has_no_gaps(origin, target):
    line = list(cells_between(origin, target))
    assert (line[0], line[-1]) == (origin, target)
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(line))


def test_a_stroke_is_one_step_of_undo_and_spares_the_ends(page):
    page.stroke("wall", (2, 0), (2, 3), (9, 3))
    assert page.rows == "S.#../..#../..#../..##G"
    assert "no route" in page.answer
    assert page.scene["marks"].count(0) == 12
    page.do("undo")
    assert page.rows == ROOM
    page.do("redo")
    assert page.rows == "S.#../..#../..#../..##G"


def test_a_tap_toggles_but_a_drag_from_a_wall_goes_on_painting(page):
    page.stroke("wall", (1, 1))
    page.stroke("wall", (1, 1), (3, 1))
    page.stroke("wall", (2, 1))
    assert page.rows == "S..../.#.#./...../....G"


def test_costs_pass_over_walls_and_bring_in_dijkstra(page):
    page.stroke("wall", (2, 1))
    page.stroke("cost", (2, 0), (2, 3), value=7)
    assert page.rows == "S.7../..#../..7../..7.G"
    assert page.settings["algorithm"] == "dijkstra"
    assert page.answer == "The cheapest route costs 13 (7 moves)."


def test_thin_walls_follow_the_grid_line_despite_jitter(page):
    page.stroke("thin", (1.5, -0.4), (1.8, 1), (1.1, 2), (1.5, 3.5))
    assert page.puzzle.walls == bytes([0, 1, 0, 0, 0] * 4)
    page.stroke("thin", (1.45, 2))
    assert page.puzzle.walls[11] == 0
    page.stroke("erase", (1, 1), (3, 1))
    assert [page.puzzle.walls[cell] for cell in (1, 6, 11, 16)] == [1, 0, 0, 1]


def test_the_ends_are_dragged_with_any_tool_and_stop_short_of_walls(page):
    page.stroke("wall", (3, 0))
    page.stroke("wall", (0, 0), (2, 0), (3, 0))
    page.stroke("cost", (4, 3), (0, 3), value=5)
    page.stroke("goal", (4, 1))
    assert page.rows == "..S#./....G/...../G...."
    page.stroke("goal", (4, 1))
    page.stroke("erase", (0, 3))
    assert "needs a goal" in page.answer
    assert page["transport"] is None


def test_the_keyboard_draws_and_hears_where_it_is(page):
    page.keys("ArrowRight", "Shift+ArrowDown", "End", "3")
    assert page.rows == "S#.../.#..3/...../....G"
    page.do("choose_tool", name="thin")
    page.keys("Shift+ArrowLeft")
    assert page["cursor"]["text"] == ["(4,1), cost 3.", "Thin wall on the left."]


def test_resize_keeps_the_drawing_and_brings_the_goal_inside(page):
    page.stroke("wall", (2, 1))
    page.do("resize", width=3, height=2)
    assert page.rows == "S../.G#"
    page.do("resize", width=4, height=2)
    page.do("clear")
    assert page.rows == "S.../.G.."


def test_an_oversized_maze_is_refused_and_the_puzzle_stays(page):
    assert page.do("resize", width=1025, height=4) is None
    assert "1024 × 1024" in page.notice
    assert page.rows == ROOM


@pytest.mark.parametrize("tool", ["start", "goal"])
def test_an_end_that_is_put_on_a_wall_says_why_it_stays_off(page, tool):
    page.stroke("wall", (2, 1))
    page.stroke(tool, (2, 1), (3, 1))
    page.stroke(tool, (3, 1), (2, 1))
    assert page.notice.startswith("Read this")
    before = page.rows
    page.stroke(tool, (2, 1))
    assert (page.rows, "on a wall" in page.notice) == (before, True)
