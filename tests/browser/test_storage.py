"""The browser's real storage, shared by real tabs."""

import json

import pytest
from playwright.sync_api import expect

from ashiato.app.library.puzzle_file import Kept, format_puzzle_file
from ashiato.maze import generate, to_link
from support.browser import App
from support.samples import maze_of, sample

ROOM = to_link(maze_of("S.#/.../#.G"))

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
            localStorage.setItem(`filler${key}`, "x".repeat(size));
        } catch {
            size = Math.floor(size / 2);
        }
    }
}"""
COUNT_REQUESTS_TO_PERSIST = """
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++asked < 0;
"""


def new_tab(app, url):
    return App(app.page.context.new_page()).visit(url)


def keep(app, name):
    app.open_dialog("library")
    app.choose("My puzzles")
    app["#keep-name"].fill(name)
    app.button("Keep").click()


def import_file(app, text):
    file = {"name": "a.json", "mimeType": "", "buffer": text.encode()}
    app["#shelf-file"].set_input_files(file)


def test_two_tabs_lose_neither_drawings_nor_steps_nor_kept_puzzles(new_app, site):
    first = new_app().visit(site)
    second = new_tab(first, site)
    first.click_cell(5, 3)
    first.expect_answer("7 moves")
    first["#scrubber"].fill("4")
    expect(first["#position"]).to_contain_text("4 /")
    keep(first, "<b>one")
    keep(second, "two")
    for tab in (first, second):
        expect(tab["#shelf strong"]).to_have_text(["two", "<b>one"])
    first.page.close()

    second.reload().expect_answer("33 moves")
    second.button("Silver general").click()
    second.expect_answer("0.2317")
    third = new_tab(second, site)
    third.expect_answer("0.2317")
    third.button("Maze").click()
    third.expect_answer("7 moves")
    expect(third["#position"]).to_contain_text("4 /")
    third.page.close()

    second.button("Maze").click()
    second.expect_answer("33 moves")
    second.drag((8, 6), (10, 6))
    second.expect_answer("no route")
    second.settle()  # The answer comes while the stroke is still a draft.
    second.page.goto("about:blank")
    second.visit(site).expect_answer("no route")
    expect(second["#notice"]).to_contain_text("Two tabs")
    second["#notice-undo"].click()
    second.expect_answer("7 moves")


@pytest.mark.slow
def test_full_storage_is_told_until_room_is_made(new_app, site):
    app = new_app().visit(site + to_link(generate(61, 61)))
    app.page.on("dialog", lambda dialog: dialog.accept())
    keep(app, "large")
    expect(app["#shelf .kept"]).to_have_count(1)
    app.page.evaluate(FILL_STORAGE)
    app["#keep-name"].fill("again")
    app.button("Keep").click()
    expect(app[".error"]).to_contain_text("0 of 1 could be kept")
    app.keys("Escape")

    app.go("tiles")
    app.open_example("2 × 2")
    expect(app["#storage-warning"]).to_contain_text("storage is full")
    app.reload().expect_answer("4 moves")
    expect(app["#storage-warning"]).to_be_visible()

    app.open_dialog("library")
    app.choose("My puzzles")
    app["#shelf [data-icon=clear]"].click()
    expect(app["#storage-warning"]).to_be_hidden()
    app.page.goto("about:blank")
    app.visit(site).expect_answer("4 moves")


@pytest.mark.slow
def test_version_1_opens_whole_and_a_backup_of_any_size_comes_back(new_app, site):
    frozen = json.loads(sample("stored-v1.json"))
    old = {
        "ashiato.work": frozen["storage"],
        "ashiato.link": json.loads(frozen["storage"])["puzzles"]["maze"]["link"],
        "ashiato.kept.1790000000000.abc": format_puzzle_file([Kept("old", ROOM)]),
    }
    entries = [{"name": name, "value": value} for name, value in old.items()]
    origin = {"origin": site.removesuffix("/class/ashiato/"), "localStorage": entries}
    app = new_app(storage_state={"cookies": [], "origins": [origin]})
    app.page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    app.visit(site).expect_answer("4 moves")
    app.button("Undo").click()
    app.expect_answer("2 moves")
    assert app.page.evaluate("[localStorage['ashiato.work'], asked]") == [None, 1]

    app.open_dialog("library")
    app.choose("My puzzles")
    expect(app["#backup-advice"]).to_be_visible()
    import_file(app, format_puzzle_file(Kept(str(number), ROOM) for number in range(2000)))
    expect(app["#notice"]).to_contain_text("2,000")
    expect(app["#shelf-more"]).to_contain_text("1,977")
    backup = app.download(app.button("Export all"))
    app.keys("Escape")

    app.page.evaluate("localStorage.clear()")
    app["#file"].set_input_files({"name": "a.json", "mimeType": "", "buffer": backup.encode()})
    expect(app["#notice"]).to_contain_text("2,001")
    app.open_dialog("library")
    app.choose("My puzzles")
    app["#shelf .example"].first.click()
    app.expect_answer("4 moves")
