"""Programs behave in the page's box as they do under plain Python."""

import json

import pytest
from playwright.sync_api import expect

from ashiato.programs.languages import usual_language
from ashiato.programs.languages.python.advice import EXPLANATIONS, advise
from ashiato.programs.runs.changes import Failure
from ashiato.programs.runs.recording import Recording, pack
from support.awkward import AWKWARD, MAZE, plain_output
from support.desk import Desk

_RUN_EACH = """async ([runner, requests]) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { Box } = await import(new URL("code/box.js", main));
    const box = new Box(runner);
    if (!(await box.ready)) {
        throw new Error("The box did not start");
    }
    const answers = [];
    for (const request of requests) {
        const batches = [];
        await box.run(request, (batch) => batches.push(batch));
        answers.push(batches);
    }
    box.close();
    return answers;
}"""


def request(source, text, count=1, is_recorded=False):
    return {
        "source": source,
        "inputs": [{"text": text, "files": {}}] * count,
        "is_recorded": is_recorded,
        "most_lines": 10**6,
        "most_silent_seconds": 30,
        "most_characters": 10**8,
    }


def recording_of(batches):
    recording = Recording()
    for batch in batches:
        recording.add(pack(batch))
    return recording


def test_awkward_programs_errors_and_imports(app):
    """All in one box, which takes a while to start. That also shows that none spoils the next."""
    programs = AWKWARD.values()
    outsiders = ["ashiato", "ashiato.programs", "js", "pyodide", "pyodide_js", "segno"]
    groups = [
        [request(each, MAZE, is_recorded=True) for each in programs],
        [request(each, MAZE, count=3) for each in programs],
        [request(each.example, "") for each in EXPLANATIONS],
        [request(f"import importlib\nimportlib.import_module('{each}')", "") for each in outsiders],
    ]
    requests = [each for group in groups for each in group]
    answers = iter(app.page.evaluate(_RUN_EACH, [usual_language().box, requests]))
    recorded, checked, failed, imported = ([next(answers) for _ in group] for group in groups)

    runs = dict(zip(AWKWARD, map(recording_of, recorded), strict=True))
    assert {name: (run.output, run.failure) for name, run in runs.items()} == {
        name: (plain_output(name), None) for name in AWKWARD
    }
    assert {
        name: [*map(json.loads, each)] for name, each in zip(AWKWARD, checked, strict=True)
    } == {name: [[plain_output(name), None]] * 3 for name in AWKWARD}
    for explanation, (outcome,) in zip(EXPLANATIONS, failed, strict=True):
        failure = Failure(*json.loads(outcome)[1])
        line = explanation.example.split("\n")[failure.line - 1]
        assert advise(failure, line).code == f"code.advice.{explanation.code}", failure
    assert {json.loads(outcome)[1][0] for (outcome,) in imported} == {"ModuleNotFoundError"}


@pytest.mark.slow
def test_the_result_stays_in_view_on_a_phone(phone):
    desk = Desk(phone)
    desk.run("ZeroDivisionError", "def go(n):\n" + "    pass\n" * 40 + "    go(n - n // n)\ngo(6)")
    for part in (desk.output, desk.lit, phone["#panel .chip"].filter(has_text="go(6)")):
        expect(part).to_be_in_viewport()
    phone["#check"].tap()
    expect(phone["#verdict[data-passed=false]"]).to_be_visible()
    phone.settle()
    for part in ("#verdict", "#answer"):
        expect(phone[part]).to_be_in_viewport(ratio=0.9)
