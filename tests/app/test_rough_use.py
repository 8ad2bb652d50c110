"""Random sequences of everything that the page can ask for, with work left half done in between."""

import json
from random import Random

import pytest

from ashiato import silver, tiles
from support.mazes import best_length
from support.page import Page
from support.sliding import replay

TOOLS = {
    "maze": ["wall", "thin", "cost", "erase", "start", "goal"],
    "silver": ["look", "friend", "king", "walker", "erase"],
    "tiles": ["hand"],
}
EVERYWHERE = ["undo", "redo", "cancel", "retry", "leave_player", "release", "cancel_gesture"]
EVERYWHERE += ["undo_change"]
EVERYWHERE += ["toggle_play", "give_hint", "reveal", "select_cursor", "save", "export_table"]
OWN = {
    "maze": ["clear", "toggle_mark", "show_fork", "next_seed", "next_question", "practise"],
    "silver": ["clear", "copy_fraction", "next_seed"],
    "tiles": ["shuffle", "mend", "hint", "search_on", "copy_moves"],
}


def random_call(page, random):
    kind = page["kind"]
    spec = page.session.controller.settings_spec
    setting = random.choice([name for name in spec if name not in ("title", "seed")])
    x, y = random.uniform(-1, 5), random.uniform(-1, 5)
    arrow = dict(zip(("dx", "dy"), random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)]), strict=True))
    tool = {"tool": random.choice(TOOLS[kind]), "value": 3}
    return random.choice(
        [
            (random.choice(EVERYWHERE), {}),
            (random.choice(OWN[kind]), {}),
            ("press", {"x": x, "y": y, **tool}),
            ("drag", {"spots": [(x, y)]}),
            ("draw_towards", arrow | tool),
            ("game_arrow", arrow),
            ("select", {"x": int(x), "y": int(y)}),
            (
                "resize",
                {"width": random.randint(0, 3), "height": random.randint(1, 2) + (kind != "tiles")},
            ),
            ("change_setting", {"name": setting, "value": random.choice(spec[setting].choices)}),
            ("seek", {"step": random.randint(0, 30)}),
            ("step_by", {"steps": random.choice([-1, 1])}),
            ("save_drawing", {"with_solution": True, "language": "ja"}),
        ]
    )


def check_answer(page):
    """The answer on show, if there is one, belongs to the board on show."""
    puzzle, settings, said = page.puzzle, page["settings"], page["answer"]["text"]
    if page["answer"]["pending"] or page["playing"]:
        return
    if page["kind"] == "silver":
        assert page["outcomes"]["fraction"] == str(silver.odds(puzzle).success)
    elif page["kind"] == "tiles":
        assert ("unsolvable" in said) != tiles.is_solvable(puzzle)
        if moves := page.session.controller.copy_moves():
            assert str(replay(puzzle, moves)) in said
    elif page.answer.startswith("The shortest route"):
        assert said[1] == str(best_length(puzzle, weight=None))
    elif "no route" in said:
        assert best_length(puzzle, settings["diagonal"] == "1") is None


@pytest.mark.parametrize("seed", range(6))
def test_no_exception_and_no_stale_answer(seed):
    random, page = Random(seed), Page()
    for kind, rows in [
        ("tiles", "12/3*"),
        ("silver", ".K./.../.S./moves 4"),
        ("maze", "S../.../..G"),
    ]:
        page.tell("show_puzzle", kind=kind)
        page.open(rows)
    for _ in range(1000):
        if random.random() < 0.03:
            page.session.call("session", "show_puzzle", {"kind": random.choice(list(TOOLS))})
        else:
            name, arguments = random_call(page, random)
            json.loads(page.session.to_json(page.session.call(page["kind"], name, arguments)))
        for _ in range(random.choice([0, 1, 3, 60])):
            page.session.work(0)
        page.receive()
        check_answer(page)
