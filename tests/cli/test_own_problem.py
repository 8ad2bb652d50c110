"""The commands, on a user's own problem."""

import json
from dataclasses import replace

import pytest

from ashiato.kinds import spec_of
from support.coding import Coder
from support.problems import BY_A_QUEUE, BY_A_STACK, ENDS_ON_LINES, problem_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test").mkdir()
    files = {
        "test/sample-1.in": ENDS_ON_LINES.input.replace("\n", "\r\n"),
        "test/sample-1.out": "6\r\n",
        "queue_search.py": BY_A_QUEUE,
        "stack.py": BY_A_STACK,
        "echo.py": "import sys\nprint(repr(sys.stdin.read()))",
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


@pytest.mark.parametrize("more", [(), ("--against", "queue_search.py")])
def test_a_folder_of_samples_is_checked_with_the_keys_of_any_task(run, more):
    result = run("code", "check", "test", "stack.py", "--json", *more)
    failure = json.loads(result.out)
    assert result.status == 4
    assert (
        failure.keys()
        == json.loads(run("code", "check", "shortest", "echo.py", "--json").out).keys()
    )
    page = Coder(failure["link"]).run()
    assert (page.puzzle.text, page.output.strip()) == (failure["input"], failure["got"])
    assert run("code", "check", ".", "queue_search.py", "--json", *more).json["passed"]


def test_a_doubt_names_the_flag_that_settles_it(run, folder):
    (folder / "a.py").write_text(
        BY_A_QUEUE.replace("print(dist[gy][gx])", "print(abs(dist[gy][gx]))")
    )
    result = run("code", "check", "test", "a.py")
    assert (result.status, "--without route" in result.err) == (0, True)
    assert run("code", "check", "test", "a.py", "--without", "route").status == 4


def test_the_model_in_a_tasks_file_runs_only_when_asked(run, folder):
    model = f"open({str(folder / 'ran')!r}, 'w').close()\nprint(1)"
    problem = replace(problem_of("1 2 5/SG", "1"), reference=model)
    (folder / "task.json").write_text(spec_of("problem").write(problem))
    (folder / "one.py").write_text("print(1)")
    result = run("code", "check", "task.json", "one.py")
    assert "Nothing else was checked" in result.out
    assert ("--run-model" in result.err, (folder / "ran").exists()) == (True, False)
    assert run("code", "check", "task.json", "one.py", "--run-model", "--json").json["cases"] > 50
    assert (folder / "ran").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("test", "stack.py", "--against", "echo.py"), "gets sample 1 wrong"),
        (("test/..", "stack.py", "--without", "luck"), "not one of this problem’s constraints"),
        (("stack.py", "stack.py"), "not a task"),
        (("shortest", "stack.py", "--against", "echo.py"), "one of our tasks"),
    ],
)
def test_bad_input_gets_its_cause(run, arguments, said):
    result = run("code", "check", *arguments)
    assert (result.status, said in result.err) == (1, True)


@pytest.mark.parametrize(
    ("text", "flags", "given"),
    [
        ("2 3\r\n0 0 1 \r\n1 0 0", (), "2 3\r\n0 0 1 \r\n1 0 0"),
        ("A.#\n..B\n", (), "A.#\n..B\n"),
        ("S.#\n..G\n", (), "2 3\nS.#\n..G\n"),
        ("A.#\n..B\n", ("--task", "shortest"), "2 3\nS.#\n..G\n"),
    ],
)
def test_a_sample_reaches_the_program_as_it_is(run, text, flags, given):
    printed = f"{given!r}\n"
    assert (
        run("code", "trace", "echo.py", "-", "--json", *flags, stdin=text).json["output"] == printed
    )
    assert (
        Coder(run("code", "link", "echo.py", "-", *flags, stdin=text).out).run().output == printed
    )


def test_with_no_file_the_board_is_the_one_in_the_program(run, folder):
    source = "m = ['S.#.', '#...', '##.G']\npath = []\nfor c in (0, 0), (0, 1), (1, 1), (1, 2):\n"
    (folder / "own.py").write_text(source + "    path.append(c)\n")
    drawn = run("code", "trace", "own.py", "--json").json["drawn"]
    assert drawn["path"]["cells"] == [[0, 0], [1, 0], [1, 1], [2, 1]]
    assert Coder(run("code", "link", "own.py").out).scene["width"] == 4
    assert "Give a FILE" in run("code", "trace", "stack.py").err
