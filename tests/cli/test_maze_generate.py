import pytest
from PIL import Image, ImageDraw

from ashiato.maze import count_routes, generate, parse_maze, solve


@pytest.fixture
def oval(tmp_path):
    image = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 80, 180, 120), "black")
    image.save(path := tmp_path / "oval.png")
    return path


@pytest.mark.parametrize("thin", [(), ("--thin",)])
@pytest.mark.parametrize("flag", ["shape", "reveal"])
def test_the_size_suits_the_picture(run, oval, flag, thin):
    maze = parse_maze(run("maze", "generate", f"--{flag}", oval, *thin).out)
    assert maze.width > 2.5 * maze.height
    assert count_routes(maze).routes == 1
    assert maze == generate(maze.width, maze.height, thin=bool(thin), **{flag: oval})


def test_orders(run):
    assert solve(parse_maze(run("maze", "generate", "--moves", 100).out)).moves == 100
    hard = run("maze", "generate", "--difficulty", "hard").out
    assert parse_maze(hard) == generate(21, 21, difficulty="hard")
    assert "36〜196 手" in run("maze", "generate", "--moves", 7, "--lang", "ja").err


@pytest.mark.parametrize("name", ["cat.png", "pictures/cat"])
def test_a_missing_file_is_not_taken_for_a_word(run, name):
    result = run("maze", "generate", "--shape", name)
    assert result.status
    assert "No such file" in result.err


def test_a_clean_picture_is_printed_or_written_and_opens_again(run, tmp_path):
    maze = run("maze", "generate", "--size", "9x7").out
    assert 'width="90mm"' in run("maze", "picture", "-", "--width-mm", 90, stdin=maze).out
    for name in ("m.svg", "m.PNG"):
        assert (
            run("maze", "picture", "-", "--shaded", "--out", tmp_path / name, stdin=maze).status
            == 0
        )
        assert run("convert", tmp_path / name).out == maze
    for name, cause in (("m.pdf", ".svg or .png"), ("none/m.svg", "Cannot write")):
        assert cause in run("maze", "picture", "-", "--out", tmp_path / name, stdin=maze).err
