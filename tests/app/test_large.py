"""What keeps the page answering with large mazes and many. Times are in benchmarks/stalling.py."""

import base64
import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from ashiato.core.display.svg import MOST_TEXTS
from ashiato.core.errors import InputError
from ashiato.maze import generate, parse_maze, to_link
from ashiato.maze.drawing.picture import maze_svg
from ashiato.maze.model import open_maze
from support.mazes import with_a_cost_in_each_cell, with_a_goal_in_every_other_cell
from support.page import Page
from support.storage import file_of_puzzles
from support.students import Teacher


def uncounted(maze):
    page = Page()
    page.start("open_link", link=to_link(maze))
    page.do("cancel")
    return page


def elements(svg, tag="*"):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def bitmap(svg):
    (image,) = elements(svg, "image")
    png = base64.b64decode(image.get("href").partition(",")[2])
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("side", [50, 70])
@pytest.mark.parametrize("make", [with_a_cost_in_each_cell, with_a_goal_in_every_other_cell])
def test_a_crowded_picture_has_few_elements_and_opens_again(make, side):
    maze = make(side)
    page = uncounted(maze)
    for with_solution in (False, True):
        page.start("save_picture", form="svg", with_solution=with_solution)
        page.work_until(lambda: "files" in page.state)
        svg = page.state.pop("files")[0]["text"]
        assert len(elements(svg)) < MOST_TEXTS / 4
        assert parse_maze(svg) == maze


def test_merged_figures_keep_their_cells():
    maze = with_a_cost_in_each_cell(40)
    row = next(each for each in elements(maze_svg(maze), "text") if each.get("y") == "3.3496")
    assert row.text == "".join(map(str, maze.costs[120:160]))
    assert row.get("x").split() == [f"{x}.2" for x in range(40)]


def test_a_bitmap_shows_costs_goals_and_the_route():
    maze = replace(with_a_cost_in_each_cell(70), goals=[(9, 2)])
    image = bitmap(maze_svg(maze, [(5, 1)]))
    greys = [image.getpixel((maze.costs.index(cost), 0)) for cost in range(2, 10)]
    assert greys == sorted(set(greys), reverse=True)
    assert len({image.getpixel((9, 2)), image.getpixel((5, 1)), *greys}) == 10


def test_a_bitmap_has_each_thin_wall(monkeypatch):
    monkeypatch.setattr("ashiato.maze.drawing.picture._MOST_CELLS_AS_SHAPES", 100)
    maze = generate(70, 9, seed=1, thin=True)
    image = bitmap(maze_svg(maze))
    for cell, walls in enumerate(maze.walls):
        y, x = divmod(cell, maze.width)
        places = (3 * x + 2, 3 * y), (3 * x, 3 * y + 2)
        right, below = (image.getpixel(place) == (0x22,) * 3 for place in places)
        assert right + 2 * below == walls


@pytest.mark.parametrize("make", [with_a_cost_in_each_cell, with_a_goal_in_every_other_cell])
def test_a_thumbnail_has_no_figures_but_those_of_its_ends(make):
    page = Page()
    page.do("keep_puzzle", name="", link=to_link(make(20)))
    thumbnail = page.do("card_of", record=page.do("kept_records")[0])["thumbnail"]
    assert len(elements(thumbnail, "text")) <= 2


def test_a_link_is_not_believed_once_the_bitmap_has_been_changed():
    svg = maze_svg(with_a_cost_in_each_cell(70))
    with pytest.raises(InputError) as refusal:
        parse_maze(svg.replace("base64,", "base64,A"))
    assert refusal.value.code == "svg_redrawn"


@pytest.mark.parametrize("callback", ["open_source", "save_picture"])
def test_long_work_is_a_job_that_can_be_cancelled(callback):
    page = uncounted(with_a_cost_in_each_cell(70))
    arguments = {
        "open_source": {"source": file_of_puzzles(dict.fromkeys("abcdef", page["link"]))},
        "save_picture": {"form": "svg", "with_solution": False},
    }
    page.start(callback, **arguments[callback])
    for _ in range(3):
        page.session.work(0)
    page.do("cancel")
    assert ("files" in page.state, page.my_puzzles) == (False, [])


@pytest.mark.parametrize(
    ("sides", "words"), [([201] * 13, "up to 500,000 cells"), ([5, 202], "up to 201 cells")]
)
def test_a_booklet_past_a_limit_is_refused_before_any_drawing(sides, words):
    page = Page()
    for number, side in enumerate(sides):
        page.do("keep_puzzle", name=str(number), link=to_link(open_maze(side, side)))
    choices = {"title": "", "per_page": 4, "with_own": False, "with_key": True, "site": ""}
    page.start("make_booklet", count=0, **choices)
    assert words in page.notice


def test_a_course_past_the_limit_is_not_printed(monkeypatch):
    monkeypatch.setattr("ashiato.core.limits.MAX_PRINTED_CELLS", 5)
    teacher = Teacher()
    teacher.add("walk", "S.G")
    teacher.add("walk", "S..G")
    teacher.do("edit_course", place=teacher.place)
    teacher.press("print-course")
    assert "too large to print together" in teacher.notice
