import json
import struct

import pytest

from ashiato import InputError, LimitError
from ashiato.maze import parse_maze, solve
from support.pictures import png_of
from support.samples import maze_of

DRAWN = "#.###/#...#/#.#.#/###.#"
CELLS = [[int(cell == "#") for cell in row] for row in DRAWN.split("/")]


def table(separator, end="\n", cell=str):
    return end.join(separator.join(map(cell, row)) for row in CELLS) + end


@pytest.mark.parametrize(
    "source",
    [
        *(table(separator) for separator in (",", ";", "\t", " ", "", ", ")),
        table(",", ",,\r\n") + ",,,,,,\r\n",
        table(",", cell='"{}"'.format),
        table(" ", cell="{:.18e}".format),
        table("\t", cell=lambda wall: "1" * wall),
        table(",", cell=lambda wall: "#" * wall),
        "Stage one, easy,,,\n,,,,\n" + table(","),
        "sep=;\nA;B;C;D;E\n" + table(";"),
        ("迷路\r\n" + table("，", "\r\n", cell="０１".__getitem__)).encode("cp932"),
        table("\t").encode("utf-16"),
        json.dumps(CELLS),
        json.dumps(CELLS, indent=2),
        "maze = [\n" + "".join(f"    {row},\n" for row in CELLS) + "]",
        "4 5\n" + table(" "),
        "Sample input\n4 5\n" + DRAWN.replace("/", "\n"),
        png_of(DRAWN),
        png_of(DRAWN, 7, "RGB"),
        png_of(DRAWN, 3, "RGBA", margin=5),
        png_of(DRAWN, 2, "L"),
    ],
    ids=range(24),
)
def test_every_form_of_one_maze(source):
    assert parse_maze(source) == maze_of(DRAWN)


def test_invert():
    assert parse_maze(table(",", cell=lambda wall: str(1 - wall)), invert=True) == maze_of(DRAWN)
    assert parse_maze(png_of("#./.#"), invert=True).costs == b"\1\0\0\1"


def test_a_sheet_with_ends_and_costs():
    assert parse_maze("S,5,#\n#,.,G") == maze_of("S5#/#.G")


def test_rows_two_cells_wide_are_not_a_header():
    assert parse_maze("1 1\n0 1\n0 0", invert=True).height == 3
    assert parse_maze("2 2\n0 1\n0 0").height == 2


def test_in_a_moving_ai_map_s_and_g_are_ground():
    maze = parse_maze("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\nS.G@\r\nOTW.\r\n")
    assert (maze.costs, maze.start, maze.goals) == (bytes([1, 1, 1, 0, 0, 0, 0, 1]), None, ())


@pytest.mark.parametrize(
    "text",
    ["o-o-o\n|S| |\no o o\n|  G|\no-o-o", "o---o---o\n| S |   |\no   o   o\n|     G |\no---o---o"],
)
def test_micromouse(text):
    assert solve(parse_maze(text)).path == ((0, 0), (0, 1), (1, 1))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("0,1,0\n0,x,0\n0,0,0", "Line 2, column 3: “x”"),
        ("0,1,0\n0,0,0\n0,0,x", "Line 3, column 5"),
        ("[[0, 1],\n [0, 12]]", "Line 2, column 6: “12”"),
        ("0,1,0\n0,0\n0,0,0", "Line 2: this row has 2 cells"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "too short"),
        ("type octile\nheight 1\nwidth 2\nmap\n.x", "Line 5, column 2"),
        ("type octile\nmap\n..", "begins with"),
        (png_of(DRAWN)[:60], "damaged"),
    ],
)
def test_errors(source, words):
    with pytest.raises(InputError, match=words):
        parse_maze(source)


@pytest.mark.parametrize(
    "source",
    [
        "type octile\nheight 99999\nwidth 99999\nmap\n",
        "99999 99999\n...",
        "0," * 4_000_000,
        "[" + "[0]," * 2000 + "]",
        "\n" * 4_000_000,
        png_of("#")[:16] + struct.pack(">II", 60000, 60000),
        png_of("#." * 600),
    ],
    ids=range(7),
)
def test_past_the_limits(source):
    with pytest.raises(LimitError):
        parse_maze(source)
