"""What users have stored must open for ever. Add samples; never change or remove one."""

import json

import pytest

from support.coding import Coder, coding
from support.page import Page
from support.samples import sample

FROZEN = json.loads(sample("stored-v1.json"))
MODES = ("play", "mode", "search", "lesson", "routes", "view", "side", "title")


def activity_in_version_1(kind, settings):
    if settings.get("play") == "1":
        return {"maze": "walk", "silver": "guess", "tiles": "slide"}[kind]
    return settings.get(settings.get("mode", "search") if kind == "maze" else "view", "search")


@pytest.mark.parametrize("frozen", FROZEN["links"], ids=lambda frozen: frozen["name"])
def test_a_frozen_link_and_its_saved_file_open_whole(frozen):
    page = Page(link=frozen["link"])
    assert page["notice"] is None
    assert page.saved_text.splitlines() == frozen["file"]
    settings = {name: value for name, value in frozen["settings"].items() if name not in MODES}
    assert page.settings.items() >= settings.items()
    assert page.activity == activity_in_version_1(page["kind"], frozen["settings"])
    assert page.step == frozen["step"]

    linked = page.puzzle
    assert page.do("open_source", source="\n".join(frozen["file"]))
    assert page.puzzle == linked


def test_frozen_browser_storage_opens_with_its_history():
    upgraded = Page(stored={"1.work": [FROZEN["storage"]]})
    assert upgraded.rows == "S#G/..."
    assert "1.work" not in upgraded.stored
    page = Page(stored=upgraded.stored)
    assert page.rows == "S#G/..."
    page.do("redo")
    assert page.rows == "S#G/.#."
    page.do("undo")
    page.do("undo")
    assert page.rows == "S.G/..."


def test_frozen_records_open_with_their_history_place_and_progress():
    page = Page(stored=json.loads(sample("records-v2.json")))
    assert (page["kind"], page.answer) == ("tiles", "Your moves so far: 1")
    page.do("show_puzzle", kind="maze")
    assert (page.rows, page["title"], page.step) == ("S#G/...", "迷路", 3)
    page.do("redo")
    assert page.rows == "S#G/.#."


def test_a_frozen_file_of_my_puzzles_imports():
    page = Page()
    records = page.new_records(FROZEN["shelf"].encode())
    kept = [page.do("card_of", record=record) for record in records]
    assert [(each["name"], each["link"]) for each in kept] == [
        (each["name"], each["link"]) for each in FROZEN["links"][:2]
    ]


def test_a_frozen_program_opens_from_its_link_and_its_record_and_so_does_pasted_output():
    frozen = json.loads(sample("programs.json"))
    page = Coder(link=frozen["link"])
    assert (page.settings["task"], page.run().output) == ("route", "S.G 足跡\n")
    kept = coding(stored={"program.maze": [frozen["record"]]}).session.workspace.document.program
    assert kept.script == page.session.workspace.document.program.script
    assert (kept.script.corrections, kept.earlier) == ({"a": "hidden"}, ["print('古い')"])
    assert Page(link=frozen["printed"]).answer == "It reaches the goal in 2 moves."
