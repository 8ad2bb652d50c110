from dataclasses import replace
from fractions import Fraction

from playwright.sync_api import expect

from ashiato.silver import odds, parse_board, to_link
from support.samples import sample
from support.shogi import every_walk

ORIGINAL = parse_board(sample("silver.txt"))


def test_moving_a_friend_gives_the_right_new_fraction(app):
    app.button("Silver general").click()
    app.expect_answer("0.2317%")
    app.drag((3, 6), (3, 5), (3, 4))
    moved = replace(ORIGINAL, friends=ORIGINAL.friends ^ {(3, 6), (3, 4)})
    expect(app["#fraction"]).to_have_text(f"= {odds(moved).success}")

    app["#moves"].fill("6")
    app.keys("Enter")
    wins = sum(outcome == "success" for outcome, _ in every_walk(replace(moved, moves=6)))
    expect(app["#fraction"]).to_have_text(f"= {Fraction(wins, 5**6)}")
    app["#moves"].fill("1001")
    app.keys("Enter")
    expect(app[".error"]).to_contain_text("limit is 1000")
    expect(app["#moves"]).to_have_value("6")

    app.button("Undo").click()
    app.button("Undo").click()
    app.expect_answer("0.2317%")
    app["#scrubber"].fill("3")
    app.click_cell(4, 2)
    expect(app["#panel"]).to_contain_text("5c holds 7")
    app["#activity"].select_option("split")
    expect(app["#panel"]).to_contain_text("221,000,504,017")
    app.open_dialog("save")
    assert app.download(app.button("CSV")).startswith("move,first_arrivals")

    app["#activity"].select_option("win")
    app["#speed"].select_option("30")
    app.button("Roll the dice").click()
    expect(app[".sentence"]).to_contain_text("Success!")
    app.button("Maze").click()
    app.expect_answer("33 moves")


def test_touch_keys_and_own_steps_on_a_phone(phone):
    app = phone
    app.open_link(to_link(parse_board("K..\n...\n.S.")))
    app.touch([(0, 0)], [(0.5, 0)], [(1, 0)])
    app["#board"].focus()
    app.keys("ArrowLeft", "f", "Shift+ArrowUp")
    expect(app["#voice"]).to_have_text("3二、味方。")
    app["#piece"].select_option("pawn")
    app["[data-opens=steps-dialog]"].tap()
    app.button("右に 0、前に 2").tap()
    app.button("完了").tap()
    app["#moves"].fill("1")
    app.keys("Enter")
    app.expect_answer("50%")
    assert app.saved_text() == ".K.\nF..\n.S.\nmoves 1\npiece 0,-2 0,-1\n"
    assert app.small_targets() == []
    assert not app.overflow()["sideways"]


def test_the_products_fit_beside_the_board_at_1280_pixels(app):
    app.page.set_viewport_size({"width": 1280, "height": 720})
    app.go("silver", activity="split")
    app.settle()
    assert app["#panel .table"].evaluate("table => table.scrollWidth <= table.clientWidth")


def test_the_choice_of_a_silver_is_in_sight_on_a_phone_and_outlasts_a_change(phone):
    phone.open_dialog("open")
    phone["#open-text"].fill("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1")
    phone["#open-form [type=submit]"].click()
    phone["#reading-0"].tap()
    expect(phone["#notice-choices"]).to_be_in_viewport(ratio=1, timeout=5000)
    phone["#moves"].fill("3")
    phone.keys("Enter")
    expect(phone["#notice"]).to_be_hidden()
    phone["#reading-walker"].select_option('{"walker": "3i"}')
    expect(phone["#notice-choices [aria-pressed=true]"]).to_contain_text("3九")
    assert phone.clipped() == []


def test_a_table_is_filled_in_by_typing_alone(app):
    app.go(kind="silver", verb="try", activity="fill")
    app["#panel input"].focus()
    for count in ["1", "2", "1", "1", "1"]:
        app.keys(count, "Enter")
        app.settle()
    app.expect_answer("Safe walks in all: 4")
    app.keys("Enter")
    app.expect_answer("0 of 10")
