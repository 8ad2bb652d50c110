"""The browser's real storage, shared by real tabs."""

import json

from playwright.sync_api import expect

from ashiato.maze import generate, to_link
from support.browser import App
from support.desk import Desk
from support.samples import maze_of, sample
from support.storage import file_of_puzzles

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
DEAF_WHILE_FROZEN = """
    window.isFrozen = false;
    addEventListener("storage", (event) => isFrozen && event.stopImmediatePropagation());
"""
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
    app.button("Add").click()


def as_file(name, text):
    return {"name": name, "mimeType": "", "buffer": text.encode()}


def profile_with(site, entries):
    listed = [{"name": name, "value": value} for name, value in entries.items()]
    origin = {"origin": site.removesuffix("/class/ashiato/"), "localStorage": listed}
    return {"cookies": [], "origins": [origin]}


def test_two_tabs_show_each_others_work_and_keep_both_sides_of_a_conflict(new_app, site):
    first = new_app().visit(site)
    first.page.context.add_init_script(DEAF_WHILE_FROZEN)
    second = new_tab(first, site)
    first.page.wait_for_timeout(700)  # The address follows after a pause.
    assert first.page.url == site
    first.click_cell(5, 3)
    second.expect_answer("7 moves")
    keep(first, "<b>one")
    expect(first["#shelf .kept"]).to_have_count(1)
    keep(second, "two")
    for tab in (first, second):
        expect(tab["#shelf strong"]).to_have_text(["two", "<b>one"])
        tab.keys("Escape")
        tab.go(verb="code")

    second.page.evaluate("isFrozen = true")
    second.page.wait_for_timeout(200)  # For what it was about to hear.
    Desk(first).write("print('first')")
    first.settle()
    Desk(second).write("print('second')")
    expect(Desk(first).editor).to_contain_text("print('second')")
    first["#show-versions"].click()
    expect(first["#versions"]).to_contain_text("print('first')")
    first.button("Use the other").click()
    expect(Desk(first).editor).to_contain_text("print('first')")
    first.page.once("dialog", lambda dialog: dialog.accept())
    first.button("Discard the other").click()
    expect(first["#versions-warning"]).to_be_hidden()
    expect(Desk(second.reload()).editor).to_contain_text("print('first')")

    second.open_link(ROOM)
    second.expect_answer("4 moves")
    first.reload().go(verb="watch")
    first.expect_answer("7 moves")


def test_full_storage_is_told_and_loses_nothing_until_room_is_made(new_app, site):
    app, asked = new_app().visit(site + to_link(generate(61, 61))), []
    app.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    for name in "abcdef":
        keep(app, name)
        app.keys("Escape")
    app.settle()
    app.page.evaluate(FILL_STORAGE)
    stored = app.page.evaluate("Object.keys(localStorage).sort()")
    keep(app, "again")
    expect(app["#notice.error"]).to_contain_text("only until this tab is closed")
    app.keys("Escape")

    app.go("tiles")
    app.open_example("2 × 2")
    app.open_example("8-puzzle")
    app.button("Undo").last.click()
    expect(app["#storage-warning"]).to_contain_text("storage is full")
    app.reload().expect_answer("4 moves")
    expect(app["#storage-warning"]).to_be_visible()
    assert (asked, app.page.evaluate("Object.keys(localStorage).sort()")) == (
        ["beforeunload"],
        stored,
    )

    app.open_dialog("library")
    app.choose("My puzzles")
    for left in range(6, 1, -1):
        app["#shelf [data-icon=clear]"].last.click()
        expect(app["#shelf .kept"]).to_have_count(left)
    expect(app["#storage-warning"]).to_be_hidden()
    app.page.goto("about:blank")
    app.visit(site).expect_answer("4 moves")
    expect(app["#versions-warning"]).to_be_hidden()


def test_versions_1_and_2_open_whole_and_one_backup_brings_it_all_back(new_app, site):
    frozen, homework = (json.loads(sample(f"{name}-v1.json")) for name in ("stored", "homework"))
    old = homework["teacher's browser"] | {
        "ashiato.work": frozen["storage"],
        "ashiato.link": json.loads(frozen["storage"])["puzzles"]["maze"]["link"],
    }
    app = new_app(storage_state=profile_with(site, old))
    app.page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    app.visit(site).expect_answer("4 moves")
    assert app.page.evaluate("[localStorage['ashiato.work'], asked]") == [None, 1]

    many = file_of_puzzles(dict.fromkeys(map(str, range(2000)), ROOM))
    app["#file"].set_input_files([as_file("many.json", many)])
    expect(app["#notice"]).to_contain_text("2,000")
    app.open_dialog("library")
    backup = app.download(app["#save-backup"])
    app.keys("Escape")

    app.page.evaluate("localStorage.clear()")
    app.reload()
    files = [as_file("bad.txt", "S?G"), as_file("a.txt", "S..G"), as_file("b.json", backup)]
    app["#file"].set_input_files(files)
    for said in ("have been added", "bad.txt", "Line 1", "a.txt"):
        expect(app["#notice"]).to_contain_text(said)
    app.open_dialog("library")
    app.choose("My puzzles")
    expect(app["#shelf-more"]).to_contain_text("1,977")
    app.choose("Courses")
    app.button("For teachers: 第1回").click()
    app["#mark"].click()
    expect(app["#gradebook tbody bdi"]).to_have_text([row[0] for row in homework["table"]])
