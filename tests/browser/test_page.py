import re

import pytest
from playwright.sync_api import expect

from ashiato.maze import from_link, to_link
from ashiato.maze.model import open_maze
from support.hosting import start_afresh
from support.samples import maze_of


def test_reload_back_forward_and_links_in_an_open_tab(new_app, site):
    app = new_app().visit(site)
    app.click_cell(6, 4, button="right")
    app.click_cell(5, 4, button="right")
    app.expect_answer("9 moves")
    app.button("Jump to the end").click()
    expect(app[".sentence"]).to_contain_text("is a goal")
    app.reload()
    app.expect_answer("9 moves")
    expect(app[".sentence"]).to_contain_text("is a goal")

    entries = app.page.evaluate("history.length")
    app.button("Undo").click()
    app.button("Redo").click()
    app.expect_answer("9 moves")
    assert app.page.evaluate("history.length") == entries

    app.open_example("The marsh")
    app.expect_answer("costs 20")
    app.page.go_back()
    app.expect_answer("9 moves")
    app.page.go_forward()
    app.expect_answer("costs 20")

    link = to_link(maze_of("S..G"))
    app.page.goto(site + link)
    app.expect_answer("3 moves")
    app["#notice-undo"].click()
    app.expect_answer("costs 20")
    app.page.goto(site + link[:-8])
    expect(app[".error"]).to_contain_text("damaged")
    app.expect_answer("costs 20")


def test_a_link_opens_even_if_the_page_writes_its_address_at_that_moment(app):
    both = """link => {
        const old = location.href;
        location.hash = link;
        history.replaceState(null, "", old);
    }"""
    link = to_link(maze_of("S..G"))
    app.page.evaluate(both, link)
    app.expect_answer("takes 3 moves")
    app.page.wait_for_url(f"**/{link}")


def test_the_address_catches_up_with_an_edit_during_playback(app):
    app.open_link(to_link(open_maze(6, 6)))
    app.click_cell(1, 1)
    app["#play"].click()
    app.page.wait_for_url(re.compile(r"\.s-\d"))
    assert from_link(app.page.url).costs.count(0) == 1


def test_a_damaged_link_on_a_first_visit_leaves_a_working_page(phone):
    app = phone
    start_afresh(app, "#1.maze.AAAA")
    expect(app[".error"]).to_contain_text("リンクが壊れています")
    app.expect_answer("33 手")
    app.from_menu("language")
    expect(app[".error"]).to_contain_text("This link is damaged")
    app.expect_answer("33 moves")


@pytest.mark.usefixtures("shared_app")
@pytest.mark.parametrize(("device", "languages"), [("app", "ja en"), ("phone", "en ja")])
def test_the_page_fits_the_screen_in_both_languages_and_themes(request, device, languages):
    app, phone = request.getfixturevalue(device), device == "phone"
    app["#algorithm"].select_option("greedy")
    app["#scrubber"].fill("30")
    expect(app["#position"]).to_contain_text("30 /")
    for language in languages.split():
        picture = app.picture()
        app.from_menu("theme")
        app.from_menu("language")
        expect(app["html"]).to_have_attribute("lang", language)
        assert app.picture() != picture
        assert not app.overflow()["sideways"]
        assert phone or app.out_of_sight() == []
        if phone:
            assert app.small_targets() == []
