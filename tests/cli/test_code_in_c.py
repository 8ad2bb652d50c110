"""The commands, on C and C++ files."""

import json
from pathlib import Path

import pytest

from ashiato.programs.languages import language_named
from ashiato.programs.tasks.ours import TASKS
from support.coding import Coder

C, CPP = language_named("c"), language_named("cpp")
MODEL = C.program_for("shortest", "model")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def each_model():
    for language in (C, CPP):
        for task in TASKS:
            marks = [pytest.mark.slow] * ((task, language) != ("silver", C))
            yield pytest.param(task, language, id=f"{task}-{language.key}", marks=marks)


@pytest.mark.parametrize(("task", "language"), list(each_model()))
def test_a_model_passes_and_a_starter_does_not(run, task, language):
    for role, status in (("model", 0), ("starter", 4)):
        name = saved(f"{role}{language.suffixes[0]}", language.program_for(task, role))
        assert run("code", "check", task, name).status == status


def test_the_sanitizers_find_a_bad_index_and_the_link_opens_it_as_c(run):
    name = saved("a.c", MODEL.replace("0 <= nx && ", ""))
    answer = json.loads(run("code", "check", "shortest", name, "--json").out)
    assert (answer["verdict"], answer["input"].split()[:2]) == ("error", ["1", "2"])
    assert "An index is outside its array" in answer["remark"]
    assert Coder(link=answer["link"])["editor"]["language"] == "c"


def test_the_machines_compiler_gets_our_explanations(run):
    name = saved("a.c", MODEL.replace("head++;", "head++"))
    assert "A semicolon is missing" in run("code", "check", "shortest", name).out


@pytest.mark.slow
def test_a_reference_may_be_in_another_language(run):
    Path("samples").mkdir()
    saved("samples/1.in", "2 3\nS.#\n#.G\n")
    saved("samples/1.out", "3\n")
    name = saved("a.py", "print(3)")
    result = run("code", "check", "samples", name, "--against", saved("right.c", MODEL), "--json")
    assert json.loads(result.out)["verdict"] == "wrong"


def test_trace_runs_our_clang(run):
    answer = run("code", "trace", saved("a.c", MODEL), saved("m.txt", "S.#\n#.G\n"), "--json").json
    assert answer["output"] == "3\n"
    assert answer["drawn"]["queue[head:tail]"]["cells"] == [[0, 0], [1, 0], [1, 1], [2, 1]]


@pytest.mark.parametrize(
    ("command", "missing"),
    [(("check", "shortest", "a.c"), "gcc"), (("trace", "a.c", "m.txt"), "Node")],
)
def test_what_is_missing_is_named(run, monkeypatch, command, missing):
    saved("a.c", MODEL), saved("m.txt", "S.G\n")
    monkeypatch.setenv("PATH", "")
    assert missing in run("code", *command).err
