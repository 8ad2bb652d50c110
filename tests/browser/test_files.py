import struct
from dataclasses import replace

from PIL import Image
from playwright.sync_api import expect

from ashiato.maze.model import open_maze
from support.pictures import drawn_with_lines, file_of, png_of


def open_file(app, name, data):
    app["#file"].set_input_files({"name": name, "mimeType": "", "buffer": data})


def test_pictures_positions_and_switches(app):
    open_file(app, "maze.png", png_of("#.###/#...#/#.#.#/###.#", 6))
    expect(app["#notice"]).to_contain_text("a picture of a maze, 5 × 4")
    app.expect_answer("5 moves")
    app.button("Light is a wall").click()
    app.expect_answer("no route")
    app.button("Dark is a wall").click()
    app.expect_answer("5 moves")

    for data, words in [
        (png_of("#")[:16] + struct.pack(">II", 60000, 60000), "past the limit"),
        (png_of("#.")[:40], "damaged"),
        (b"", "empty"),
    ]:
        open_file(app, "bad.png", data)
        expect(app["#notice.error"]).to_contain_text(words)
    app.expect_answer("5 moves")

    app.page.evaluate("navigator.clipboard.writeText('sfen 1k1/+P2/S1S b - 1')")
    app.keys("Control+v")
    app.button("sente’s 1c").click()
    expect(app[".tab[aria-current]"]).to_have_text("Silver general")
    assert app.saved_text() == ".K.\nF..\nF.S\n"


def test_a_saved_picture_opens_again_and_so_does_a_jpeg(app):
    text = app.saved_text()
    app["#save"].click()
    app["#with-solution"].check()
    with app.page.expect_download() as download:
        app.button("PNG").click()
    app["#save"].click()
    drawing = app.download(app.button("SVG"))

    maze = replace(open_maze(3, 3), walls=b"\1\0\0\0\3\0\0\0\0")
    solved = drawn_with_lines(maze, 30.5, margin=9, route=[(0, 0), (0, 2), (2, 2)])
    for name, data in [("m.png", download.value.path().read_bytes()), ("m.svg", drawing.encode())]:
        open_file(app, "maze.jpg", file_of(solved, "JPEG"))
        app.expect_answer("4 moves")
        open_file(app, name, data)
        expect(app["#notice"]).to_contain_text(name)
        assert app.saved_text() == text


def test_saving_pictures_and_tables(app):
    app["#save"].click()
    app["#with-solution"].check()
    with app.page.expect_download() as download:
        app.button("PNG").click()
    assert download.value.suggested_filename == "maze.png"
    image = Image.open(download.value.path()).convert("RGB")
    cell = image.width / 14
    wall, route = (image.getpixel(((x + 1.5) * cell, 4.5 * cell)) for x in (0, 1))
    assert (wall, route) == ((0x22, 0x22, 0x22), (0xBF, 0x3B, 0x21))

    app["#save"].click()
    assert app.download(app.button("SVG")).startswith("<svg")
    app["#save"].click()
    assert len(app.download(app.button("CSV")).splitlines()) == 1 + 112
