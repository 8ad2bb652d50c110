"""A user's own problem, in the real page."""

import pytest
from playwright.sync_api import expect

from support.browser import START_TIMEOUT
from support.desk import Desk
from support.problems import BY_A_QUEUE, BY_A_STACK, ENDS_ON_LINES


def paste_problem(app, program):
    desk = Desk(app)
    app["#task"].select_option("problem")
    app["#sample-input"].fill(ENDS_ON_LINES.input)
    app["#sample-output"].fill(ENDS_ON_LINES.output)
    app.settle()
    desk.write(program)
    return desk


def check(app, has_passed):
    app["#check"].click()
    expect(app["#verdict"]).to_have_attribute("data-passed", has_passed, timeout=START_TIMEOUT)


def test_a_stack_for_a_queue_gets_a_small_board_in_the_samples_form(app):
    desk = paste_problem(app, BY_A_STACK)
    desk.run("6")
    check(app, "false")
    app["#step-through"].wait_for()
    app["#copy-input"].click()
    expect(app["#notice-text"]).to_contain_text("opied")
    assert app.clipboard() == app["#problem-input"].input_value()
    size, start, goal, *rows = app.clipboard().splitlines()
    assert (sorted(size.split()), len(start.split()), len(goal.split())) == (["4", "5"], 2, 2)
    assert set("".join(rows)) == {"#", "."}

    finished = app.picture()
    app["#to-start"].click()
    for _ in range(2):
        app["#forward"].click()
    expect(desk.lit).to_contain_text("H, W =")
    app.settle()
    assert app.picture() != finished


@pytest.mark.slow
def test_a_reference_judges_from_another_box(phone):
    marking_its_box = BY_A_QUEUE + "open('/tmp/judge', 'w').close()\n"
    paste_problem(phone, "import os\nassert not os.path.exists('/tmp/judge')\n" + BY_A_QUEUE)
    phone["summary:has(~ label #problem-reference)"].click()
    phone["#problem-reference"].fill(marking_its_box)
    check(phone, "true")
    expect(phone["#verdict"]).to_contain_text("参照プログラムで判定")
    assert (phone.overflow()["sideways"], phone.small_targets()) == (False, [])
