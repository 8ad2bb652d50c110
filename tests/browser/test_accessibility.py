import pytest
from playwright.sync_api import expect

from ashiato.maze import to_link
from support.accessibility import violations
from support.samples import maze_of

ROOM = to_link(maze_of("S.../.#../...G"))
# A 1366 × 768 screen at 200 %, less the browser's own bars.
ZOOMED = {"viewport": {"width": 683, "height": 330}, "device_scale_factor": 2}


def each_option(app, select):
    for value in app[f"{select} option"].evaluate_all("all => all.map((each) => each.value)"):
        app[select].select_option(value)
        yield value


def each_radio(app, name):
    for radio in app[f"[name={name}]"].all():
        radio.check()
        yield radio.get_attribute("value")


def maze_modes(app):
    yield from each_radio(app, "search")
    app.choose("Lessons")
    yield from each_option(app, "#lesson")
    app.choose("All routes")
    yield from each_option(app, "#routes")


def silver_modes(app):
    yield from each_option(app, "#view")


def tiles_modes(app):
    app.open_example("2 × 2")
    yield from each_radio(app, "view")
    app.choose("Goal")
    yield "goal"


MODES = {"maze": maze_modes, "silver": silver_modes, "tiles": tiles_modes}


def each_sight(app, kind):
    """Every mode of a puzzle, with its player under way if it has one; then play and dialogs."""
    app[f".tab[data-kind={kind}]"].click()
    expect(app["body"]).to_have_attribute("data-kind", kind)
    yield "at first"
    for mode in MODES[kind](app):
        app.settle()
        if app["#forward"].is_enabled():
            app["#to-end"].click()
        yield mode
        if app["#leave-player"].is_visible():
            app["#leave-player"].click()
    for opener in app["#tools [data-opens], #options [data-opens]"].all():
        opener.click()
        yield opener.get_attribute("data-opens")
        app.keys("Escape")
    app["#toggle-play"].click()
    yield "play"


def each_shared_sight(app):
    for opener in app[".masthead [data-opens], #show-keys, #share"].all():
        opener.click()
        yield opener.get_attribute("data-opens") or "share"
        app.keys("Escape")
    app.button("Examples").click()
    app["#keep-name"].fill("Mine")
    app.keys("Enter")
    expect(app["#shelf .kept"]).to_be_visible()
    yield "my puzzles"
    app.keys("Escape")

    app.button("Open").click()
    for text in ("S?G", "0,1,0\n0,0,0"):
        app["#open-text"].fill(text)
        app.button("Open this text").click()
        yield f"the notice for {text!r}"
    app.open_example("map.txt")
    app.button("Save").click()
    app.button("Worksheet").click()
    yield "worksheet-dialog"
    app["#worksheet-questions"].check()
    app.button("Preview").click()
    expect(app["#print"]).to_be_focused()
    yield "worksheet"


def sights(app, part):
    for name in each_shared_sight(app) if part == "shared" else each_sight(app, part):
        app.settle()
        yield name


@pytest.mark.parametrize("part", [*MODES, "shared"])
def test_axe_finds_nothing_in_light_or_dark(new_app, site, part):
    app = new_app().visit(site + ROOM)
    found = {name: violations(app) for name in sights(app, part)}
    assert len(found) > 8
    assert {name: problems for name, problems in found.items() if problems} == {}


def test_axe_finds_nothing_when_embedded_or_broken_and_does_find_a_fault(new_app, site):
    app = new_app(locale="ja-JP").visit(f"{site}?embed{ROOM}")
    assert violations(app) == []
    app.page.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404))
    app.page.goto(site)
    expect(app["#failure"]).to_be_visible()
    assert violations(app) == []
    app.errors.clear()

    app["#theme"].evaluate("button => button.ariaLabel = button.title = ''")
    assert "button-name" in violations(app)[0]


def test_everything_holds_at_200_per_cent(new_app, site):
    app = new_app(**ZOOMED).visit(site + ROOM)
    for part in [*MODES, "shared"]:
        for name in sights(app, part):
            assert not app.overflow()["sideways"], name
            assert app.clipped() == [], name
        if part != "shared":
            app["#toggle-play"].click()


def test_no_width_of_window_scrolls_sideways(new_app, site):
    app = new_app().visit(site)
    for _ in ("en", "ja"):
        for width in range(320, 1400, 16):
            app.page.set_viewport_size({"width": width + 1, "height": 600})
            assert not app.overflow()["sideways"], width
        app["#language"].click()
        app.settle()


def tab_to(app, selector, key="Tab"):
    for _ in range(60):
        app.keys(key)
        if app[f"{selector}:focus-visible"].count():
            return
    pytest.fail(f"{key} never reaches {selector}")


def test_a_whole_job_by_keyboard_alone(new_app, site):
    app = new_app().visit(site + to_link(maze_of("S...../....../....../.....G")))
    app.keys("?")
    expect(app["#keys-dialog"]).to_contain_text("Add or remove a goal")
    app.keys("Escape")

    tab_to(app, "#board")
    app.keys("ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown")
    expect(app["#voice"]).to_have_text("(1,2), blocked.")
    app.keys("ArrowDown", "Space")
    app.expect_answer("no route")
    app.keys("Delete", "ArrowRight", "g")
    app.expect_answer("5 moves")

    tab_to(app, "#algorithm")
    app.keys("ArrowUp")
    expect(app["#remarks"]).to_contain_text("Depth-first")
    app.keys(".", ".", ".", ",")
    expect(app["#position"]).to_contain_text("1 /")
    app.keys(">")
    expect(app["#voice"]).to_contain_text("(2,3) is a goal")

    tab_to(app, "#share", "Shift+Tab")
    app.keys("Enter")
    expect(app["#share-link"]).to_be_focused()
    app.keys("Escape")
    expect(app["#share"]).to_be_focused()
    other = new_app().visit(app.clipboard())
    expect(other[".sentence"]).to_contain_text("(2,3) is a goal")

    tab_to(app, "[data-kind=tiles].tab", "Shift+Tab")
    app.keys("Enter")
    app.expect_answer("18 moves")
    tab_to(app, "#board")
    app.keys("ArrowUp", "Enter")
    app.expect_answer("19 moves")
