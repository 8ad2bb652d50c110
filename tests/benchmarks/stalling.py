"""Whether the largest things to save, print and keep leave the page and its worker answering."""

import time
from contextlib import contextmanager
from pathlib import Path

from ashiato.core.limits import MAX_MAZE_SIDE, MAX_PNG_MILLIMETRES, MAX_PRINTED_SIDE
from ashiato.maze import format_maze, generate, to_link
from ashiato.maze.model import open_maze
from benchmarks.measure import report
from benchmarks.page import watch
from support.mazes import with_a_cost_in_each_cell as _costly
from support.mazes import with_a_goal_in_every_other_cell as _goals
from support.storage import file_of_puzzles
from support.students import teacher_of_every_task

_STALL_MILLISECONDS, _MEGABYTES = 200, 1000
_SILENT_SECONDS, _SILENT_SECONDS_WHILE_READING = 4, 45
"""Half of what the page puts up with."""
_TIMEOUT = 240_000
_LARGEST_WITH_FIGURES = 64


def _thin(side):
    return generate(side, side, seed=side, thin=True)


_MAZES = {"costs": _costly, "thin walls": _thin, "goals": _goals}


def _renderer_megabytes(lab):
    """The sum of their peaks. The worker is a thread of one of them."""
    session = lab.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    statuses = [Path(f"/proc/{number}/status").read_text() for number in renderers]
    return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


@contextmanager
def _measured(lab, app, title, patience=_SILENT_SECONDS):
    app.page.evaluate("startPulse()")
    began = time.perf_counter()
    yield
    seconds = time.perf_counter() - began
    app.page.wait_for_timeout(200)  # For the last picture to be painted.
    stall, silence = app.page.evaluate("stopPulse()")
    megabytes, silence = _renderer_megabytes(lab), silence / 1000
    figures = f"stall {stall:.0f} ms, silence {silence:.1f} s, {megabytes:.0f} MB, {seconds:.1f} s"
    is_met = stall <= _STALL_MILLISECONDS and silence <= patience and megabytes <= _MEGABYTES
    report(title, figures, is_met)


@contextmanager
def _page(lab, link=""):
    with lab.app(link) as app:
        app.page.set_default_timeout(_TIMEOUT)
        yield app


def _give(lab, app, picker, text):
    """From the disk: Playwright would stall the page itself, in unpacking a buffer."""
    file = lab.folder / "given.txt"
    file.write_text(text, encoding="utf-8")
    app[picker].set_input_files(file)


def _open(lab, app, maze):
    """As far as its route. The count of its routes is stopped."""
    _give(lab, app, "#file", format_maze(maze))
    has_route = f"() => pageState.scene.width === {maze.width} && pageState.scene.path.length"
    app.page.wait_for_function(has_route, polling=100)
    app.page.evaluate("document.getElementById('cancel').click()")


def _download(app, selector):
    with app.page.expect_download() as download:
        app[selector].click()
    download.value.path()


def _save(lab, name, maze):
    with _page(lab) as app:
        app.go(verb="make")
        with _measured(lab, app, f"open {name}", _SILENT_SECONDS_WHILE_READING):
            _open(lab, app, maze)
        app.go(verb="watch")
        for form in ("text", "svg", "png", "csv"):
            with _measured(lab, app, f"save {name} as {form}"):
                for with_solution in (False, True) if form in ("svg", "png") else (False,):
                    app.page.keyboard.press("Escape")
                    app.open_dialog("save")
                    app["#with-solution"].set_checked(with_solution)
                    _download(app, f"#save-{form}")


def _ask_for_sheets(app, layout, **choices):
    app.page.evaluate("document.querySelector('[data-opens=worksheet-dialog]').click()")
    app[f"[name=layout][value={layout}]"].check()
    for name, value in choices.items():
        app[f"#worksheet-form [name={name}]"].select_option(value)
    app["#worksheet-form [type=submit]"].click()


def _sheets(lab, app, title, layout, **choices):
    with _measured(lab, app, title):
        _ask_for_sheets(app, layout, **choices)
        app.wait_for_pictures("#sheets")
    app["#close-worksheet"].click()
    app["#worksheet"].wait_for(state="hidden")


def _print(lab, name, maze):
    with _page(lab) as app:
        app.go(verb="make")
        _open(lab, app, maze)
        _sheets(lab, app, f"worksheet of {name}", "worksheet", count="0")
        _sheets(lab, app, f"worksheet of 12 like {name}", "worksheet", count="12")
        with _measured(lab, app, f"clean picture of {name}: preview"):
            app["[data-opens=picture-dialog]"].click()
            app.wait_for_pictures(".studio-paper")
            app["#picture-form [name=width_mm]"].fill(str(MAX_PNG_MILLIMETRES))
            app["#picture-form [name=solution]"].select_option("shaded")
            app.settle()
        for form in ("svg", "png"):
            with _measured(lab, app, f"clean picture of {name}: {form}"):
                _download(app, f"#picture-form [data-form={form}]")


def _refusal(lab):
    with _page(lab) as app:
        app.go(verb="make")
        _open(lab, app, _costly(MAX_PRINTED_SIDE + 1))
        with _measured(lab, app, "a worksheet past the limit is refused"):
            _ask_for_sheets(app, "worksheet", count="0")
            app.page.get_by_text(f"up to {MAX_PRINTED_SIDE}").first.wait_for(state="attached")


def _import(lab, app, mazes):
    _give(lab, app, "#file", file_of_puzzles({str(at): link for at, link in enumerate(mazes)}))
    app.page.get_by_text("Puzzles added").wait_for(timeout=300_000)
    app.open_dialog("library")
    app["[name=library][value=my-puzzles]"].check()
    app.wait_for_pictures("#shelf")


def _booklets(lab):
    largest = [to_link(make(MAX_PRINTED_SIDE)) for make in _MAZES.values()]
    with _page(lab, to_link(_thin(60))) as app:
        _sheets(lab, app, "booklet of 48", "booklet", puzzles="48")
        _import(lab, app, largest * 4)
        app.page.keyboard.press("Escape")
        _sheets(lab, app, "booklet of 12 of My puzzles, the largest", "booklet", puzzles="0")


def _course(lab):
    teacher = teacher_of_every_task()
    for make in _MAZES.values():
        for side in (_LARGEST_WITH_FIGURES, MAX_PRINTED_SIDE):
            teacher.start("open_link", link=to_link(make(side)))
            teacher.add("walk")
    link = teacher.course_link()
    with _page(lab, link[link.index("#") :]) as app:
        app.open_dialog("library")
        app[".for-teachers"].first.click()
        with _measured(lab, app, "a course of 16 steps, six of them large"):
            app["#print-course"].click()
            app.wait_for_pictures("#sheets")


def _library(lab):
    small = [to_link(generate(21, 21, seed=seed)) for seed in range(1976)]
    large = [to_link(_costly(side)) for side in (64, 300) for _ in range(6)]
    large += [to_link(open_maze(MAX_MAZE_SIDE, MAX_MAZE_SIDE))] * 10
    large += [to_link(_costly(MAX_MAZE_SIDE)), to_link(_goals(MAX_MAZE_SIDE))]
    with _page(lab) as app:
        with _measured(lab, app, "import a Library of 2000"):
            _import(lab, app, small + large)
            app["#shelf .kept"].nth(23).wait_for()
        with _measured(lab, app, "export it"):
            _download(app, "#save-backup")
        app.reload()
        watch(app)
        with _measured(lab, app, "list it, and the examples"):
            app.open_dialog("library")
            app["[name=library][value=examples]"].check()
            app.wait_for_pictures("#examples")
            app["[name=library][value=my-puzzles]"].check()
            app["#shelf .kept"].nth(23).wait_for()
            app.wait_for_pictures("#shelf")


def stalls(lab):
    for kind, make in _MAZES.items():
        for side in (300, 512, MAX_MAZE_SIDE):
            _save(lab, f"{side}², {kind}", make(side))
        for side in (_LARGEST_WITH_FIGURES, MAX_PRINTED_SIDE):
            _print(lab, f"{side}², {kind}", make(side))
    for measure in (_refusal, _booklets, _course, _library):
        measure(lab)
