"""Pasting what a program printed."""

import pytest

from ashiato.core.jobs import finish
from ashiato.maze import parse_maze, trace_c
from ashiato.maze.lessons.printed import read_printed
from support.page import Page
from support.samples import sample

ROWS = "S..#/.#../#..G"
ROUTE = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (3, 2)]
OUTPUT = sample("map.maze2.txt")


def pasted(text, rows=ROWS):
    page = Page()
    if rows:
        page.open(rows)
    page.do("paste_output", value=text)
    return page


@pytest.mark.parametrize(
    ("text", "axes"),
    [
        ("RRDDR\r\n", ""),
        ("['r', 'r', 'd', 'd', 'r']", ""),
        ("ＲＲＤＤＲ", ""),
        (str(ROUTE), "(x, y), from 0"),
        ("path: " + " -> ".join(f"[{y}, {x}]" for x, y in ROUTE), "(row, column), from 0"),
        ("5\n" + "".join(f"{y + 1} {x + 1}\n" for x, y in ROUTE), "(row, column), from 1"),
        (" ".join(f"({x + 1},{3 - y})" for x, y in ROUTE), "bottom left"),
        (str(ROUTE[::-1]), "from the goal"),
    ],
)
def test_a_route_plays_however_it_is_written(text, axes):
    page = pasted(text)
    assert (page.answer, page.cells("path")) == ("It reaches the goal in 5 moves.", ROUTE)
    assert axes in " ".join(page.remarks)
    page.do("seek", step=page["transport"]["length"] - 2)
    assert page.cells("path") == ROUTE[:-2]
    assert (
        Page(link=page["link"]).cells("path")
        == Page(stored=page.stored).cells("path")
        == ROUTE[:-2]
    )


@pytest.mark.parametrize(
    ("text", "words", "legal"),
    [
        ("RDDRR", "Move 2 runs into a wall", 2),
        ("RUR", "Move 2 leaves the board by its top edge", 2),
        ("DLD", "leaves the left edge and comes in at the right", 2),
        ("RR", "not on the goal", 3),
        ("(0,0) (1,0) (2,1)", "Move 2 goes to a cell that is no neighbour", 2),
        ("(7,7)", "does not begin", 0),
        ("hello", "no cells", 0),
    ],
)
def test_it_stops_at_the_first_illegal_step(text, words, legal):
    page = pasted(text)
    assert (words in page.answer, len(page.cells("path"))) == (True, legal)


def test_a_thin_wall_stops_it_too():
    page = pasted("RR", "S.G")
    page.stroke("thin", (1.5, 0))
    assert "Move 2 runs into a wall" in page.answer


def test_the_c_exercises_output_is_held_to_its_own_line_by_line():
    page = pasted("$ ./maze2\n" + OUTPUT.replace("(", "( ").replace("\n", "\r\n"), None)
    assert (page.answer, len(page.cells("path"))) == ("All 71 lines are as maze2 prints them.", 34)
    page.do("paste_output", value=OUTPUT.replace("(1,9)X\n", ""))
    assert (page.answer, page["transport"]["length"]) == ("Line 10 differs from maze1’s.", 10)
    assert (page.remarks, page.cells("path")[-1]) == (
        ["It should be (1,9)X, and is (0,8)X"],
        (1, 8),
    )
    page.do("paste_output", value="\n".join([*trace_c(page.puzzle, "maze0")][:3] * 50))
    assert "only repeats" in page.answer


def test_pasted_anywhere_it_is_told_from_a_puzzle_and_can_be_undone():
    page = pasted("", ROWS)
    page.choose("search")
    for text in ("RRDDR", str(ROUTE), OUTPUT):
        assert page.do("open_source", source=text)
        assert (page.activity, page.rows) == ("printed", ROWS)
        page.do("undo")
        assert page.activity == "search"
    page.do("open_source", source="[[1, 2], [3, 0]]")
    assert page["kind"] == "tiles"


def test_an_output_past_the_limit_is_refused():
    page = pasted("R" * 100_001)
    assert (page.activity, "100 kB" in page.notice) == ("search", True)


@pytest.mark.parametrize("prompt", ["ai@lab:~/c$ ", "% ", "C:\\Users\\ai>", "root@lab:~# "])
def test_a_shells_prompt_is_no_part_of_the_output(prompt):
    output = sample("map.maze2.txt")
    played = finish(
        read_printed(parse_maze(sample("map.txt")), f"{prompt}./a.out\n{output}{prompt}")
    )
    assert played.said[0].code == "printed.agrees"
