import io
import random
import struct
from dataclasses import replace

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ashiato.core.errors import InputError, LimitError
from ashiato.core.files.pictures import is_picture
from ashiato.maze.drawing.picture import maze_svg
from ashiato.maze.formats import parse_maze, read_maze
from ashiato.maze.generators import generate
from ashiato.silver.formats import parse_board
from ashiato.silver.picture import board_svg
from ashiato.tiles.formats import parse_puzzle
from ashiato.tiles.picture import puzzle_svg
from support.mazes import best_length, mazes
from support.pictures import drawn_with_blocks, drawn_with_lines, file_of
from support.samples import SAMPLES

FORMS = ["PNG", "JPEG", "GIF", "BMP"]
THIN = replace(generate(9, 6, seed=1, thin=True), start=(0, 0), goals=((8, 5),))


def notes_of(source):
    return {note.code.removeprefix("maze.read.") for note in read_maze(source).notes}


def refusal_of(source):
    with pytest.raises(InputError) as caught:
        parse_maze(source)
    return caught.value.code


@pytest.mark.parametrize("name", ["20a_uneven_scale.png", "20b_maze.jpg", "20c_maze.bmp"])
def test_scaled_pictures(name):
    maze = parse_maze((SAMPLES / "inputs" / name).read_bytes())
    assert (maze.width, maze.height, best_length(maze)) == (5, 5, 8)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.booleans(), st.sampled_from(FORMS))
def test_random_mazes_read_back(seed, is_thin, form):
    chance = random.Random(seed)
    width, height = chance.randrange(5, 16, 2), chance.randrange(5, 16, 2)
    maze = generate(width, height, chance.choice(["wilson", "prim"]), seed=seed, thin=is_thin)
    ink, paper = chance.choice([("black", "white"), ("navy", "lightyellow"), ("#777", "#ddd")])
    style = {"margin": chance.choice([0, 3, 20]), "ink": ink, "paper": paper}
    if is_thin:
        image = drawn_with_lines(maze, chance.uniform(12, 30), chance.uniform(0.1, 0.35), **style)
        expected = replace(maze, start=(0, 0), goals=((width - 1, height - 1),))
    else:
        image = drawn_with_blocks(maze, chance.uniform(4, 20), **style)
        costs = bytearray(maze.costs)
        costs[1] = costs[-2] = 1
        expected = replace(maze, costs=costs, start=(1, 0), goals=((width - 2, height - 1),))
    assert parse_maze(file_of(image, form)) == expected


@pytest.mark.parametrize("form", FORMS)
def test_marks_and_titles_are_no_walls(form):
    image = drawn_with_lines(THIN, 30, margin=40, route=[(0, -1), (0, 0), (0, 1), (1, 1)])
    pen = ImageDraw.Draw(image)
    pen.text((60, 8), "A 9 by 6 maze", "black", font_size=18)
    pen.ellipse((289, 199, 305, 215), "green")
    assert parse_maze(file_of(image, form)) == THIN
    assert {"coloured_marks", "margin", "lines"} <= notes_of(file_of(image, form))


def test_shading_is_open_ground_and_is_told_of():
    image = drawn_with_lines(THIN, 30)
    assert "shading" not in notes_of(file_of(image))
    ImageDraw.Draw(image).rectangle((36, 36, 58, 58), "#ccc")
    assert parse_maze(file_of(image)) == THIN
    assert "shading" in notes_of(file_of(image))


def test_light_lines_on_a_dark_ground():
    source = file_of(drawn_with_lines(THIN, 20.5, margin=9, ink="white", paper="black"))
    assert parse_maze(source) == parse_maze(source, invert=True) == THIN
    assert "negative" in notes_of(source)


def test_a_camera_s_rotation_and_sixteen_bit_grey():
    image = drawn_with_lines(THIN, 20, ink="#333")
    exif = Image.Exif()
    exif[0x0112] = 6
    assert parse_maze(file_of(image.rotate(90, expand=True), "JPEG", exif=exif)) == THIN
    deep = image.convert("I").point(lambda level: level * 257).convert("I;16")
    assert parse_maze(file_of(deep)) == THIN


@pytest.mark.parametrize("form", FORMS)
def test_the_size_is_refused_from_the_header(form):
    with pytest.raises(LimitError, match=r"4,?097 × 2 "):
        is_picture(file_of(Image.new("L", (4097, 2)), form)[:200])


def test_a_jpeg_s_size_is_found_past_other_segments():
    wide = file_of(Image.new("L", (4097, 2)), "JPEG")
    comment = b"\xff\xfe" + struct.pack(">H", 60002) + b"\xff\xc0" * 30000
    with pytest.raises(LimitError):
        is_picture(wide[:2] + comment + wide[2:])
    assert not is_picture(b"BM is the title of this maze\nS.G")


def test_what_is_no_maze():
    noise = Image.frombytes("L", (40, 30), random.Random(1).randbytes(1200))
    photograph = noise.resize((640, 480)).filter(ImageFilter.GaussianBlur(3))
    writing = Image.new("L", (400, 200), "white")
    ImageDraw.Draw(writing).text((9, 9), "The quick brown fox jumps over it\n" * 7, font_size=20)
    bilevel = writing.point(lambda level: 255 * (level > 128))
    for image in (photograph, writing, ImageOps.invert(writing), bilevel):
        assert refusal_of(file_of(image)) == "picture_no_maze"
    assert refusal_of(file_of(Image.new("L", (50, 50), "white"))) == "picture_blank"
    code = io.BytesIO()
    segno.make_qr("maze").save(code, kind="png", scale=4)
    assert refusal_of(code.getvalue()) == "picture_qr_code"


def test_a_saved_png_gives_all_but_the_costs():
    source = (SAMPLES / "saved-thin-walls.png").read_bytes()
    maze = parse_maze((SAMPLES / "saved-thin-walls.txt").read_bytes())
    assert parse_maze(source) == replace(maze, costs=bytes(map(bool, maze.costs)))
    assert "costs_lost" in notes_of(source)


@settings(max_examples=50, derandomize=True)
@given(mazes(), st.booleans())
def test_a_saved_svg_is_the_same_maze(maze, exam_axes):
    assert parse_maze(maze_svg(maze, [(0, 0)], exam_axes)) == maze


def test_other_svgs():
    drawing = """<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><g stroke="#000">
        <line x1="18" y1="2" x2="34" y2="2"/><path d="M2 2v32h16M34 2V34m-32-16 16 0"/></g>
        <polyline stroke="red" points="10,2 10,10 26,10 26,34"/></svg>"""
    maze = parse_maze(drawing)
    assert (maze.walls, maze.start, maze.goals) == (b"\2\0\0\0", (0, 0), ((1, 1),))
    assert "other_lines" in notes_of(drawing)
    assert refusal_of('<svg><circle r="4"/></svg>') == "svg_no_maze"
    assert refusal_of("<svg><g></svg>") == "svg_damaged"
    assert refusal_of(board_svg(parse_board(".K\nS."), "en")) == "svg_other_puzzle"
    assert refusal_of(puzzle_svg(parse_puzzle("12/3*"))) == "svg_other_puzzle"
