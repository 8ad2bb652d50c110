"""Random input, faster than Python answers. Whatever the page shows on the way must be right."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from ashiato import maze as mazes
from ashiato import silver, tiles
from support.mazes import best_length
from support.samples import maze_of
from support.sliding import distances

BOARDS = {"tiles": "123/45*", "silver": ".K../..../..../.S../moves 5"}
KEYS = [
    *("Control+z", "Control+z", "Control+y", "p", ".", ",", ">", "<", "Space", "Delete", "3", "g"),
    *("ArrowDown", "ArrowRight", "Shift+ArrowLeft", "Shift+ArrowUp", "+", "-", "Escape"),
]
CONTROLS = ".tab, #verbs input, #activity, #tools input, #cancel, #go-on, #leave-player, #options *"

# After each update, note the board that the canvas draws from, and the answer beside it.
RECORD = """async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { state, watch } = await import(new URL("state.js", main));
    window.sights = [];
    window.recording = new AbortController();
    const note = () => {
        const { kind, menu, transport, link } = state;
        if (!["try", "code"].includes(menu.verb) && !state.answer.is_pending && !state.is_stopped) {
            const scene = { ...state.scene };
            if (kind === "maze") {
                scene.costs = [...scene.costs];
                scene.walls = [...scene.walls];
                scene.goals = [...new Int32Array(scene.goals.slice().buffer)];
            }
            const answer = document.getElementById("answer").textContent;
            sights.push({ kind, scene, link, activity: menu.activity, transport, answer });
        }
    };
    watch(["answer", "scene"], note, recording.signal);
}"""

# Where a control is now. Playwright's own click would wait for the page to calm down.
PLACE = """([selector, share]) => {
    const usable = "input[type=radio], select, button:not([data-opens], [data-then=copy])";
    const controls = [...document.querySelectorAll(selector)].filter(
        (each) => each.matches(usable) && each.checkVisibility(),
    );
    const control = controls[Math.floor(share * controls.length)];
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2, control.matches("select")];
}"""


def act(app, random):
    def spot():
        return random.uniform(150, 900), random.uniform(90, 530)

    mouse, chance = app.page.mouse, random.random()
    if chance < 0.35:
        button = random.choice(["left", "left", "right"])
        mouse.move(*spot())
        mouse.down(button=button)
        if random.random() < 0.4:
            mouse.move(*spot())
        if random.random() < 0.2:
            app.keys(random.choice(KEYS))
        mouse.up(button=button)
    elif chance < 0.6:
        app.keys(random.choice(KEYS))
    elif chance < 0.7:
        mouse.click(random.uniform(110, 780), 612)  # The transport bar.
    else:
        selector = random.choice([CONTROLS, CONTROLS, ".tab"])
        x, y, is_menu = app.page.evaluate(PLACE, [selector, random.random()])
        mouse.click(x, y)
        if is_menu:
            app.keys(*[random.choice(["ArrowDown", "ArrowUp"])] * random.randint(1, 3), "Enter")
    if app["dialog[open]"].count():
        app.keys("Escape")


def point(scene, cell):
    return None if cell is None else divmod(cell, scene["width"])[::-1]


def check_maze(scene, answer, **_):
    shown = mazes.Maze(
        *(scene["width"], scene["height"], bytes(scene["costs"]), bytes(scene["walls"])),
        *(point(scene, scene["start"]), tuple(point(scene, cell) for cell in scene["goals"])),
    )
    if not shown.goals:
        assert "needs a goal" in answer
    elif match := re.match(r"The shortest route takes (\d+)", answer):
        assert int(match[1]) == best_length(shown, weight=None)
    elif match := re.match(r"([\d,]+) routes", answer):
        assert int(match[1].replace(",", "")) == mazes.count_routes(shown).routes
    elif re.match("The|There", answer) and not answer.startswith("They"):
        assert ("no route" in answer) == (best_length(shown) is None)


def check_silver(scene, link, transport, answer, **_):
    if transport and transport["step"] is not None:
        return  # The walker is on its way.
    squares = {role: [] for role in ("walker", "king", "friend")}
    for piece in scene["pieces"]:
        squares[piece["role"]].append(point(scene, piece["square"]))
    pieces = {"king": next(iter(squares["king"]), None), "friends": squares["friend"]}
    shown = replace(silver.from_link(link), walker=squares["walker"][0], **pieces)
    chance = silver.odds(shown).success
    assert float(re.search(r"([\d.]+)%", answer)[1]) == pytest.approx(100 * chance, rel=1e-3)


def check_tiles(scene, link, activity, transport, answer, **_):
    if activity != "goal" and not (transport and transport["step"] is not None):
        shown = tuple(tile or "*" for tile in scene["tiles"])
        moves = distances(tiles.from_link(link).goal, scene["width"]).get(shown)
        said = [int(number) for number in re.findall(r"\d+", answer)]
        if answer.startswith("Best so far"):
            assert said[0] >= moves
        else:
            assert said == ([] if moves is None else [moves])


CHECKS = {"maze": check_maze, "silver": check_silver, "tiles": check_tiles}


@pytest.mark.slow
def test_no_error_and_no_answer_for_another_board(app):
    random = Random(1)
    for rows in BOARDS.values():
        app.open_text(rows.replace("/", "\n"))
    app.open_link(mazes.to_link(maze_of("S..../...../...../....G")))
    app.page.evaluate(RECORD)
    for _ in range(200):
        act(app, random)
    app.settle()

    sights = app.page.evaluate("recording.abort(), sights")
    assert min(Counter(sight["kind"] for sight in sights)[kind] for kind in CHECKS) > 5
    for sight in sights:
        CHECKS[sight["kind"]](**sight)
