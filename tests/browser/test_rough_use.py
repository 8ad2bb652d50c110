"""Random input, faster than Python answers. Whatever the page shows on the way must be right."""

import re
from collections import Counter
from random import Random

import pytest

from ashiato import maze as mazes
from ashiato import silver
from support.mazes import best_length
from support.samples import maze_of
from support.sliding import distances

BOARDS = {"tiles": "123/45*", "silver": ".K../..../..../.S../moves 5"}
KEYS = [
    *("Control+z", "Control+z", "Control+y", "p", ".", ",", ">", "<", "Space", "Delete", "3", "g"),
    *("ArrowDown", "ArrowRight", "Shift+ArrowLeft", "Shift+ArrowUp", "+", "-", "Escape"),
]
CONTROLS = ".tab, #language, #toggle-play, #tools input, #cancel, #retry, #leave-player, #options *"

# After each update, note the board that the canvas draws from, and the answer beside it.
RECORD = """async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { state, watch } = await import(new URL("state.js", main));
    window.sights = [];
    watch(["answer", "board", "costs", "walls", "goals", "tiles"], () => {
        const { kind, board, tiles, settings, playing, transport, outcomes } = state;
        if (!playing && !state.answer.pending) {
            const maze = kind === "maze" && {
                costs: [...state.costs],
                walls: [...state.walls],
                goals: [...new Int32Array(state.goals.slice().buffer)],
            };
            const answer = document.getElementById("answer").textContent;
            sights.push({ kind, board, maze, tiles, settings, transport, outcomes, answer });
        }
    });
}"""

# Where a control is now. Playwright's own click would wait for the page to calm down.
PLACE = """([selector, share]) => {
    const controls = [...document.querySelectorAll(selector)].filter(
        (each) => each.matches("input[type=radio], select, button:not([data-opens], [data-copy])")
            && !each.matches("[data-call=export_table]") && each.checkVisibility(),
    );
    const control = controls[Math.floor(share * controls.length)];
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2, control.matches("select")];
}"""


def act(app, random):
    def spot():
        return random.uniform(150, 900), random.uniform(90, 640)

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
        mouse.click(random.uniform(110, 780), 730)  # The transport bar.
    else:
        selector = random.choice([CONTROLS, CONTROLS, ".tab"])
        x, y, is_menu = app.page.evaluate(PLACE, [selector, random.random()])
        mouse.click(x, y)
        if is_menu:
            app.keys(*[random.choice(["ArrowDown", "ArrowUp"])] * random.randint(1, 3), "Enter")
    if app["dialog[open]"].count():
        app.keys("Escape")


def point(board, cell):
    return None if cell is None else divmod(cell, board["width"])[::-1]


def check_maze(board, maze, answer, **_):
    shown = mazes.Maze(
        *(board["width"], board["height"], bytes(maze["costs"]), bytes(maze["walls"])),
        *(point(board, board["start"]), tuple(point(board, cell) for cell in maze["goals"])),
    )
    if not shown.goals:
        assert re.search("needs a goal|終点がありません", answer)
    elif match := re.match(r"(The shortest route takes|最短経路は) (\d+)", answer):
        assert int(match[2]) == best_length(shown, weight=None)
    elif match := re.match(r"(The cheapest route costs|最小コストは) (\d+)", answer):
        assert int(match[2]) == best_length(shown)
    else:
        assert bool(re.search("no route|ありません", answer)) == (best_length(shown) is None)


def check_silver(board, outcomes, answer, **_):
    shown = silver.Board(
        *(board["width"], board["height"]),
        *(point(board, board["walker"]), point(board, board["king"])),
        frozenset(point(board, cell) for cell in board["friends"]),
        board["moves"],
        frozenset(map(tuple, board["steps"])),
    )
    chance = silver.odds(shown).success
    assert outcomes["fraction"] == str(chance)
    assert float(re.search(r"([\d.]+)%", answer)[1]) == pytest.approx(100 * chance, rel=1e-3)


def check_tiles(board, tiles, settings, transport, answer, **_):
    if settings["side"] == "start" and transport["step"] is None:
        moves = distances(tuple(board["goal"]), board["width"]).get(tuple(tiles))
        said = [int(number) for number in re.findall(r"\d+", answer)]
        if re.match("Best so far|いまのところ", answer):
            assert said[0] >= moves
        else:
            assert said == ([] if moves is None else [moves])


CHECKS = {"maze": check_maze, "silver": check_silver, "tiles": check_tiles}


def test_no_error_and_no_answer_for_another_board(new_app, site):
    app, random = new_app().visit(site), Random(1)
    for rows in BOARDS.values():
        app.open_text(rows.replace("/", "\n"))
    app.page.goto(site + mazes.to_link(maze_of("S..../...../...../....G")))
    app.page.evaluate(RECORD)
    for _ in range(500):
        act(app, random)
    app.settle()

    sights = app.page.evaluate("sights")
    assert min(Counter(sight["kind"] for sight in sights)[kind] for kind in CHECKS) > 10
    for sight in sights:
        CHECKS[sight["kind"]](**sight)
