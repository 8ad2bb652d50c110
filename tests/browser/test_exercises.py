"""The C exercise and the exam, done as a student would, and the way in to them."""

import pytest
from playwright.sync_api import expect

from ashiato.core.links import format_link
from ashiato.courses.course import our_course
from ashiato.courses.course_links import course_link
from ashiato.programs.languages import language_named
from support.browser import START_TIMEOUT
from support.desk import Desk

C = language_named("c")


def link_to(edition):
    return format_link(course_link(our_course(edition)))


def go_on(app):
    app["#course-next"].click()
    app.settle()


@pytest.mark.slow
def test_the_c_course_is_done_in_c_and_the_teachers_table_is_right(new_app, site):
    app = new_app().visit(site + link_to("c-maze-2"))
    desk, last_line = Desk(app), "Your turn"
    expect(app["#code-language"]).to_have_value("c")
    for task in ("show-map", "read-map", "maze0", "why", "maze1", "maze2", "break-it"):
        if task in ("why", "break-it"):
            app["#written"].fill(f"My answer to {task}")
        else:
            desk.editor.press("Control+End")
            expect(desk.editor).to_contain_text(last_line)
            model, last_line = C.program_for(task, "model"), f"// {task} is done"
            if task == "maze1":
                desk.run("make it static", model.replace("static char", "char"))
            desk.write((model.replace("= 3", "= 0") if task == "maze2" else model) + last_line)
            app["#check"].click()
            passed = str(task != "maze2").lower()
            expect(app["#verdict"]).to_have_attribute("data-passed", passed, timeout=START_TIMEOUT)
        if task == "break-it":
            app["#has-file"].uncheck()
            desk.run("No such file")
        go_on(app)
    app["#student"].fill("Aki")
    app["#student"].blur()
    app["#copy-result"].click()
    app.settle()
    result = app.clipboard()

    teacher = new_app().visit(site)
    teacher["#way-to-teach"].click()
    teacher.button("A maze solver in C").click()
    teacher["#mark"].click()
    teacher[".inbox textarea"].fill(result)
    teacher["#inbox-form button"].first.click()
    teacher["#run-programs"].click()
    teacher.page.get_by_text("Step 4: read and mark").click()
    expect(teacher[".written-answer"].first).to_contain_text("My answer to why")
    teacher.button("○ Right").click()
    marks = teacher[".gradebook tbody tr"].first.locator("td button")
    expect(marks).to_contain_text(["○", "○", "○", "○", "○", "×", "?"], timeout=START_TIMEOUT)


def test_the_exams_blanks_are_done_on_a_phone_in_japanese(phone):
    def answer(typed, *in_view):
        for selector in ("#answer", "#board", "#reply", *in_view):
            expect(phone[selector].first).to_be_in_viewport(ratio=1)
        phone["#reply"].fill(typed)
        phone["#reply"].press("Enter")

    phone.open_link(link_to("exam-2"))
    go_on(phone)
    answer("２")
    expect(phone["#course-status"]).to_contain_text("1")
    go_on(phone)

    phone.button("paths[0][k]").tap()
    expect(phone["#panel"]).to_contain_text("正しく動きません")
    expect(phone["#panel .lines"]).to_contain_text(["(1,1) (1,2)", "(1,1) (2,1)"])
    for typed in ("ｓｔａｃｋ_ｔｏｐ − 1", "maze[x][y]", "sol_num"):
        phone.button("次の問題").tap()
        answer(typed, "#panel [aria-current]")
    go_on(phone)
    go_on(phone)
    for typed in ("(5,3)", "22"):
        answer(typed)
        phone.button("次の問題").tap()
    answer("3")
    for _ in range(4):
        go_on(phone)
    expect(phone["#course-blocks .chip"]).to_contain_text(["2: ○", "3: 3/4", "5: ○"])


@pytest.mark.parametrize(
    ("way", "found"),
    [("learn", "#course"), ("debug", "#sample-input"), ("teach", "#course-dialog")],
)
def test_each_way_in_leads_somewhere_and_the_line_then_goes(app, way, found):
    expect(app["#welcome"]).to_contain_text("Python, C or C++")
    app[f"#way-to-{way}"].click()
    expect(app[found]).to_be_visible()
    expect(app["#welcome"]).to_be_hidden()
