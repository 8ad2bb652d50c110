"""Homework, the whole way, in three separate profiles."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import START_TIMEOUT, App
from support.coding import program_for
from support.desk import Desk
from support.students import Teacher


def add_to_course(app, note, title=None, own=False):
    app.open_dialog("save")
    app["#add-to-course"].click()
    if title:
        app["#new-title"].fill(title)
    app["#step-note"].fill(note)
    if own:
        app["#step-own"].check()
    app["#add-step"].click()
    expect(app["#course-dialog"]).to_be_hidden()


def for_teachers(app):
    app.open_dialog("library")
    app.choose("Courses")
    app.settle()  # The cards of an earlier test are there until then.
    app.button("For teachers: Week 1").click()


def build_course(teacher):
    teacher.open_text("S.#.\n...G")
    add_to_course(teacher, "It takes `4`. <i>Why?</i>", "Week 1")
    teacher.go(verb="code")
    expect(Desk(teacher).editor).to_contain_text("deque")
    add_to_course(teacher, "Write it.")
    teacher.open_text("S....\n.#.#.\n.....\n#.#..\n....G")
    teacher.go(verb="try", activity="quiz")
    add_to_course(teacher, "Be the queue.", own=True)
    for_teachers(teacher)
    for control in ("#step-3", "#step-earlier", "#step-1"):
        teacher[control].click()
        teacher.settle()  # Or the next click could land on the step that was open before.
    teacher.page.get_by_text("Ask a question first").click()
    teacher["#step-question"].fill("How many moves?\nthree\n*four")
    teacher["#copy-course"].click()
    expect(teacher["#notice"]).to_contain_text("Copied")
    teacher.keys("Escape")
    return teacher.clipboard()


def give_name(student, name):
    student["#student"].fill(name)
    student.keys("Enter")
    expect(student["#course-student"]).to_have_text(name)


def table(teacher):
    rows = teacher["#gradebook tbody tr"].all()
    return [row.locator("bdi, td:not(.remove)").all_text_contents() for row in rows]


@pytest.mark.slow
def test_a_teacher_builds_two_students_answer_and_the_table_is_right(app, phone, new_app, tmp_path):
    link = build_course(app)

    ada = new_app().visit(link)
    give_name(ada, "Ada")
    ada.button("four").click()
    expect(ada["#course-note"]).to_have_text("It takes 4. <i>Why?</i>")
    expect(ada["#course-note code"]).to_have_text("4")
    assert ada.out_of_sight() == []
    ada.page.wait_for_function("() => history.state")
    ada["#board"].focus()
    ada.keys("PageDown")
    ada.page.wait_for_url(re.compile(r"\.s-1\."))
    ada.page.go_back()
    expect(ada["#course-note code"]).to_have_text("4")  # It has not asked who she is.
    ada.keys("PageDown")
    expect(ada["body"]).to_have_attribute("data-activity", "quiz")
    ada.click_cell(0, 0)
    expect(ada["#course-status"]).to_contain_text("Answered: 1 of")
    # Her board goes by the course's id, which is new each time.
    asked = int(re.search(r"of (\d+)", ada["#course-status"].inner_text())[1])
    ada.keys("PageDown")
    expect(ada["body"]).to_have_attribute("data-verb", "code")
    Desk(ada).write(program_for("shortest", "model"))
    ada["#course-next"].click()
    ada["#copy-result"].click()
    expect(ada["#notice"]).to_contain_text("Copied")
    adas_link = ada.clipboard()

    ren = phone.open_link(link[link.index("#") :])
    give_name(ren, "=蓮")
    ren.button("three").tap()
    expect(ren["#course-status"]).to_contain_text("正解は four")
    assert (ren.overflow()["sideways"], ren.clipped(), ren.small_targets()) == (False, [], [])
    ren["#course-next"].tap()
    expect(ren["body"]).to_have_attribute("data-activity", "quiz")
    ren.touch([(4, 4)])
    expect(ren["#course-status"]).to_contain_text("1 問に解答")
    ren["#course-next"].tap()
    expect(ren["#course-next"]).to_have_text("提出")
    ren["#course-next"].tap()
    (rens_file := tmp_path / "ren.json").write_text(ren.download(ren["#save-result"]), "utf-8")
    (stray := tmp_path / "essay.txt").write_text("What I did in the holidays")

    app.open_dialog("open")
    with app.page.expect_file_chooser() as chooser:
        app["#choose-file"].click()
    chooser.value.set_files([stray, rens_file])
    expect(app["#gradebook tbody tr"]).to_have_count(1)
    app.page.evaluate("text => navigator.clipboard.writeText(text)", f"From Ada:\n{adas_link}")
    app["#inbox"].focus()
    app.keys("Control+v")
    expect(app["#gradebook tbody tr"]).to_have_count(2)
    expect(app[".left-out"]).to_contain_text("essay.txt")
    assert table(app)[1][-1] == "?"
    app["#run-programs"].click()
    expect(app["#gradebook tbody td:not(.remove)"].last).to_have_text("○", timeout=START_TIMEOUT)
    adas_row = ["Ada", f"{round(2 + 1 / asked, 2)} / 3", "○", f"1/{asked}", "○"]
    assert table(app) == [["=蓮", "0 / 3", "×", "×", "–"], adas_row]
    assert "\n'=蓮,0,3,0,0,,\n" in app.download(app["#save-marks"])
    app.button("=蓮, step 1: ×").click()
    expect(app["#course-status"]).to_contain_text("Chose: three")
    app["#to-the-table"].click()
    expect(app["#gradebook"]).to_be_visible()


def link_of_a_program_course():
    teacher = Teacher()
    teacher.add("code", "S../..G")
    link = teacher.course_link()
    return link[link.index("#") :]


def test_two_students_share_a_computer_and_one_goes_on_at_home(new_app, site, app):
    link = site + link_of_a_program_course()
    ada = new_app().visit(link)
    give_name(ada, "Ada")
    Desk(ada).write("# by Ada")
    ada.settle()
    expect(Desk(ada.reload()).editor).to_contain_text("# by Ada")

    ren = App(ada.page.context.new_page()).visit(link)
    ren.expect_answer("Are you Ada?")
    expect(ren["#program"]).to_be_hidden()
    ren["#other-student"].click()
    give_name(ren, "Ren")
    expect(Desk(ren).editor).to_contain_text("Your turn")
    Desk(ren).write("# by Ren")

    ada["#course-student"].click()
    ada["#copy-result"].click()
    expect(ada["#notice"]).to_contain_text("Copied")
    result = ada.clipboard()
    ada.page.once("dialog", lambda dialog: dialog.accept())
    ada["#remove-my-work"].click()
    ada.expect_answer("Are you Ren?")
    assert "Ada" not in ada.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    ada["#same-student"].click()
    expect(ada["#course-student"]).to_have_text("Ren")
    expect(Desk(ada).editor).to_contain_text("# by Ren")
    Desk(ren).write("# by Ren, later")
    expect(Desk(ada).editor).to_contain_text("later")

    app.open_link(link[link.index("#") :])
    app.open_link(result[result.index("#") :])
    app["#course-dialog #same-student"].click()
    expect(app["#course-student"]).to_have_text("Ada")
    expect(Desk(app).editor).to_contain_text("# by Ada")


@pytest.mark.slow
def test_an_embedded_course_outlasts_a_reload_and_leaves_the_visitors_storage_alone(new_app, site):
    app = new_app().visit(f"{site}?embed{link_of_a_program_course()}")
    expect(app["#panel"]).to_contain_text("until this tab is closed")
    give_name(app, "Ada")
    Desk(app).write("# by Ada")
    app.settle()
    expect(Desk(app.reload()).editor).to_contain_text("# by Ada")
    assert app.page.evaluate("localStorage.length") == 0
