"""The page's part in saving and printing large mazes. Times are in benchmarks/stalling.py."""

from dataclasses import replace

from PIL import Image

from ashiato.maze import parse_maze, to_link
from ashiato.maze.model import open_maze
from support.hosting import in_worker
from support.mazes import with_a_cost_in_each_cell


def test_a_png_shows_the_bitmap_in_its_drawing_and_opens_again(app):
    maze = with_a_cost_in_each_cell(70)
    app.page.evaluate("link => { location.hash = link }", to_link(maze))
    app.expect_answer("moves")
    in_worker(app, "session.workspace.cancel()")
    app.open_dialog("save")
    with app.page.expect_download() as download:
        app["#save-png"].click()
    file = download.value.path()
    assert parse_maze(file.read_bytes()) == maze
    image = Image.open(file).convert("RGBA")
    pitch = image.width / (70 + 2 * 1.4)
    for x in range(10, 20):
        grey = 0xDD - 8 * (maze.costs[30 * 70 + x] - 2)
        assert image.getpixel(((x + 1.9) * pitch, 31.9 * pitch)) == (grey, grey, grey, 0xFF)


def test_a_file_of_over_a_million_characters_is_saved_whole(app):
    maze = replace(open_maze(1024, 1000), goals=())
    app.open_link(to_link(maze))
    assert parse_maze(app.saved_text()) == maze


def test_printing_waits_for_the_pictures_in_the_queue(app):
    app.page.evaluate("document.querySelector('[data-opens=worksheet-dialog]').click()")
    blanks = app.page.evaluate(
        """() => new Promise((resolve) => {
            const { print } = window;
            window.print = () => {
                window.print = print;
                resolve([...sheets.querySelectorAll("img")].map((each) => !each.naturalWidth));
            };
            new MutationObserver((_, observer) => {
                observer.disconnect();
                document.getElementById("print").click();
            }).observe(sheets, { childList: true });
            document.getElementById("worksheet-form").requestSubmit();
        })"""
    )
    assert blanks == [False] * 3
    app["#close-worksheet"].click()
