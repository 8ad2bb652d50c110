import pytest

from support.page import Page
from support.samples import SAMPLES

MAP = SAMPLES / "map.txt"


def test_solve_as_json(run):
    answer = run("maze", "solve", MAP, "--json").json
    assert (answer["solvable"], answer["moves"], answer["cost"]) == (True, 33, 33)
    assert (answer["path"][0], answer["path"][-1], len(answer["path"])) == ([1, 1], [6, 3], 34)


def test_solve_for_people(run):
    assert run("maze", "solve", "-", stdin="S#G\n...").out == (
        "S#G\n***\nThe shortest route takes 4 moves.\n"
    )
    assert "最短経路は 33 手" in run("maze", "solve", MAP, "--lang", "ja").out
    assert "does not promise" in run("maze", "solve", MAP, "--algorithm", "dfs").out


def test_no_route_is_an_answer(run):
    answer = run("maze", "solve", "-", "--json", stdin="S#G").json
    assert (answer["solvable"], answer["moves"], answer["path"]) == (False, None, [])


def test_flags_replace_the_ends(run):
    flags = ["--start", "2,1", "--goal", "3,1", "--json"]
    assert run("maze", "solve", "-", *flags, stdin="#####\n##..#\n#####").json["moves"] == 1


def test_a_link_opens_in_the_page_and_in_the_command(run):
    flags = ["--diagonal", "--algorithm", "astar", "--base", "https://example.org/a/#old"]
    link = run("maze", "link", MAP, *flags).out.strip()
    assert link.startswith("https://example.org/a/#1.maze.")
    assert Page(link=link)["settings"]["algorithm"] == "astar"
    by_flag = run("maze", "solve", MAP, "--diagonal", "--json").json
    assert run("maze", "solve", link, "--json").json == by_flag


@pytest.mark.parametrize("flags", [[], ["--thin", "--loops", "3"], ["--method", "scatter"]])
def test_what_generate_prints_can_be_solved(run, flags):
    text = run("maze", "generate", "--size", "15x9", "--seed", "4", *flags).out
    assert run("maze", "solve", "-", "--json", stdin=text).json["solvable"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", MAP, "--start", "0,0"], "start (0,0) is on a wall"),
        (["solve", MAP, "--goal", "12,3"], "goal (12,3) is outside"),
        (["solve", "no\x1b[2Jfile"], "Cannot open the file no\\x1b[2Jfile"),
        (["solve", SAMPLES], "Cannot open"),
        (["solve", "#1.maze.AAAA"], "damaged"),
        (["generate", "--size", "2000x5"], "1024"),
    ],
)
def test_bad_input_is_one_line_and_status_1(run, arguments, words):
    status, out, err = run("maze", *arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err


@pytest.mark.parametrize("arguments", [[], ["maze"], ["maze", "solve", MAP, "--start", "1"]])
def test_bad_usage_is_status_2(run, arguments):
    assert run(*arguments).status == 2
