"""``ashiato code check``, with real processes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ashiato.maze import from_link, parse_maze
from support.coding import Coder
from support.mistakes import MISTAKES
from support.page import Page
from support.samples import ROOT


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compile_c(task, *flags):
    subprocess.run(["gcc", *flags, ROOT / "tests" / "samples" / f"{task}.c"], check=True)


def failure(result):
    assert result.status == 4, result.err
    return json.loads(result.out)


@pytest.mark.parametrize("task", ["shortest", "maze2"])
def test_right_c_passes(run, task):
    compile_c(task)
    answer = run("code", "check", task, "--json", "--", "./a.out").json
    assert answer["passed"]
    assert answer["cases"] > 200


def test_c_whose_distances_overflow_gets_a_long_route(run):
    compile_c("shortest", "-DDISTANCE=unsigned char")
    answer = failure(run("code", "check", "shortest", "--json", "--", "./a.out"))
    assert (answer["passed"], answer["verdict"]) == (False, "wrong")
    assert int(answer["got"]) == int(answer["expected"]) - 256 >= 0
    assert from_link(answer["link"]) == parse_maze(answer["input"])


def test_c_that_never_lifts_a_footprint_gets_a_link_that_plays_its_output(run):
    compile_c("maze2", "-DLIFTED='.'")
    result = run("code", "check", "maze2", "--base", "https://example.org/", "--", "./a.out")
    assert result.status == 4
    assert "first that differs" in result.out
    page = Page(link=result.out.split()[-1])
    assert (page.activity, "differs" in page.answer) == ("printed", True)


def test_a_python_programs_link_opens_code_on_the_failing_board(run):
    source = "# 迷路\n" + MISTAKES["ignores costs"].source
    Path("search.py").write_bytes(source.encode("cp932"))
    answer = failure(run("code", "check", "cheapest", "search.py", "--json"))
    assert "whatever the costs" in answer["remark"]
    page = Coder(link=answer["link"])
    assert (page.text, page.output, page.settings["task"]) == (source, "", "cheapest")
    assert page.run().output.strip() == answer["got"] != answer["expected"]


@pytest.mark.parametrize(
    ("script", "verdict", "error"),
    [
        ("echo oops >&2; exit 3", "error", "exit 3: oops"),
        ("kill -SEGV $$", "error", "Segmentation fault"),
        ("sleep 30", "slow", None),
        ("yes", "wrong", None),
    ],
)
def test_a_crash_a_time_out_and_a_flood_are_told_apart(run, script, verdict, error):
    flags = "--json", "--time-limit", "1"
    answer = failure(run("code", "check", "shortest", *flags, "--", "sh", "-c", script))
    assert (answer["verdict"], answer["error"], answer["input"]) == (verdict, error, "1 2\nSG\n")
    assert len(answer["got"]) < 3000


@pytest.mark.parametrize(("name", "words"), [("./none", "no command"), ("a.rb", "not a command")])
def test_a_missing_command_is_bad_input(run, name, words):
    Path("a.rb").touch()
    result = run("code", "check", "shortest", "--", name)
    assert (result.status, result.out, words in result.err) == (1, "", True)


def test_each_case_has_an_empty_folder_and_the_terminal_gets_only_text(run):
    Path("leave.sh").write_text(
        "ls; touch left; read size; [ \"$size\" = '1 2' ] && echo 1 || printf '\\033[2J'"
    )
    result = run("code", "check", "shortest", "--", "sh", "leave.sh")
    assert "1×2" in result.out
    assert "\n  \\x1b[2J\n" in result.out
    assert "left" not in result.out


def eventually(condition):
    for _ in range(400):
        if condition():
            return True
        time.sleep(0.05)
    return False


def has_gone(pid_file):
    command = ["ps", "-o", "stat=", "-p", ",".join(pid_file.read_text().split())]
    states = subprocess.run(command, capture_output=True).stdout.split()
    return all(state.startswith(b"Z") for state in states)


def test_no_child_is_left_behind(run, tmp_path):
    script = f"sleep 60 & echo $! >> {tmp_path}/pid"
    assert failure(run("code", "check", "tiles", "--json", "--", "sh", "-c", script))["got"] == ""
    assert eventually(lambda: has_gone(tmp_path / "pid"))


def test_a_terminal_sees_progress_and_a_signal_ends_the_program_too(tmp_path):
    script = f"""read height width
        if [ $height = 1 ]; then sleep 0.3; echo 1; exit; fi
        sleep 1; echo $$ >> {tmp_path}/pid; sleep 60"""
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "ashiato", "code", "check", "shortest", "--time-limit", "60"]
    with subprocess.Popen([*command, "--", "sh", "-c", script], stderr=theirs) as process:
        assert eventually((tmp_path / "pid").exists)
        process.send_signal(signal.SIGTERM)
    assert b"%" in os.read(ours, 1000)
    assert eventually(lambda: has_gone(tmp_path / "pid"))
