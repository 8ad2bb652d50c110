"""What Jupyter shows, asked for as it asks."""

import ast
import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, asdict, replace
from random import Random
from xml.etree import ElementTree

import pytest

from ashiato import InputError, silver, tiles
from ashiato import maze as mazes
from ashiato.core.display.notebook import MOST_CHARACTERS, SvgText
from ashiato.core.jobs import finish
from ashiato.silver.spec import SilverSpec
from ashiato.site.commands import USUAL_PORT
from ashiato.tiles.spec import TilesSpec
from support.samples import ROOT

MAZE = mazes.parse_maze("S9G\n...")
BOARD = silver.parse_board(".K.\n...\n.S.\nmoves 2")
PUZZLE = tiles.parse_puzzle("12/3*", "23/1*")


def picture(value):
    return ElementTree.fromstring(value._repr_mimebundle_()["image/svg+xml"])


def words(value):
    return " ".join("".join(picture(value).itertext()).split())


def test_the_example_runs_and_shows_its_answers():
    names, shown = {}, []
    for cell in json.loads((ROOT / "docs" / "example.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            assert cell["outputs"] == []
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(statements, []), "cell", "exec"), names)
            shown.append(eval(compile(ast.Expression(last.value), "cell", "eval"), names))
    route, maze, distances, steps, link, odds, walk, slides = shown
    assert f"{route.moves} moves" in words(route)
    assert words(maze).endswith("G S")
    assert distances == [[0, 1, 2, 3], [None, None, 3, None], [6, 5, 4, 5]]
    assert [step.cell for step in steps] == [(1, 0), (2, 0), (3, 0)]
    assert mazes.from_link(link) == maze
    assert f'href="http://127.0.0.1:{USUAL_PORT}/{link}"' in link._repr_mimebundle_()["text/html"]
    assert f"{odds.winning_walks:,}" in words(odds)
    assert "Move 6" in words(walk)
    assert "The shortest takes 6 moves." in words(slides)


@pytest.mark.parametrize(
    "result",
    [mazes.solve(MAZE), tiles.solve(PUZZLE), silver.odds(BOARD), silver.random_walk(BOARD, 1)],
    ids=lambda result: type(result).__module__,
)
def test_a_picture_is_no_part_of_a_result(result):
    built = type(result)(**asdict(result))
    assert words(result)
    assert (built, hash(built), repr(built)) == (result, hash(result), repr(result))
    assert vars(result) == asdict(result)
    assert pickle.dumps(result) == pickle.dumps(replace(result))
    assert pickle.loads(pickle.dumps(result)) == result
    assert built._repr_mimebundle_() == {"text/plain": repr(result)}
    if not isinstance(result, silver.Odds):
        json.dumps(asdict(result))
    with pytest.raises(FrozenInstanceError):
        result.anything = 1


def test_an_answer_of_no_says_so():
    assert "no route" in words(mazes.solve(mazes.parse_maze("S#G")))
    assert "unsolvable" in words(tiles.solve(tiles.parse_puzzle("21/3*")))
    walks = {(walk := silver.random_walk(BOARD, seed)).outcome: walk for seed in range(99)}
    assert len({words(walk) for walk in walks.values()}) == 3


@pytest.mark.parametrize(("side", "thin"), [(100, False), (200, True), (1024, False)])
def test_a_large_maze_makes_a_small_picture(side, thin):
    random, size = Random(1), side * side
    costs = b"\1" + random.randbytes(size - 1).translate(bytes(n % 10 for n in range(256)))
    maze = mazes.Maze(side, side, costs, bytes(size), (0, 0))
    value = mazes.solve(mazes.generate(side, side, seed=1, thin=True)) if thin else maze
    bundle = value._repr_mimebundle_()
    assert len(bundle["image/svg+xml"]) < MOST_CHARACTERS
    assert len(bundle["text/plain"]) <= 400
    assert int(picture(value).get("height")) <= 600


def test_a_huge_svg_or_link_is_not_stored():
    for text in (SvgText(" " * 10**6), mazes.to_link(MAZE, base="http://" + "a" * 10**6)):
        assert len(str(text._repr_mimebundle_())) < 500


@pytest.mark.parametrize(("kind", "puzzle"), [(mazes, MAZE), (silver, BOARD), (tiles, PUZZLE)])
def test_a_link_is_a_string_that_can_be_clicked(kind, puzzle):
    fragment = kind.to_link(puzzle)
    assert fragment.startswith("#1.")
    assert words(puzzle)
    link = kind.to_link(puzzle, base='https://example.org/"><b>#old')
    assert link == f'https://example.org/"><b>{fragment}'
    anchor = ElementTree.fromstring(link._repr_mimebundle_()["text/html"])
    assert (anchor.get("href"), list(anchor)) == (link, [])
    for base in ("javascript:void(0)//http://", "example.org/"):
        assert "text/html" not in kind.to_link(puzzle, base=base)._repr_mimebundle_()


def test_to_svg_is_what_the_page_saves():
    assert silver.to_svg(BOARD) == SilverSpec().picture(BOARD, "en")
    solved = finish(SilverSpec().solved_picture(BOARD, {}, "ja"))
    assert silver.to_svg(BOARD, solution=True, language="ja") == solved
    assert tiles.to_svg(PUZZLE) == TilesSpec().picture(PUZZLE, "en")
    solved = finish(TilesSpec().solved_picture(PUZZLE, {}, "en"))
    for solution in (True, tiles.solve(PUZZLE)):
        assert tiles.to_svg(PUZZLE, solution=solution) == solved
    assert "<b>" in words(tiles.to_svg(tiles.Puzzle(2, 1, ("<b>", "*"), ("<b>", "*"))))
    with pytest.raises(InputError, match="en, ja"):
        silver.to_svg(BOARD, language="fr")
    with pytest.raises(InputError, match="do not solve"):
        tiles.to_svg(PUZZLE, solution=tiles.Solution("U", 1))


def test_importing_loads_no_drawing_code():
    program = "import sys, ashiato.maze, ashiato.silver, ashiato.tiles; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"PIL", "numpy", "ashiato.maze.drawing.notebook", "ashiato.tiles.picture"}.isdisjoint(
        loaded
    )
