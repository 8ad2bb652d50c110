import re

from playwright.sync_api import expect

from ashiato.maze import parse_maze, to_link
from support.accessibility import violations
from support.hosting import held_work, start_afresh
from support.samples import SAMPLES

ROOM = "S.....\n......\n......\n.....G\n"


def test_draw_watch_and_share(app):
    app.close_welcome()
    app.expect_answer("33 moves")

    app.drag((8, 6), (10, 6))
    app.expect_answer("no route")
    app.button("Undo").click()
    app.expect_answer("33 moves")
    app.click_cell(5, 3)
    app.expect_answer("7 moves")
    app.drag((4, 2), (5, 2))
    app.expect_answer("9 moves")

    app["#algorithm"].select_option(label="A* search")
    app.button("Watch the search").click()
    expect(app["#position"]).to_have_text(re.compile(r"^([3-9]|\d\d) /"))
    app.button("Pause").click()
    app["#scrubber"].fill("12")
    expect(app["#position"]).to_contain_text("12 /")
    later = app.picture()
    app.button("Step back").click()
    expect(app["#position"]).to_contain_text("11 /")
    expect(app[".code [aria-current]"]).to_have_count(1)
    assert app.picture() != later

    app.button("Share").click()
    expect(app["#share-status"]).to_contain_text("Link copied")
    parts = ("#answer", "#position", "#panel")
    shared = [app[part].text_content() for part in parts], app.picture()
    start_afresh(app, app.clipboard())
    expect(app["#algorithm"]).to_have_value("astar")
    assert ([app[part].text_content() for part in parts], app.picture()) == shared


def test_every_tool_by_mouse(app):
    app.open_text(ROOM)
    app.drag((1, 0), (1, 2))
    app.drag((5, 3), (5, 0))
    app.choose("Cost")
    app["#cost"].select_option("7")
    app.drag((3, 0), (3, 3))
    app.choose("Erase")
    app.click_cell(3, 1)
    assert app.saved_text() == "S#.7.G\n.#....\n.#.7..\n...7..\n"
    app.expect_answer("costs 11")

    app.choose("Thin wall")
    app.drag((4.5, -0.4), (4.5, 3.4))
    app.expect_answer("no route")
    app.keys("Control+z")
    app.expect_answer("costs 11")
    app.keys("Control+Shift+z")
    app.expect_answer("no route")

    app.go(verb="make")
    app.button("Clear").click()
    app.button("Size").click()
    app["#width"].fill("3")
    app.keys("Enter")
    app.expect_answer("takes 2 moves")


def test_touch_draws_without_scrolling_and_two_fingers_zoom(phone):
    app = phone
    app.expect_answer("最短経路は 33 手")
    app.open_text(ROOM)
    place = app["#board"].bounding_box()
    app.touch([(2, 3)], [(2, 2)], [(2, 1)], [(2, 0)])
    app.expect_answer("経路はありません")
    app.settle()
    assert app["#board"].bounding_box() == place
    assert app.page.evaluate("scrollY") == 0

    cell = app.grid()[2]
    app.touch([(3, 1)], [(3, 1), (4, 1)], [(2.5, 1), (4.5, 1)], [(2, 1), (5, 1)])
    assert app.grid()[2] > 2 * cell
    assert app.saved_text() == "S.#...\n..#...\n..#...\n..#..G\n"


def test_zoom_and_pan_keep_the_pointer_on_its_cell(app):
    app.open_example("101 × 101")
    before = app.pixel_at(50, 50)
    app.page.mouse.move(*before)
    app.page.mouse.wheel(0, -900)
    app.page.wait_for_function("() => board.dataset.grid.split(' ')[2] > 20")
    assert max(abs(a - b) for a, b in zip(app.pixel_at(50, 50), before, strict=True)) < 8
    app.choose("Select")
    left = app.grid()[0]
    app.drag((50, 50), (47, 50))
    app.settle()
    assert app.grid()[0] == left - 3 * app.grid()[2]
    app.choose("Start")
    app.click_cell(51, 49)
    assert app.saved_text().splitlines()[49][51] == "S"


def test_open_drop_and_paste(app, tmp_path):
    japanese = tmp_path / "<b>迷路.txt"
    japanese.write_bytes("迷路\r\nＳ■Ｇ\r\n□□□\r\n".encode("cp932"))
    app.button("Open").click()
    with app.page.expect_file_chooser() as chooser:
        app.button("Choose a file…").click()
    chooser.value.set_files(japanese)
    app.expect_answer("4 moves")
    expect(app["#notice"]).to_contain_text("Opened <b>迷路.txt as")

    drag = {"items": [], "files": [str(SAMPLES / "map.txt")], "dragOperationsMask": 1}
    session = app.page.context.new_cdp_session(app.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 500, "y": 400, "data": drag})
    app.expect_answer("33 moves")

    for text, shown in [
        ("S.G", "#answer:has-text('2 moves')"),
        ("S?G", ".error:has-text('column 2')"),
    ]:
        app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        app.keys("Control+v")
        expect(app[shown]).to_be_visible()
    app.expect_answer("2 moves")


def test_the_largest_maze_can_be_cancelled_and_solved(app):
    app.go(verb="make")
    app.button("Generate").click()
    app["#method"].select_option("scatter")
    app["[name=density]"].fill("0")
    app["#generate-dialog [name=height]"].fill("1024")
    app["#generate-dialog [name=width]"].fill("1025")
    app.keys("Enter")
    expect(app["#generate-dialog .error"]).to_contain_text("1024 × 1024")
    app["#generate-dialog [name=width]"].fill("1024")
    app.keys("Enter")
    expect(app["#notice"]).to_contain_text("Generated")

    expect(app["#answer"]).to_contain_text("2,046 moves", timeout=90_000)

    app.go(verb="watch")
    with held_work(app):
        app["#algorithm"].select_option("dijkstra")
        expect(app["#work-text"]).to_have_text("Solving")
        app.button("Cancel").click()
        app.expect_answer("Stopped")


def test_a_pinch_keeps_the_step_on_show_and_the_walk_so_far(phone):
    def pinch(x, y):
        cell = phone.grid()[2]
        phone.touch([(x, y)], [(x, y), (x + 1, y)], [(x - 0.5, y), (x + 1.5, y)])
        phone.settle()
        assert phone.grid()[2] > cell
        phone["#zoom-fit"].tap()

    phone["#scrubber"].fill("30")
    pinch(3, 4)
    expect(phone["#position"]).to_contain_text("30 /")
    phone.go(verb="try")
    phone.touch([(1, 1)], [(1, 3)], [(1, 6)])
    phone.expect_answer("ここまで 5 手")
    pinch(1, 2)
    phone.expect_answer("ここまで 5 手")


def test_a_zoomed_view_follows_the_search_and_no_hidden_cell_is_edited(app):
    shaft = ["#" * 20 + "." + "#" * 19] * 38
    maze = parse_maze("\n".join(["S" + "." * 39, *shaft, "." * 39 + "G"]))
    app.open_link(to_link(maze))
    for _ in range(4):
        app["#zoom-in"].click()
    box, (left, top, side) = app["#board"].bounding_box(), app.grid()
    app.page.mouse.click(box["x"] + 8, box["y"] + 200, button="right")  # On the rows' numbers.
    app.drag((20, 20), (20, 12))
    drawn = parse_maze(app.saved_text()).costs
    changed = [cell for cell in range(40 * 40) if drawn[cell] != maze.costs[cell]]
    assert {cell % 40 for cell in changed} == {20}
    assert top + (min(changed) // 40 + 1) * side > 0
    app["#undo"].click()
    app.expect_answer("78 moves")

    app["#to-end"].click()
    expect(app[".sentence"]).to_contain_text("is a goal")
    left, top, side = app.grid()
    assert max(left + 40 * side - box["width"], top + 40 * side - box["height"]) <= 0


def test_the_arrow_keys_walk_straight_after_a_click_on_try(app):
    app.go(verb="try")
    app.keys("ArrowDown", "ArrowDown")
    app.expect_answer("so far: 2")


def test_a_searchs_workings(app):
    app["#scrubber"].fill("24")
    app.settle()
    plain = app.picture()
    app["#notes"].select_option("distance")
    app.settle()
    assert app.picture() != plain
    app.page.mouse.move(*app.pixel_at(3, 4))
    expect(app["#story"]).to_contain_text("found from (2,4), 5 moves along")
    app["#below-board button"].first.click()
    expect(app["#story"]).to_contain_text("(1,5)")

    for view, lit in (("tree", "(2,4)"), ("predecessors", "(2,4)"), ("python", "append")):
        app["#beside"].select_option(view)
        expect(app["#beside-board [aria-current]"]).to_contain_text(lit)
        expect(app["#beside-board [aria-current]"]).to_be_in_viewport()
        assert violations(app) == app.out_of_sight() == app.clipped() == []
    expect(app["#position"]).to_contain_text("24 /")


def test_a_file_that_cannot_be_known_waits_for_a_tap_on_its_picture(phone):
    before = phone["#answer"].text_content()
    phone.open_dialog("open")
    phone["#open-text"].fill("2 5\n10111\n11101")
    phone["#open-form [type=submit]"].tap()
    expect(phone[".reading img"]).to_have_count(2)
    expect(phone["#answer"]).to_have_text(before)
    picture = phone[".reading img"].last.bounding_box()
    phone.page.touchscreen.tap(picture["x"] + 20, picture["y"] + 20)
    expect(phone["dialog[open]"]).to_have_count(0)
    expect(phone["#answer strong"]).to_have_text("7")
