"""Mazes in a shape, with a hidden picture, and to order."""

import io
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from itertools import product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from ashiato import InputError
from ashiato.core.files.pictures import Picture
from ashiato.maze import count_routes, format_maze, generate, parse_maze, solve
from ashiato.maze.generators import DIFFICULTIES, METHODS, choices_along, lettering
from support.mazes import all_routes, as_networkx, cost_at

TREES = METHODS[:-1]


def drawn(*rows, zoom=10):
    grey = b"".join(b"".join(bytes([255 * (c != "#")]) * zoom for c in row) * zoom for row in rows)
    return Picture(len(rows[0]) * zoom, len(rows) * zoom, grey)


RING_AND_BAR = drawn(".......", ".###.#.", ".#.#.#.", ".###.#.", ".......")


def graph_of(maze):
    graph = as_networkx(replace(maze, goals=())).to_undirected()
    graph.remove_nodes_from([point for point in list(graph) if not cost_at(maze, point)])
    return graph


def only_shortest_route(maze, loops=0):
    graph = graph_of(maze)
    assert nx.is_connected(graph)
    assert graph.number_of_edges() == len(graph) - 1 + loops
    (route,) = nx.all_shortest_paths(graph, maze.start, maze.goals[0])
    return route


def refusal(*arguments, **options):
    with pytest.raises(InputError) as caught:
        generate(*arguments, **options)
    return caught.value


def test_plain_seeds_keep_their_mazes():
    cases = product(METHODS, (False, True))
    text = "".join(format_maze(generate(16, 11, m, seed=3, thin=t, loops=2)) for m, t in cases)
    assert sha256(text.encode()).hexdigest()[:16] == "20f93a5aae89199c"


def test_a_plain_maze_does_not_load_the_designs():
    code = "import sys, ashiato.maze as m; m.generate(9, 9); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"PIL", "ashiato.maze.generators.designs"} & set(loaded)


@pytest.mark.parametrize("method", TREES)
def test_a_shape_keeps_its_hole_and_gets_one_bridge(method):
    maze = generate(20, 12, method, thin=True, shape=RING_AND_BAR)
    ink = {(x, y) for x, y in product(range(20), range(12)) if x < 12 or x >= 16}
    ink -= set(product(range(4, 8), range(4, 8)))
    assert set(graph_of(maze)) == ink | {(x, 11) for x in range(12, 16)}
    assert (maze.start[0], maze.goals[0][0]) == (0, 19)
    assert only_shortest_route(maze)
    assert count_routes(maze).routes == 1


def test_a_hidden_picture_is_the_route_but_for_a_bridge_and_the_leads():
    maze = generate(24, 16, thin=True, reveal=RING_AND_BAR)
    ink = {(x + 2, y + 2) for x, y in product(range(20), range(12)) if x < 12 or x >= 16}
    ink -= set(product(range(6, 10), range(6, 10)))
    bridge = set(product(range(14, 18), (12, 13)))
    leads = {(0, y) for y in range(16)} | {(1, 12), (1, 13)}
    assert set(only_shortest_route(maze)) == ink | bridge | leads
    assert count_routes(maze).routes == 1
    assert 0 not in maze.costs


@settings(max_examples=25, deadline=None)
@given(
    rows=st.lists(st.text("#.", min_size=4, max_size=4), min_size=1, max_size=4),
    kind=st.sampled_from(["shape", "reveal"]),
    method=st.sampled_from(TREES),
    width=st.integers(5, 30),
    height=st.integers(5, 30),
    thin=st.booleans(),
)
def test_any_picture_fits_at_the_size_named(rows, kind, method, width, height, thin):
    picture = drawn("......", ".#....", *(f".{row}." for row in rows), "......")
    options = {kind: picture, "thin": thin}
    try:
        maze = generate(width, height, method, **options)
    except InputError as error:
        size = error.message.values
        maze = generate(size["width"], size["height"], method, **options)
    assert len(only_shortest_route(maze)) > 1


@pytest.mark.parametrize(
    ("ground", "ink"),
    [
        ("black", "white"),
        ((0, 0, 0, 0), "black"),
        ((0, 0, 0, 0), "white"),
        ("white", "#ffff80"),
        ("white", "#e8e8e8"),
        ("#ff0000", "#008200"),
    ],
)
def test_whatever_differs_from_the_background_is_the_shape(ground, ink):
    def maze_of(ground, ink, margin):
        image = Image.new("RGBA", (60 + margin, 60 + margin), ground)
        ImageDraw.Draw(image).ellipse((5, 5, 55, 45), ink)
        image.save(file := io.BytesIO(), "PNG")
        return generate(15, 15, thin=True, shape=file.getvalue())

    assert maze_of(ground, ink, 90) == maze_of("white", "black", 0)


def test_a_word_is_broken_between_letters_and_not_within_one():
    square, halves = "########", "###..###"
    word = drawn("." * 30, *[f".{square}..{halves}..{square}."] * 8, "." * 30)
    maze = generate(16, 16, thin=True, shape=word)
    top_line = [bool(cost_at(maze, (x, 2))) for x in range(16)]
    assert sum(top_line[x] and not top_line[x - 1] for x in range(1, 16)) + top_line[0] == 3
    assert any(cost_at(maze, (x, 14)) for x in range(16))


@pytest.mark.parametrize(("width", "height"), list(product(range(2, 8), repeat=2)))
def test_every_length_in_the_range_is_made(width, height):
    stated = refusal(width, height, thin=True, moves=0).message.values
    lengths = range(stated["least"], stated["most"] + 1, stated["step"])
    if width * height <= 16:
        empty = generate(width, height, "scatter", thin=True, density=0)
        assert set(lengths) == {len(route) - 1 for route in all_routes(empty)}
    for moves in lengths:
        assert solve(generate(width, height, thin=True, moves=moves, seed=moves)).moves == moves
    assert refusal(width, height, thin=True, moves=lengths[0] + 1).code == "generate_moves"


@pytest.mark.parametrize("shape", [None, RING_AND_BAR])
def test_lengths_with_blocks_and_in_a_shape(shape):
    stated = refusal(25, 17, shape=shape, moves=1).message.values
    for moves in range(stated["least"], stated["most"] + 1, stated["step"]):
        maze = generate(25, 17, shape=shape, moves=moves, seed=moves)
        assert (solve(maze).moves, count_routes(maze).routes) == (moves, 1)


@pytest.mark.parametrize(
    "wish",
    [{"moves": 80}, {"reveal": RING_AND_BAR}, {"difficulty": "hard"}],
    ids=lambda wish: next(iter(wish)),
)
def test_loops_leave_the_solution_the_only_shortest_route(wish):
    options = {"thin": True, **wish}
    limit = refusal(24, 16, loops=345, **options).message.values["limit"]
    assert limit > 20
    plain, looped = generate(24, 16, **options), generate(24, 16, loops=limit, **options)
    route = only_shortest_route(plain)
    assert only_shortest_route(looped, limit) == route
    if "difficulty" in wish:
        assert choices_along(looped, route) == choices_along(plain, route)


def test_choices_are_the_wrong_turns_before_the_goal():
    maze = parse_maze("##.##\n.S..G\n##.#.")
    assert choices_along(maze, solve(maze).path) == 3


@pytest.mark.parametrize(
    ("width", "height", "options"),
    [
        (5, 5, {"thin": True}),
        (11, 13, {}),
        (25, 6, {"thin": True}),
        (20, 12, {"thin": True, "shape": RING_AND_BAR}),
    ],
)
def test_the_levels_never_overlap(width, height, options):
    def choices(level, seed):
        maze = generate(width, height, TREES[seed % 4], seed=seed, difficulty=level, **options)
        return choices_along(maze, only_shortest_route(maze))

    easy, medium, hard = ([choices(level, seed) for seed in range(8)] for level in DIFFICULTIES)
    assert max(easy) < min(medium) <= max(medium) < min(hard)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"reveal": RING_AND_BAR, "moves": 40}, "a hidden picture and a number of moves"),
        ({"reveal": RING_AND_BAR, "shape": RING_AND_BAR}, "a hidden picture and a shape"),
        ({"shape": RING_AND_BAR, "moves": 40, "difficulty": "easy"}, "moves and a difficulty"),
        ({"method": "scatter", "shape": RING_AND_BAR}, "obstacles and a shape"),
        ({"difficulty": "fiendish"}, "easy, medium, hard"),
        ({"moves": 38}, "36 to 196 moves, in steps of 4"),
        ({"shape": drawn("..")}, "blank"),
        ({"shape": "A" * 99}, "up to 24"),
        ({"shape": "A", "font": "no such font"}, "cannot be opened as a font"),
        ({"font": "a.ttf"}, "only for a word"),
    ],
)
def test_refusals(options, words):
    assert words in str(refusal(21, 21, **options))


def test_a_word_is_drawn_only_in_a_font_that_has_it(monkeypatch):
    monkeypatch.setattr(lettering, "_open_font", lambda name: ImageFont.load_default(160))
    assert count_routes(generate(60, 40, thin=True, shape="Hi")).routes == 1
    assert refusal(60, 40, thin=True, shape="Hiあ").code == "generate_no_font"
