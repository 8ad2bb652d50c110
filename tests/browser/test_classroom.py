import re

from playwright.sync_api import expect

from ashiato.maze import parse_maze, to_link
from support.accessibility import violations
from support.mazes import exam_moves
from support.samples import maze_of

ROOM = to_link(maze_of("S.#/.../#.G"))


def test_a_teacher_shares_a_hidden_answer_and_a_student_plays_in_japanese(app, phone):
    teacher = app.open_link(ROOM)
    teacher.button("Share").click()
    teacher["#share-title"].fill("第1回 <b>")
    expect(teacher["#share-link"]).to_have_value(re.compile(r"\.t-"))
    teacher["#share-hidden"].check()
    expect(teacher["#share-link"]).to_have_value(re.compile(r"\.w-walk\.t-"))
    assert teacher["#share-qr"].bounding_box()["width"] >= 400

    teacher.keys("Escape")
    teacher.button("Share").click()
    expect(teacher["#share-status"]).to_contain_text("Link copied")
    link = teacher.clipboard()
    teacher["#share-hidden"].uncheck()

    student = phone.open_link(link.partition("#")[2])
    expect(student["#title"]).to_have_text("第1回 <b>")
    student.expect_answer("ここまで 0 手")
    expect(student["#route-count"]).to_be_hidden()
    student.touch([(0, 0)], [(1, 0)], [(1, 1)])
    student.button("ヒント").tap()
    expect(student[".sentence"]).to_contain_text("へ進みます")
    student["#board"].focus()
    student.keys("ArrowDown", "ArrowRight")
    student.expect_answer("4 手で着きました")
    assert not student.overflow()["sideways"]

    student.button("銀将").tap()
    student.expect_answer("0.2317")
    student.go(verb="try")
    student["#reply"].fill("１％")
    student.keys("Enter")
    expect(student["#panel"]).to_contain_text("4.3 倍")

    student.button("文字パズル").tap()
    student.open_example("2 × 2")
    student.go(verb="try")
    student.expect_answer("ここまで 0 手")
    for cell in [(0, 1), (0, 0), (1, 0), (1, 1)]:
        student.touch([cell])
    student.expect_answer("4 手で完成")


def test_quiz_compare_and_questions(app):
    app.open_link(ROOM)
    app.go(verb="try", activity="quiz")
    expect(app["#tools"]).to_be_hidden()
    app.click_cell(0, 0)
    app.click_cell(0, 1)
    expect(app["#panel"]).to_contain_text("Next is (1,0), which has waited longest")

    app.open_example("Why A* examines fewer cells")
    app.button("Jump to the end").click()
    expect(app[".table"]).not_to_contain_text("…")
    examined, _, cost = (row.split("\t")[1:] for row in app["#panel tbody tr"].all_inner_texts())
    assert int(examined[0]) > int(examined[1])
    assert cost[0] == cost[1]

    app.go(verb="try", activity="questions")
    app.button("New practice maze").click()
    app.settle()
    moves = exam_moves(parse_maze(app.saved_text()))
    move = int(re.search(r"after move (\d+)", app["#answer"].inner_text())[1])
    app["#reply"].fill(str(moves[move - 1][2]))
    app.keys("Enter")
    expect(app[".headline"]).to_contain_text("Right")
    expect(app["#position"]).to_contain_text(f"{move} /")


def test_a_worksheet_prints_on_whole_pages(app):
    for paper, box in (("letter", b"612 792"), ("a4", b"594.9")):
        app["#save"].click()
        app["#save-dialog [data-opens=worksheet-dialog]"].click()
        app["#worksheet-count"].select_option("4")
        app["#worksheet-questions"].check()
        app.button("Preview").click()
        app["#paper"].select_option(paper)
        expect(app[".qr img"]).to_have_count(4)
        app.wait_for_pictures("#sheets")
        pdf = app.page.pdf(prefer_css_page_size=True)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
        assert b"/MediaBox [0 0 " + box in pdf
        assert b"/Subtype /Image" not in pdf
        app.page.go_back() if paper == "a4" else app.keys("Escape", "Escape")
        expect(app["#worksheet"]).to_be_hidden()
    app.expect_answer("33 moves")
    expect(app["#undo"]).to_be_disabled()


def test_the_embedded_view_plays_and_stores_nothing(new_app, site):
    app = new_app(viewport={"width": 720, "height": 600}).visit(f"{site}?embed{ROOM}")
    assert violations(app) == []
    expect(app[".actions"]).to_be_hidden()
    app.click_cell(1, 1)
    app.button("Jump to the end").click()
    expect(app["#position"]).to_have_text("14 / 14")
    expect(app[".sentence"]).to_be_in_viewport()
    assert app.overflow()["sideways"] is False
    assert app.page.evaluate("localStorage.length + sessionStorage.length") == 0
