import json
from contextlib import closing

import pytest

from ashiato.cli.processes import Clock, Processes
from ashiato.core.jobs import finish
from ashiato.programs.languages import usual_language
from ashiato.programs.runs.folders import Launch
from ashiato.programs.runs.inputs import Given
from support.awkward import AWKWARD, MAZE, plain_output
from support.coding import Coder

PROGRAM = """from collections import deque
H, W = map(int, input().split())
rows = [input() for _ in range(H)]
dist = [[-1] * W for _ in range(H)]
dist[0][0], queue = 0, deque([(0, 0)])  # 始点
while queue:
    y, x = queue.popleft()
    for v, u in ((y + 1, x), (y, x + 1)):
        if v < H and u < W and rows[v][u] != "#" and dist[v][u] < 0:
            dist[v][u] = dist[y][x] + 1
            queue.append((v, u))
print(dist[-1][-1])
"""


@pytest.fixture
def program(tmp_path):
    def program(source=PROGRAM, encoding="utf-8"):
        (tmp_path / "search.py").write_bytes(source.encode(encoding))
        return tmp_path / "search.py"

    return program


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_trace_has_the_output_and_each_variables_cells(run, program, encoding):
    path = program(PROGRAM.replace("\n", "\r\n"), encoding)
    trace = run("code", "trace", path, "-", "--json", stdin="S#.\n..G").json
    assert (trace["output"], trace["error"]) == ("3\n", None)
    assert trace["lines"] > 30
    for name in ("dist", "queue"):
        assert trace["drawn"][name]["cells"] == [[0, 0], [0, 1], [1, 1], [2, 1]]


def test_a_failure_is_a_result_and_control_characters_stay_text(run, program):
    path = program("print('\\x1b[2J')\nrows = [0]\nrows[1]")
    result = run("code", "trace", path, "-", stdin="S.G")
    assert result.status == 0
    assert result.out.startswith("\\x1b[2J\n")
    assert "Stopped at line 3. IndexError" in result.out
    assert "Check that a cell is on the board" in result.out


@pytest.mark.parametrize(
    ("source", "board", "flags", "words"),
    [
        (PROGRAM, "SGG", [], "one goal"),
        (PROGRAM, "S.G", ["--task", "maze1"], "always (1,1)"),
        (PROGRAM, "1 2\n3 *", ["--task", "route"], "another kind of puzzle"),
        ("#" * 100_001, "S.G", [], "100 kB"),
    ],
    ids=["goals", "map", "task", "size"],
)
def test_bad_input(run, program, source, board, flags, words):
    result = run("code", "trace", program(source), "-", *flags, stdin=board)
    assert (result.status, result.out) == (1, "")
    assert words in result.err


def test_a_link_opens_code_with_the_program_the_board_and_the_task(run, program):
    link = run("code", "link", program(), "-", "--task", "route", stdin="S#.\n..G").out.strip()
    page = Coder(link=link)
    assert (page.text, page.rows, page.settings["task"]) == (PROGRAM, "S#./..G", "route")
    assert (page.output, page.run().output) == ("", "3\n")


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_program_prints_what_it_does_under_plain_python(run, tmp_path, name):
    path = tmp_path / "main.py"
    path.write_text(AWKWARD[name], "utf-8")
    trace = run("code", "trace", path, "-", "--json", stdin=MAZE).json
    assert (trace["output"], trace["error"]) == (plain_output(name), None)

    launch, given = Launch(AWKWARD[name], str(path)), Given(MAZE, {})
    with usual_language().starter(launch) as start, closing(Processes(start, Clock())) as runs:
        assert [*finish(runs.run([given] * 3))] == [(plain_output(name), None)] * 3


def test_the_modules_beside_a_program_come_before_the_standard_ones(run, program, tmp_path):
    (tmp_path / "queue.py").write_text("N = 1")
    path = program("from queue import N\nprint(N)")
    assert run("code", "trace", path, "-", "--json", stdin=MAZE).json["output"] == "1\n"
    assert json.loads(run("code", "check", "shortest", path, "--json").out)["got"] == "1"


@pytest.mark.parametrize(("encoding", "word"), [("latin-1", "años"), ("euc-jp", "燹燿")])
def test_a_coding_line_is_obeyed(run, program, encoding, word):
    path = program(f"#!/bin/python\n# -*- coding: {encoding} -*-\nprint('{word}')", encoding)
    assert run("code", "trace", path, "-", "--json", stdin=MAZE).json["output"] == f"{word}\n"
    assert json.loads(run("code", "check", "shortest", path, "--json").out)["got"] == word
    result = run("code", "trace", program("# coding: ascii\n# 迷路"), "-", stdin=MAZE)
    assert (result.status, "coding line says ascii" in result.err) == (1, True)


def test_check_gives_the_pages_advice(run, program):
    result = run("code", "check", "shortest", program("if True\n    pass"))
    assert ("cannot be run" in result.out, "colon" in result.out) == (True, True)
    result = run("code", "check", "shortest", program("print(1)\nexit(1)"))
    assert ("error status" in result.out, "status 0" in result.out) == (True, True)
