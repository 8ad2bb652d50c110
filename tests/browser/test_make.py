import io
import re

from PIL import Image
from playwright.sync_api import expect

from ashiato.maze import count_routes, parse_maze, solve
from support.hosting import in_worker
from support.pictures import png_of

_IDLE_FOR_A_MOMENT = """
def idle(seconds):
    import asyncio

    session.work = lambda seconds: False
    asyncio.get_event_loop().call_later(0.2, delattr, session, "work")
    return False

session.work = idle
"""


def generate(app, kind):
    app.go(verb="make")
    app["#options [data-opens=generate-dialog]"].click()
    app.choose(kind)


def generated(app):
    app["#generate-form [type=submit]"].click()
    expect(app["#notice"]).to_contain_text("Generated")
    app["#notice-close"].click()
    return parse_maze(app.saved_text())


def test_a_typed_word_is_hidden_and_saved_clean_at_print_resolution(app):
    generate(app, "Hidden picture")
    app["#stencil-word"].fill("ロ")
    maze = generated(app)
    path = set(solve(maze).path)
    column = [(maze.width // 2, y) in path for y in range(maze.height)]
    assert count_routes(maze).routes == 1
    assert re.fullmatch("0*1{3,}0{10,}1{3,}0*1?", "".join(str(int(each)) for each in column))

    app.button("Export picture").click()
    app["#picture-form [name=width_mm]"].fill("127")
    expect(app["#picture-size"]).to_contain_text("127 ×")
    with app.page.expect_download() as download:
        app["[data-form=png]"].click()
    file = download.value.path().read_bytes()
    image = Image.open(io.BytesIO(file))
    assert (image.width, round(image.info["dpi"][0])) == (1500, 300)
    assert image.convert("L").getextrema() == (0, 255)
    assert parse_maze(file) == maze


def test_a_picture_gives_the_shape_of_a_whole_booklet(app):
    generate(app, "In a shape")
    cross = {"name": "cross.png", "mimeType": "image/png", "buffer": png_of(".#./###/.#.", 20)}
    app["#stencil-file"].set_input_files(cross)
    app["#generate-order"].select_option("hard")
    maze = generated(app)
    assert 0.3 < sum(maze.costs) / maze.height**2 < 0.6

    app.button("Print").click()
    app.choose("Booklet")
    app["#booklet-count"].select_option("6")
    app["#booklet-qr"].check()
    app.button("Preview").click()
    expect(app[".booklet-grid figure > img"]).to_have_count(12)
    app.wait_for_pictures("#sheets")
    for paper in ("letter", "a4"):
        app["#paper"].select_option(paper)
        assert len(re.findall(rb"/Type /Page\b", app.page.pdf(prefer_css_page_size=True))) == 3
    app.keys("Escape")
    expect(app["#worksheet"]).to_be_hidden()


def test_a_refusal_stays_in_its_dialog_though_it_takes_a_moment(app):
    generate(app, "In a shape")
    app["#stencil-word"].fill(" ")
    in_worker(app, _IDLE_FOR_A_MOMENT)
    app["#generate-form [type=submit]"].click()
    app.settle()
    expect(app["#generate-dialog[open] #notice.error"]).to_be_visible()
    app["#stencil-word"].fill("O")
    generated(app)


def test_a_white_svg_is_a_shape_and_a_character_in_no_font_is_refused(app):
    generate(app, "In a shape")
    app["#stencil-word"].fill("\U0001fbff")
    app["#generate-form [type=submit]"].click()
    expect(app["#notice"]).to_contain_text("no font")
    disc = b"""<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">
        <circle cx="10" cy="10" r="8" fill="white"/></svg>"""
    file = {"name": "logo.svg", "mimeType": "image/svg+xml", "buffer": disc}
    app["#stencil-file"].set_input_files(file)
    rows = generated(app).rows
    assert (rows[0][0], rows[len(rows) // 2][len(rows[0]) // 2]) == ("#", ".")
