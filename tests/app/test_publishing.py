"""Make: mazes to order, the clean picture, and booklets."""

import pytest

from ashiato.kinds import KINDS
from ashiato.maze import count_routes, generate, parse_maze, solve, to_link, to_svg
from ashiato.maze.generators import choices_along
from support.page import Page
from support.samples import maze_of

SITE = "https://example.org/"
STYLE = {"ends": "gaps", "wall": 0.3, "width_mm": 90, "grid": True, "axes": False}
ORDER = {"width": 20, "height": 20, "method": "prim", "seed": 3, "thin": True, "loops": 0}
DISC = bytes(255 * ((x - 20) ** 2 + (y - 20) ** 2 > 360) for y in range(40) for x in range(40))


def booklet(page, **choices):
    usual = {"title": "", "count": 6, "per_page": 4, "with_own": False, "with_key": True}
    page.do("make_booklet", **usual | {"site": ""} | choices)
    return page["worksheet"]


def mazes_in(sheet):
    return [parse_maze(item["drawing"]) for item in sheet["items"]]


def in_a_disc():
    page = Page()
    page.do("set_stencil", source=DISC, width=40, height=40)
    page.do("generate", **ORDER, density=0, kind="shape", order="moves", moves=60)
    return page


def test_a_maze_in_a_shape_and_to_order_is_one_step_to_undo():
    page = in_a_disc()
    assert (solve(page.puzzle).moves, count_routes(page.puzzle).routes) == (60, 1)
    assert page.puzzle.costs[0] == 0
    page.do("undo")
    assert "33 moves" in page.answer


def test_an_impossible_order_names_the_range_and_keeps_the_board():
    page = Page()
    page.do("generate", **ORDER, density=0, order="moves", moves=5)
    assert "38" in page.notice
    assert "33 moves" in page.answer


def test_the_preview_and_the_file_are_what_the_library_draws():
    page = Page()
    expected = to_svg(page.puzzle, **STYLE, solution="shaded")
    page.do("clean_picture", form="preview", solution="shaded", **STYLE)
    assert page["preview"]["drawing"] == expected
    assert page.download("clean_picture", form="svg", solution="shaded", **STYLE) == expected


@pytest.mark.parametrize("maze", [maze_of("S#G"), maze_of("S.."), maze_of("#")], ids=str)
def test_a_board_with_no_route_or_no_goal_has_its_picture(maze):
    page = Page(to_link(maze))
    solution = "line" if maze.goals else "none"
    assert (
        parse_maze(page.download("clean_picture", form="svg", solution=solution, **STYLE)) == maze
    )


def test_the_preview_says_why_it_has_no_solution():
    page = Page(to_link(maze_of("S#G")))
    page.do("clean_picture", form="preview", solution="line", **STYLE)
    assert "no route" in "".join(page["preview"]["caption"])


def test_a_hidden_answer_stays_hidden():
    page = Page()
    page.do("choose_verb", value="try")
    assert page.download("clean_picture", form="svg", solution="line", **STYLE) is None
    assert booklet(page, with_own=True) is None


def test_a_maze_past_the_limit_for_printing_is_refused():
    page = Page(to_link(generate(203, 5)))
    assert not page.do("clean_picture", form="preview", solution="none", **STYLE)
    assert "up to 201" in page.notice
    assert booklet(page, with_own=True) is None


@pytest.mark.parametrize("kind", KINDS)
def test_a_booklet_gives_its_instructions_once(kind):
    page = Page()
    page.do("show_puzzle", kind=kind)
    sheet = booklet(page, title="Mine", site=SITE)
    assert (sheet["title"], sheet["per_page"], len(sheet["instructions"])) == ("Mine", 4, 1)
    assert len({item["drawing"] for item in sheet["items"]}) == 6
    assert all(item["qr"] and item["answers"] and not item["task"] for item in sheet["items"])


def test_a_booklet_rises_in_difficulty():
    sheet = booklet(Page(), count=12)
    mazes = mazes_in(sheet)
    choices = [choices_along(maze, solve(maze).path) for maze in mazes]
    assert choices == sorted(choices)
    assert choices[-1] > 4 * choices[0]
    assert {count_routes(maze).routes for maze in mazes} == {1}
    for maze, item in zip(mazes, sheet["items"], strict=True):
        assert (item["answers"], item["qr"]) == ([f"{solve(maze).moves} moves"], "")


def test_a_booklet_keeps_the_boards_shape():
    page = in_a_disc()
    assert {maze.costs for maze in mazes_in(booklet(page, count=4))} == {page.puzzle.costs}


def test_a_booklet_of_my_puzzles():
    small, large = generate(5, 5, thin=True), generate(20, 20, "prim", thin=True)
    page = Page()
    page.do("show_puzzle", kind="tiles")
    kept = {"Large": to_link(large), "Tiles": page["link"], "Small": to_link(small)}
    page = Page(stored={"ashiato.kept.1.a": "damaged"})
    for name, link in kept.items():
        page.do("keep_puzzle", name=name, link=link)
    sheet = booklet(page, count=0)
    assert mazes_in(sheet) == [small, large]
    assert [item["note"] for item in sheet["items"]] == [["Small"], ["Large"]]
    page = Page()
    assert booklet(page, count=0) is None
    assert "has 0 of this kind" in page.notice


def test_tiles_print_to_be_cut_out():
    page = Page()
    page.do("show_puzzle", kind="tiles")
    page.do("type_boards", start="<b/c*", goal="c</b*")
    page.do("print_cut_out")
    (item,) = page["worksheet"]["items"]
    assert item["drawing"].count(">&lt;</text>") == 3
