from playwright.sync_api import expect

from ashiato.tiles import parse_puzzle
from support.hosting import in_worker
from support.sliding import replay


def type_boards(app, start, goal=""):
    app.go(verb="make")
    app.button("Type boards").click()
    app["#start-text"].fill(start)
    app["#goal-text"].fill(goal)
    app["#boards-dialog [type=submit]"].click()
    app.go(verb="watch")


def test_a_4_by_4_is_solved_in_the_page(app):
    app.go("tiles")
    app.expect_answer("18 moves from here")
    assert not [url for url in app.requests if "tables/" in url]

    # Board 2 of Korf's hundred.
    boards = "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", " ".join(map(str, range(16)))
    type_boards(app, *boards)
    expect(app["#answer"]).to_contain_text("55 moves from here", timeout=120_000)
    assert len([url for url in app.requests if "tables/" in url]) == 1
    app["#copy-moves"].click()
    expect(app["#notice"]).to_contain_text("Copied")
    assert replay(parse_puzzle(*boards), app.clipboard()) == 55
    app["#speed"].select_option("30")
    app.button("Play the solution").click()
    expect(app[".sentence"]).to_contain_text("that is the goal")

    type_boards(app, "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0")
    app.expect_answer("Best so far")
    app.button("Cancel").click()
    expect(app["#go-on"]).to_be_visible()

    type_boards(app, "<b> 2/3 *")
    expect(app["#options .small-board"]).to_contain_text("<b>")


def test_a_download_of_the_tables_that_stalls_is_given_up(app):
    app.page.context.route("**/tables/*", lambda route: None, times=1)
    in_worker(app, "fetch.__globals__['DOWNLOAD_SECONDS'] = 0.2")
    tables = "session.workspace_for('tiles').spec.tables"
    in_worker(app, f"session.workspace.run_errand('solve', {tables}.get())")
    app.settle()
    assert [url for url in app.requests if "tables/" in url]
    in_worker(app, "fetch.__globals__['DOWNLOAD_SECONDS'] = 60")


def test_an_input_method_touch_and_keys_on_a_phone(phone):
    app = phone
    app.go("tiles")
    app.go(verb="make")
    app.button("ことば").tap()
    session = app.page.context.new_cdp_session(app.page)
    session.send(
        "Input.imeSetComposition", {"text": "あしあと", "selectionStart": 4, "selectionEnd": 4}
    )
    session.send("Input.insertText", {"text": "足跡🐾"})
    expect(app["#phrase"]).to_have_value("足跡🐾")
    app.keys("Enter")
    expect(app["#options .small-board"]).to_have_text("足跡🐾ゴール")

    app.button("手数を指定").tap()
    app["#distance"].fill("0")
    app.keys("Enter")
    app.expect_answer("完成")
    app.touch([(0, 1)])
    app.expect_answer("1 手")
    app.touch([(0, 0)], [(0.5, 0)], [(1, 0)])
    app.expect_answer("解けません")
    app["#mend"].tap()
    app.expect_answer("1 手")
    app["#board"].focus()
    app.keys("ArrowRight", "Enter")
    app.expect_answer("完成")
    assert app.small_targets() == []
    assert not app.overflow()["sideways"]
