"""The board before Python."""

import json
import struct
from array import array
from base64 import urlsafe_b64encode
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from ashiato import AshiatoError, maze, silver, tiles
from ashiato.app.protocol.shape import to_json
from ashiato.app.registry import parts_of
from ashiato.core.links import Link, deflate, format_link, inflate_at_most, parse_link
from ashiato.core.settings import read_settings
from ashiato.courses.course import our_course
from ashiato.courses.course_links import course_link
from ashiato.kinds import KINDS, spec_of
from ashiato.links import Contents, Links
from ashiato.silver.pieces import EVERY_STEP, PIECES
from support.browser import BYTES_BEFORE_THE_BOARD
from support.page import Page

PLACE = """() => {
    const { x, y } = board.getBoundingClientRect();
    const [left, top, cell] = board.dataset.grid.split(" ").map(Number);
    return [x + scrollX + left, y + scrollY + top, cell].map(Math.round);
}"""
COSTS = """async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    return [...(await import(new URL("state.js", main))).state.scene.costs];
}"""
READ = """async ([texts, words]) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { parseLink, titleOf } = await import(new URL("first/links.js", main));
    const read = async (text) => {
        const link = parseLink(text);
        const { readScene } = await import(new URL(`${link.kind}/first-scene.js`, main));
        const scene = Object.entries(await readScene(link, [], words));
        const plain = scene.map(([key, value]) => [key, value?.buffer ? [...value] : value]);
        return { title: titleOf(link), ...Object.fromEntries(plain) };
    };
    return Promise.all(texts.map((text) => read(text).catch(() => null)));
}"""


def without_python(app):
    never = "export const firstWorker = new Promise(() => {}), launch = null, isUnderWay = null;"
    app.page.route(
        "**/python/launch.js",
        lambda route: route.fulfill(body=never, content_type="text/javascript"),
    )


def first_sight(app, url):
    app.page.goto("about:blank")
    app.page.goto(url)
    app.page.wait_for_selector("html[data-drawn]", state="attached")


def links_of(what):
    if what == "course":
        return links_of_a_course("a-star")
    if what == "some":
        return links_of_activities("maze", ["search", "exam", "walk"])
    return links_of_activities(what, parts_of(what).activities)


def links_of_activities(kind, names):
    for name in names:
        page = Page()
        page.do("show_puzzle", kind=kind)
        page.do("choose_activity", value=name)
        yield name, page["link"]
        if page["transport"] and page["transport"]["length"] and page["menu"]["verb"] != "try":
            page.do("seek", step=1)
            yield f"{name} at a step", page["link"]


def links_of_a_course(name):
    link = course_link(our_course(name))
    for index in range(len(our_course(name).steps)):
        yield f"step {index}", format_link(link._replace(view={"s": str(index)}))


@pytest.mark.parametrize(
    ("size", "what"),
    [
        ("laptop", "some"),
        *(
            pytest.param(size, what, marks=pytest.mark.slow)
            for size in ("laptop", "phone")
            for what in (*KINDS, "course")
        ),
    ],
)
def test_the_board_is_drawn_where_python_will_have_it(request, new_app, site, size, what):
    running = request.getfixturevalue("app" if size == "laptop" else "phone")
    early = new_app(**{"phone": True, "locale": "ja-JP"} if size == "phone" else {})
    without_python(early)
    moved = {}
    for name, link in links_of(what):
        first_sight(early, site + link)
        running.open_link(link)
        if running["#notice-close"].is_visible():
            running["#notice-close"].click()
        running.close_welcome()
        if running["body"].get_attribute("data-verb") == "code":
            running["#program .cm-content"].wait_for()
        running.picture()
        before, after = early.page.evaluate(PLACE), running.page.evaluate(PLACE)
        # On a phone, a question of more than two lines pushes the board down by the rest.
        if size == "phone" and running["#answer"].bounding_box()["height"] > 56:
            before[1] = after[1]
        if before != after:
            moved[name] = before, after
    assert moved == {}


def test_a_title_and_a_note_come_within_150_kb(new_app, site):
    app = new_app()
    without_python(app)
    course = our_course("a-star")
    step = next(index for index, step in enumerate(course.steps) if "`" in step.note["en"])
    titled = parse_link(Page()["link"])._replace(view={"t": urlsafe_b64encode(b"<b>Own").decode()})
    for link, part, words in [
        (titled, "#title", "<b>Own"),
        (course_link(course)._replace(view={"s": str(step)}), "#course-note code", ""),
    ]:
        first_sight(app, site + format_link(link))
        assert 50_000 < app.page.evaluate(BYTES_BEFORE_THE_BOARD) <= 150_000
        expect(app[part].first).to_contain_text(words)


def test_an_early_paste_is_kept_and_the_next_visit_shows_it_at_once(new_app, site):
    app, held = new_app(), []
    app.page.route("**/app.pack", lambda route: held.append(route))
    first_sight(app, site)
    expect(app["#loading"]).to_contain_text("Python")
    expect(app["#tool-choice"]).to_contain_text("Wall")
    app.page.evaluate("navigator.clipboard.writeText('S#G')")
    app.keys("Control+v")
    while not held:
        app.page.wait_for_timeout(50)
    held[0].continue_()
    app.wait_until_ready().expect_answer("no route")

    without_python(app)
    first_sight(app, site)
    assert app.page.evaluate(COSTS) == [1, 0, 1]


def test_a_course_begins_without_the_late_archives(new_app, site):
    app = new_app()
    app.page.context.route("**/*.zip", lambda route: route.fulfill(body="Blocked"))
    app.visit(site + format_link(course_link(our_course("silver"))))
    expect(app["#course-position"]).to_contain_text("1 of 9")
    expect(app["#notice"]).to_be_hidden()


@pytest.mark.slow
def test_the_waiting_page_follows_the_address_and_the_language(new_app, site):
    app, held = new_app(), []
    app.visit(site)
    app.page.route("**/app.pack", lambda route: held.append(route))
    app.page.reload()
    expect(app["#tool-choice"]).to_contain_text("Wall")
    app.from_menu("language")
    expect(app["#tool-choice"]).to_contain_text("壁")
    go_to = "link => { location.hash = link }"
    app.page.evaluate(go_to, format_link(course_link(our_course("a-star"))))
    expect(app["body"]).to_have_attribute("data-activity", "cover")
    expect(app["#course-name"]).to_be_visible()
    app.page.evaluate(go_to, next(links_of("tiles"))[1])
    expect(app["#course"]).to_be_hidden()
    held[0].continue_()
    app.wait_until_ready().settle()
    expect(app["body"]).to_have_attribute("data-kind", "tiles")


def test_a_waiting_embed_has_no_tools(new_app, site):
    app = new_app()
    app.page.route("**/app.pack", lambda route: None)
    app.page.goto(site + "?embed")
    expect(app["#verbs input"].first).to_be_attached()
    expect(app["#tools"]).to_be_hidden()


@pytest.mark.slow
def test_a_dialog_shows_that_it_waits_for_a_late_module(new_app, site):
    app, held = new_app(), []
    app.page.context.route("**/later.zip", lambda route: held.append(route))
    app.visit(site).open_dialog("share")
    expect(app["#share-dialog .dialog-wait"]).to_be_visible()
    expect(app["#cancel"]).to_be_hidden()
    for route in held:
        route.abort()
    expect(app["#share-dialog #notice"]).to_contain_text("could not be loaded")
    expect(app["#share-dialog .dialog-wait"]).to_be_hidden()
    expect(app["#share-status"]).to_be_empty()
    app.page.context.unroute("**/later.zip")
    app["#share-copy"].click()
    expect(app["#share-qr"]).to_be_visible()
    expect(app["#notice"]).to_be_hidden()
    app.errors.clear()


@st.composite
def puzzles(draw):
    kind, random = draw(st.sampled_from(KINDS)), Random(draw(st.integers()))
    width, height = random.randint(2, 10), random.randint(2, 10)
    points = random.sample([(x, y) for y in range(height) for x in range(width)], 4)
    if kind == "silver":
        steps = random.choice([*PIECES.values(), frozenset(random.sample(EVERY_STEP, 3))])
        king = random.choice([points[1], None])
        return kind, silver.Board(width, height, points[0], king, frozenset(points[2:]), 9, steps)
    if kind == "tiles":
        goal = ["*", *random.choices(["A", "12", "あ", "👨‍👩‍👧", "<"], k=width * height - 1)]
        return kind, tiles.Puzzle(width, height, tuple(random.sample(goal, len(goal))), tuple(goal))
    walls = maze.generate(width, height, seed=width, thin=True).walls
    costs = [random.choice([0, 1, 1, 1, 5, 9]) for _ in walls]
    for x, y in points:
        costs[y * width + x] = 1
    start, walls = random.choice([points[0], None]), random.choice([walls, bytes(len(walls))])
    return kind, maze.Maze(width, height, bytes(costs), walls, start, tuple(points[height % 5 :]))


def damaged(link, random):
    """With a right checksum, so that it gets as far as the puzzle's own reader."""
    header = {"maze": 11, "tiles": 4, "silver": len(link.puzzle)}[link.kind]
    head, body = link.puzzle[:header], link.puzzle[header:]
    data = bytearray(head + (body and inflate_at_most(body, 10_000)))
    data[random.randrange(len(data))] ^= 1 << random.randrange(8)
    return link._replace(puzzle=bytes(data[:header]) + (body and deflate(data[header:])))


def as_python_reads(text):
    try:
        spec_of(parse_link(text).kind).unpack(parse_link(text).puzzle)
    except AshiatoError:
        return None
    page = Page()
    page.start("open_link", link=text)
    scene = {
        key: list(each) if isinstance(each, bytes) else each for key, each in page.scene.items()
    }
    return scene | {"title": page["title"]}


def essentials(scene):
    """A link may name its goals in any order, and its friends have none."""
    names = ("title", "width", "height", "costs", "walls", "start", "x_axis", "y_axis", "tiles")
    return scene and {
        **{name: scene.get(name) for name in (*names, "in_place", "has_thin_walls")},
        "goals": set(array("i", bytes(scene.get("goals", ())))),
        "pieces": sorted(scene.get("pieces", ()), key=lambda piece: piece["square"]),
    }


def test_the_small_reader_agrees_with_python(app):
    words = json.loads(to_json(parts_of("silver").scene_words, "en"))

    @settings(max_examples=60)
    @given(puzzles(), st.text(max_size=5), st.randoms(use_true_random=False))
    def check(made, title, random):
        kind, puzzle = made
        links = Links(spec_of(kind))
        usual = read_settings(spec_of(kind).settings, {})
        link = links.write(Contents(puzzle, next(iter(parts_of(kind).activities)), usual, title))
        texts = [format_link(link), format_link(link)[:-1] + "."]
        texts += [format_link(damaged(link, random)) for _ in range(3)]
        scenes = app.page.evaluate(READ, [texts, words])
        assert list(map(essentials, scenes)) == [
            essentials(as_python_reads(each)) for each in texts
        ]

    check()


def test_the_small_reader_keeps_to_the_limits(app):
    def open_maze(width, packed=b""):
        header = struct.pack(">HHB", width, 1, 0) + bytes(6)
        return format_link(Link("maze", header + deflate(packed), {}))

    texts = [open_maze(1024), open_maze(1025), open_maze(2, bytes(50_000_000))]
    texts.append(format_link(Link("silver", bytes([33, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]), {})))
    drawn = [scene is not None for scene in app.page.evaluate(READ, [texts, {}])]
    assert drawn == [True, False, False, False]
