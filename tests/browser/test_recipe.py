"""Follows "Adding a puzzle" in docs/architecture.md, in a copy of the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from ashiato.site.sources import LICENCE, NOTICES
from support.browser import App
from support.hosting import serving
from support.samples import ROOT

WORDS = {
    **dict.fromkeys(("board", "keys", "keys.list", "format_hint", "resize_hint"), "…"),
    **dict.fromkeys(("activity.route", "activity.guess", "example.chess.about"), "…"),
    "name": "Knight",
    "example.chess": "A chess board",
    "ask": "How many leaps?",
    "moves": "It takes {count} leaps.",
}
BUILD = "import pathlib, ashiato.site.build as site; site.build_site(pathlib.Path('site'))"


def add_the_knight(checkout):
    shutil.copytree(ROOT / "tests/samples/knight", checkout, dirs_exist_ok=True)
    kinds = checkout / "py/ashiato/kinds.py"
    kinds.write_text(kinds.read_text().replace('"tiles")', '"tiles", "knight")'))
    for catalogue in (checkout / "py/ashiato/core/locales").glob("*.json"):
        words = {f"knight.{code}": text for code, text in WORDS.items()}
        catalogue.write_text(json.dumps(json.loads(catalogue.read_text("utf-8")) | words))


@pytest.mark.slow
def test_a_puzzle_that_is_added_by_the_recipe_works_in_the_command_and_the_page(browser, tmp_path):
    for name in ("py", "static", NOTICES):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("index.html", "pyscript.toml", "package-lock.json", LICENCE):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".cache").symlink_to(ROOT / ".cache")
    add_the_knight(tmp_path)

    def python(*arguments, text=""):
        # With no Node on the path, the build takes a second and compiles nothing.
        names = os.environ | {"PYTHONPATH": "py", "PATH": "", "ASHIATO_CACHE": "cache"}
        options = {"cwd": tmp_path, "env": names, "input": text, "text": True}
        return subprocess.check_output([sys.executable, *arguments], **options)

    link = python("-m", "ashiato", "convert", "-", "--to", "link", text="knight 5")
    python("-c", BUILD)
    with serving(tmp_path / "site") as url, browser.new_context(locale="en-GB") as context:
        app = App(context.new_page()).visit(url + link.strip())
        app.expect_answer("It takes 4 leaps")
        app.open_text("knight 8")
        app.expect_answer("It takes 6 leaps")
        app.go(verb="try")
        app.reload().expect_answer("How many leaps?")
        expect(app["html"]).to_have_attribute("data-drawn", "")
        assert [error for error in app.errors if "404" not in error] == []  # No first-scene.js.
