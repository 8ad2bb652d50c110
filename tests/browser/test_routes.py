import pytest
from playwright.sync_api import expect

from ashiato.maze import count_routes, generate, to_link
from ashiato.maze.model import open_maze
from support.hosting import held_work
from support.samples import sample


def counter(app, name):
    return app[".counters > div"].filter(has=app.page.get_by_text(name, exact=True)).locator("dd")


def test_a_student_reads_the_exams_answers_off_the_page(app):
    app.open_example("one route")
    app["#move"].fill("13")
    app.button("Go to move").click()
    expect(counter(app, "Move")).to_have_text("13")
    expect(counter(app, "Stack")).to_have_text("2")

    app.open_example("four routes")
    app.button("Next route").click()
    expect(counter(app, "Routes")).to_have_text("1")
    app.button("Step forward").click()
    expect(app[".sentence"]).to_contain_text("go back")
    app.button("Step forward").click()
    expect(app[".sentence"]).to_have_text("Move 16: forward from (5,4) into (5,3).")

    app.button("Count from here").click()
    app.button("Next route").click()
    expect(counter(app, "Since move 16")).to_have_text("22")
    app.click_cell(3, 3)
    expect(app["#panel h2"].filter(has_text="Moves that visit (4,2)")).to_contain_text("3 since")
    app.button("26").click()
    expect(counter(app, "Move")).to_have_text("26")


def test_the_c_lesson_and_the_views_of_all_routes(app):
    app.go(activity="maze2")
    app.button("Copy the whole output").click()
    expect(app["#notice"]).to_contain_text("Copied")
    assert app.clipboard() == sample("map.maze2.txt")

    app.go(verb="make")
    expect(app["#route-count"]).to_contain_text("355 routes")
    app.button("Where routes split").click()
    expect(app["#panel"]).to_contain_text("split at (1,1)")
    app.click_cell(2, 1)
    app.expect_answer("71 routes")

    app["#activity"].select_option("lengths")
    expect(counter(app, "Longest (moves)")).to_have_text("39")
    app["#activity"].select_option("list")
    app.button("Jump to the end").click()
    expect(app["#position"]).to_have_text("71 / 71")
    app.open_dialog("save")
    assert len(app.download(app.button("CSV")).splitlines()) == 72


@pytest.mark.slow
def test_large_counts_finish_in_the_page_and_can_be_cancelled(phone):
    app = phone
    with held_work(app):
        app.page.evaluate("link => { location.hash = link }", to_link(open_maze(12, 12)))
        app.button("中止").click()
        expect(app["#stopped"]).to_be_visible()
    app.button("続ける").click()
    expect(app["#route-count"]).to_contain_text("18穣2413秭2915垓", timeout=120_000)
    app["#copy-count"].click()
    expect(app["#notice"]).to_contain_text("コピーしました")
    assert app.clipboard() == "182413291514248049241470885236"

    maze = generate(201, 201, seed=3, loops=200)
    app.open_link(to_link(maze))
    expect(app["#route-count"]).to_contain_text(f"万{count_routes(maze).routes % 10_000} 通り")
    app["#copy-count"].click()
    expect(app["#notice"]).to_contain_text("コピーしました")
    assert app.clipboard() == str(count_routes(maze).routes)
