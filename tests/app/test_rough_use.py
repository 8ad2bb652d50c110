"""Random sequences of everything that the page can ask for, with work left half done in between."""

import json
from random import Random

import pytest

from ashiato import silver, tiles
from ashiato.app.registry import parts_of
from ashiato.kinds import KINDS
from ashiato.silver.reports import describe_odds
from support.mazes import best_length
from support.page import Page
from support.sliding import replay

CALLS = [
    *("undo", "redo", "undo_change", "cancel", "go_on", "leave_player", "cancel_gesture"),
    *("give_hint", "reveal", "start_again", "save_text", "save_table", "clear", "toggle_mark"),
    *("next_question", "practise", "copy_fraction", "shuffle", "mend", "search_on", "copy_moves"),
]


def random_call(page, random):
    x, y = random.uniform(-1, 5), random.uniform(-1, 5)
    height = random.randint(1, 2) + (page["kind"] != "tiles")
    calls = [
        *[(random.choice(CALLS), {})] * 2,
        ("press", {"x": x, "y": y, "is_secondary": random.random() < 0.2}),
        ("drag", {"xs": [x], "ys": [y]}),
        ("release", {"is_tap": random.random() < 0.5}),
        ("key", {"key": random.choice(page["keys"]["on_board"]), "is_shifted": x > 2}),
        ("resize", {"width": random.randint(0, 3), "height": height}),
        ("choose_activity", {"value": random.choice(list(parts_of(page["kind"]).activities))}),
        ("seek", {"step": random.randint(0, 30)}),
        ("step_by", {"steps": random.choice([-1, 1])}),
        ("save_picture", {"form": "svg", "with_solution": True}),
    ]
    if page["rail"] and page["rail"]["tools"]:
        calls.append(("choose_tool", {"name": random.choice(page["rail"]["tools"])["name"]}))
    for control in page.blocks("Select") + page.blocks("Check"):
        value = random.choice([each["value"] for each in control.get("options", [])] or "01")
        arguments = json.loads(control["action"]["arguments"]) | {"value": value}
        calls.append((control["action"]["call"], arguments))
    return random.choice(calls)


def check_answer(page):
    """The answer on show, if there is one, belongs to the board on show."""
    puzzle, said = page.puzzle, page["answer"]["text"]
    if (
        page["answer"]["is_pending"]
        or page["is_stopped"]
        or page["menu"]["verb"] in ("try", "code")
    ):
        return
    if page["kind"] == "silver":
        assert page.answer == describe_odds(puzzle, silver.odds(puzzle)).text("en")
    elif page["kind"] == "tiles":
        assert ("unsolvable" in said) != tiles.is_solvable(puzzle)
        if "fewest" in page.answer:
            assert str(replay(puzzle, page.session.workspace.activity.copy_moves())) in said
    elif page.answer.startswith("The shortest route"):
        assert said[1] == str(best_length(puzzle, weight=None))
    elif "no route" in said:
        assert best_length(puzzle) is None


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))]
)
def test_no_exception_and_no_stale_answer(seed):
    random, page = Random(seed), Page()
    for kind, rows in [
        ("tiles", "12/3*"),
        ("silver", ".K./.../.S./moves 4"),
        ("maze", "S../.../..G"),
    ]:
        page.do("show_puzzle", kind=kind)
        page.open(rows)
    for _ in range(1000):
        if random.random() < 0.03:
            page.session.call(page.session.kind, "show_puzzle", {"kind": random.choice(KINDS)})
        else:
            name, arguments = random_call(page, random)
            page.session.call(page["kind"], name, arguments)
        for _ in range(random.choice([0, 1, 3, 60])):
            page.session.work(0)
        page.receive()
        check_answer(page)
