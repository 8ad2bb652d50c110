from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato import InputError, LimitError
from ashiato.maze import format_maze, parse_maze, solve
from support.mazes import mazes
from support.samples import maze_of, sample

MAP = sample("map.txt")
EXAM = sample("exam-four-routes.txt")
THIN = "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+\n"
FULL_WIDTH = {ord(" "): "\u3000"} | {code: code + 0xFEE0 for code in range(0x21, 0x7F)}

AS_SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "shift_jis": lambda text: f"迷路その１\n{text.replace('#', '■')}".encode("cp932"),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "other symbols": lambda text: text.replace("#", "█").replace(".", "□").lower(),
    "E for the goal": lambda text: text.replace("G", "E"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "indented": lambda text: "".join(f"\t{line}" for line in text.splitlines(keepends=True)),
    "blank lines around": lambda text: f"\n \n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "title": lambda text: f"# Stage 2 (easy)\n\n{text}",
    "code fence": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("text", [MAP, EXAM, THIN], ids=["map", "exam", "thin"])
@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_is_the_same_maze(text, way):
    assert parse_maze(AS_SAVED[way](text)) == parse_maze(text)


@given(mazes(with_ends=False) | mazes())
def test_what_is_written_reads_back_the_same(maze):
    assert parse_maze(format_maze(maze)) == maze


@pytest.mark.parametrize(
    ("rows", "start", "goals"),
    [
        ("####/#  #/# G#/####", (1, 1), [(2, 2)]),
        ("# ##/#  #/#  #/## #", (1, 0), [(2, 3)]),
        ("####/   #/#   /####", (0, 1), [(3, 2)]),
        ("####/   #/#/####", (0, 1), [(3, 2)]),
        ("#  ###/#    #/#    #/###  #", (1, 0), [(3, 3)]),
        ("####/#S #/#  #/## #", (1, 1), [(2, 3)]),
        ("+  +--+/|     |/+--+  +", (0, 0), [(1, 0)]),
        ("G.S.G", (2, 0), [(0, 0), (4, 0)]),
        (".../...", None, []),
        ("2 3/1 1/2 3/.../...", (0, 0), [(2, 1)]),
    ],
)
def test_where_the_ends_are(rows, start, goals):
    maze = maze_of(rows)
    assert (maze.start, list(maze.goals)) == (start, goals)


def test_digits_are_costs():
    assert solve(maze_of("S9G/234")).cost == 10


def test_spaces_are_cells_where_no_wall_encloses_them():
    assert solve(maze_of("S#  / #  /    /G#  ")).moves == 3
    assert solve(maze_of("S#G/ #//##")).moves == 6


def test_an_open_row_that_lost_its_spaces_is_still_a_row():
    assert solve(maze_of("#S###//###G#")).moves == 4


def test_a_paste_that_lost_its_first_indent():
    assert maze_of("#####/  #S#G#/  #####") == maze_of("#####/#S#G#/#####")


@pytest.mark.parametrize("text", [MAP, EXAM], ids=["map", "exam"])
def test_a_space_after_every_cell(text):
    assert parse_maze("\n".join(map(" ".join, text.splitlines()))) == parse_maze(text)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("S..#/..x./...G", r"Line 2, column 3: “x” \(code 120, U\+0078\) at \(2,1\)"),
        ("Sxy#/..../...G", "Line 1, column 2"),
        ("S.\x1b./...G", r"column 3: .*code 27, U\+001B"),
        ("S.../../...G", "Line 2, column 3: this row has 2 characters, but the others have 4"),
        ("S../.SG", "Line 2, column 2: this is a second start"),
        ("####/## #/# G#/####", r"start \(1,1\) is on a wall"),
        ("3 4/S.../...G", "too short.* 4 wide and 3 high.* 4 wide and 2 high"),
        ("+--+--+/|S  |G|/+--+--+", "Line 2, column 5"),
        ("+--+--+/|S   G|", "line 2"),
        (" / ", "empty"),
        ("S../...//.../..G", "Line 3 is blank"),
        ("1./####/#SG#/####", "Line 1, column 3: this row has 2"),
    ],
)
def test_errors_name_the_place_and_the_cause(rows, words):
    with pytest.raises(InputError, match=words):
        maze_of(rows)


@pytest.mark.parametrize(
    ("source", "words"),
    [("." * 1025, "1025 × 1"), (".\n" * 1025, "1 × 1025"), (b"." * (2**24 + 1), "16 MB")],
    ids=["wide", "tall", "heavy"],
)
def test_limits(source, words):
    with pytest.raises(LimitError, match=words):
        parse_maze(source)


@given(st.binary(max_size=60) | st.text("#. SG12+-|o\n\t■", max_size=60))
def test_arbitrary_input_raises_only_our_own_errors(source):
    with suppress(InputError):
        maze = parse_maze(source)
        assert parse_maze(format_maze(maze)) == maze
