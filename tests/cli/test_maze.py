from decimal import Decimal

import pytest

from ashiato.maze import format_maze
from ashiato.maze.model import open_maze
from support.deep import RINGS, chain_of_rings
from support.page import Page
from support.samples import SAMPLES, sample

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
    assert Page(link=link).settings["algorithm"] == "astar"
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


def test_count(run):
    assert run("maze", "count", MAP, "--json").json == {"routes": "355", "shortest_routes": "14"}
    extras = ["--lengths", "--heat", "--random", "1"]
    answer = run("maze", "count", MAP, *extras, "--json").json
    assert (answer["lengths"]["47"], answer["through"][1][1]) == ("16", "355")
    assert answer["random_path"] in run("maze", "list", MAP, "--json").json["paths"]
    assert "47 moves: 16" in run("maze", "count", MAP, *extras).out


@pytest.mark.parametrize(
    ("text", "flags", "figure"),
    [
        (format_maze(open_maze(6, 6)), [], "1.262816e6"),
        ("S#G", [], "0"),
        (format_maze(open_maze(30, 30)), ["--memory", "1"], None),
    ],
    ids=["no state dropped", "no route", "nothing to say"],
)
def test_an_estimate_without_an_interval(run, text, flags, figure):
    answer = run("maze", "count", "-", "--estimate", "--json", *flags, stdin=text).json
    assert answer == dict.fromkeys(["estimate", "low", "high"], figure)


def test_an_estimate_is_marked_as_one(run, monkeypatch):
    monkeypatch.setattr("ashiato.maze.estimating.estimator.growing_sizes", lambda: [50] * 12)
    command, text = ["maze", "count", "-", "--estimate"], format_maze(open_maze(10, 10))
    answer = run(*command, "--time-limit", 600, "--json", stdin=text).json
    assert float(answer["low"]) < 4.104e19 < float(answer["high"])
    assert "routes (an estimate: 95 %" in run(*command, "--time-limit", 600, stdin=text).out
    assert "There is no estimate" in run(*command, "--time-limit", 0, stdin=text).out
    assert "cannot go with" in run(*command, "--heat", stdin=text).err


@pytest.mark.slow
def test_a_count_of_more_than_4300_digits_prints(run):
    text = format_maze(chain_of_rings())
    routes = run("maze", "count", "-", "--json", stdin=text).json["routes"]
    assert len(routes) > 4300
    assert routes == f"{Decimal(2**RINGS):f}"
    assert routes in run("maze", "count", "-", stdin=text).out


@pytest.mark.parametrize("budget", [["--memory", "1"], ["--time-limit", "0"]])
def test_past_the_budget_is_status_3_with_what_is_known(run, budget):
    status, out, err = run("maze", "count", "-", *budget, stdin=format_maze(open_maze(12, 12)))
    assert (status, out, err.count("\n")) == (3, "", 1)
    assert "at least 705,432" in err


def test_list(run):
    room = format_maze(open_maze(30, 30))
    answer = run("maze", "list", "-", "--limit", "3", "--json", stdin=room).json
    assert (len(answer["paths"]), answer["complete"]) == (3, False)
    assert run("maze", "list", "-", "--json", stdin="S#G").json == {"paths": [], "complete": True}
    assert run("maze", "list", "-", "--csv", stdin="SG").out == (
        'route,moves,cells\n1,1,"(0,0) (1,0)"\n'
    )
    assert run("maze", "list", SAMPLES / "exam-four-routes.txt").out.endswith("4 routes in all.\n")


def test_trace_the_exam(run):
    answer = run(
        "maze", "trace", SAMPLES / "exam-four-routes.txt", "--lesson", "exam", "--json"
    ).json
    assert answer["found_at"] == [14, 38, 66, 96]
    assert answer["steps"][15] == {"kind": "forward", "at": [5, 3], "stack": 9}
    assert "20  forward  (5,5)" in run("maze", "trace", SAMPLES / "exam-one-route.txt").out


def test_trace_the_c_programs(run):
    assert run("maze", "trace", MAP, "--lesson", "maze2") == (0, sample("map.maze2.txt"), "")
    status, out, err = run("maze", "trace", MAP, "--lesson", "maze0")
    assert (status, out.split()) == (0, ["(1,1)", "(1,0)X", "(1,2)", "(1,1)"])
    assert "prints (1,1) (1,0)X (1,2) until" in err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (sample("map.txt").replace("G", "@"), "“@” (code 64, U+0040) at (6,3) is invalid"),
        (sample("map.txt")[:26], "too short"),
        (sample("map.txt")[:-4], "with 117 cells"),
        (sample("map.txt") + "############", "but is 12 wide and 11 high"),
    ],
)
def test_the_exercises_errors(run, text, words):
    status, _, err = run("maze", "trace", "-", "--lesson", "maze1", "--size", "12x10", stdin=text)
    assert status == 1
    assert words in err


def test_distances_estimates_and_the_cells_examined(run):
    maze = "S9G\n..#\n##."
    rows = run("maze", "distances", "-", "--json", stdin=maze).json["distances"]
    assert rows == [[0, 9, 10], [1, 2, None], [None, None, None]]
    assert run("maze", "distances", "-", stdin="S.#.").out == "0 1 - -\n"
    answer = run("maze", "solve", "-", "--estimate", "zero", "--json", stdin=maze).json
    assert (answer["algorithm"], answer["examined"], answer["optimal"]) == ("astar", 5, True)
    assert "not admissible" in run("maze", "solve", "-", "--estimate", "double", stdin=maze).out
