"""Check, and the tasks' statements, in the page's Python."""

import json

import pytest

from ashiato.core.messages import LANGUAGES
from ashiato.programs.tasks.ours import TASKS
from support.coding import Coder, coding, program_for
from support.mistakes import MISTAKES

ROWS = "S..#/.#../...G"
EVERY_TASK = [(task.kind, task.name) for task in TASKS.values()]


def at_task(task, kind="maze", **options):
    page = coding(ROWS if kind == "maze" else None, kind, **options)
    if kind == "maze":
        page.do("choose_task", value=task)
    return page


def checked(page, source=None):
    if source:
        page.type(source)
    page.do("check_program")
    return page["verdict"]["has_passed"]


def press(page, button):
    (action,) = (
        each["action"] for each in page.blocks("Button", ["verdict"]) if each["id"] == button
    )
    page.do(action["call"], **json.loads(action["arguments"]))


def said(page):
    return " ".join("".join(each.get("text", "")) for each in page["verdict"]["blocks"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("kind", "task"), EVERY_TASK)
def test_from_the_starter_through_the_hints_to_the_model(kind, task, language):
    page = at_task(task, kind, language=language)
    page.do("open_listing", which="starter")
    assert page.text == program_for(task, "starter")
    assert TASKS[task].can_take(page.puzzle)
    (others,) = (each for each in page.blocks("Select") if each["id"] == "other-programs")
    assert (len(others["options"]), "kept" in page.notice) == (2, False)
    notes = len(page.blocks("Note"))
    for _ in range(4):
        page.do("show_hint")
    assert len(page.blocks("Note")) == notes + 3
    page.type("# mine")
    page.do("open_listing", which="model")
    assert page.text == program_for(task, "model")
    page.do("undo")
    assert page.text == "# mine"


def test_a_failure_is_put_on_show_and_one_undo_returns_however_many_follow():
    page = at_task("shortest")
    assert checked(page, MISTAKES["a stack for a queue"].source) is False
    expected, got = (each["lines"] for each in page.blocks("Lines", ["verdict"]))
    assert (page.rows != ROWS, page.output.split()) == (True, got)
    assert expected != got

    page.type(MISTAKES["counts cells"].source)
    assert (page["verdict"]["has_passed"], "has changed" in said(page)) == (None, True)
    assert checked(page) is False
    assert (page.rows, "one too many" in said(page)) == ("SG", True)
    page.do("undo")
    assert (page.rows, page.output) == (ROWS, "6\n")
    page.do("show_failure")
    assert page.rows == "SG"

    assert checked(page, program_for("shortest", "model")) is True
    assert ("378 cases" in said(page), "not a proof" in said(page)) == (True, True)
    assert page.output == "1\n"
    reloaded = Coder(stored=page.stored)
    reloaded.do("undo")
    page.do("end_loan")
    assert page.rows == reloaded.rows == ROWS


def test_the_task_stays_though_the_failing_board_has_no_costs():
    page = coding("S9G/...")
    assert checked(page, "print(-1)") is False
    assert (page.rows, page.settings["task"]) == ("SG", "cheapest")
    assert Coder(link=page["link"]).settings["task"] == "cheapest"


def test_choosing_a_task_never_replaces_the_users_own_program():
    page = coding(ROWS).run("print(1)")
    page.do("choose_task", value="route")
    assert (page.text, page.settings["task"]) == ("print(1)", "route")


def test_a_syntax_error_keeps_the_board_and_shows_its_line():
    page = at_task("shortest")
    assert checked(page, "x = 1\nprint(") is False
    assert (page.rows, page["console"]["line"]) == (ROWS, 2)


def test_an_embed_shows_the_failing_board_and_its_own_again_but_stays_locked():
    page = Coder(link=coding(ROWS).run("print(-1)")["link"], is_embedded=True)
    assert (checked(page), page.puzzle.width) == (False, 2)
    page.do("end_loan")
    page.do("resize", width=2, height=2)
    assert page.puzzle.width == 4


def test_a_board_with_no_goal_does_not_hinder_a_check():
    page = coding("S.G")
    page.stroke("erase", (2, 0))
    assert checked(page, "print(-1)") is False


@pytest.mark.parametrize(
    ("callback", "arguments"),
    [("stop_program", {}), ("cancel", {}), ("choose_verb", {"value": "watch"})],
)
def test_a_check_can_be_ended_and_gives_no_verdict(callback, arguments):
    page = coding(ROWS)
    page.has_box = False
    page.do("check_program")
    assert page["console"]["is_running"]
    page.do(callback, **arguments)
    assert (page["run"], page["verdict"], page.rows) == (None, None, ROWS)


@pytest.mark.parametrize(
    ("batches", "cause", "words"),
    [
        (['["1", null]'], "Stuck", "stopped waiting"),
        (['{"passed": true}'], "Crashed", "ran out of room"),
        (["[" * 10**5], "Crashed", "ran out of room"),
    ],
    ids=["stuck", "forged", "deep"],
)
def test_a_box_that_gives_out_on_a_small_board_ends_the_check_and_blames_nobody(
    batches, cause, words
):
    page = coding(ROWS)
    page.has_box = False
    page.do("check_program")
    number = page["run"]["number"]
    page.do("hear_box", run=number, batches=batches, is_first=True)
    page.do("end_run", run=number, cause=cause)
    assert (page["verdict"]["has_passed"], words in said(page)) == (False, True)
    assert said(page).startswith("No verdict")


def test_a_box_that_does_not_start_is_no_fault_of_the_programs():
    page = coding(ROWS)
    page.has_box = False
    page.do("check_program")
    page.do("end_run", run=page["run"]["number"], cause="NoBox")
    assert (page["verdict"], page["run"], "could not be started" in page.notice) == (
        None,
        None,
        True,
    )


def test_my_board_and_my_program_are_one_press_away_after_edits_checks_and_a_reload():
    page = at_task("shortest")
    checked(page, MISTAKES["a stack for a queue"].source)
    page.stroke("wall", (1, 0))
    scratch, mine = page.rows, page.text
    checked(page, "print(0)")
    page.type(mine)
    page = Coder(stored=page.stored)
    press(page, "my-board")
    assert (page.rows, page.text, page["verdict"]) == (ROWS, mine, None)
    for _ in range(2):
        page.do("undo")
    assert page.rows == scratch

    page.do("open_listing", which="model")
    press(page, "my-program")
    assert (page.text, page.rows) == (mine, ROWS)
    page.do("undo")
    assert "changed the program" in page.notice


def test_a_check_outlasts_an_edit_of_the_board_and_speaks_of_an_edit_of_the_program():
    page = at_task("shortest")
    page.type(program_for("shortest", "model"))
    page.has_box = False
    page.do("check_program")
    page.stroke("wall", (1, 0))
    page.has_box = True
    page.do("ping")
    assert page["verdict"]["has_passed"] is True
    page.type("print(1)")
    assert (page["verdict"]["has_passed"], "has changed" in said(page)) == (None, True)


def test_a_tiny_failing_board_is_read_as_a_larger_one_is():
    page = at_task("exam")
    assert checked(page, MISTAKES["blank D"].source) is False
    assert page.puzzle.width * page.puzzle.height == 2
    assert page.styles.get("paths") not in ("numbers", "arrows")
    assert page.styles["x, y"] == "cursor"
