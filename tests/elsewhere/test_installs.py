"""The last commit, as a fresh clone, a wheel and a git URL. ``make installs`` runs it."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import App, launch
from support.samples import ROOT, SAMPLES

SERVE = ["--port", "0", "--no-browser", "--lang", "en"]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def from_a_clone(folder):
    run("git", "clone", ROOT, ".", cwd=folder)
    return ["make", "run", f"ARGS={' '.join(SERVE)}"]


def from_a_wheel(folder):
    run("git", "clone", ROOT, "clone", cwd=folder)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./clone", cwd=folder)
    (folder / "clone").rename(folder / "out of reach")
    return installed(next(folder.glob("*.whl")), folder)


def from_a_git_url(folder):
    return installed(f"git+{ROOT.as_uri()}", folder)


def installed(requirement, folder):
    run(sys.executable, "-m", "venv", ".venv", cwd=folder)
    run(".venv/bin/pip", "install", requirement, cwd=folder)
    return [".venv/bin/ashiato", "serve", *SERVE]


def draw_watch_and_share(url):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        app = App(browser.new_page(locale="en-GB")).visit(url)
        app.expect_answer("33 moves")
        app.click_cell(5, 3)
        app.expect_answer("7 moves")
        app.button("Jump to the end").click()
        expect(app[".sentence"]).to_contain_text("is a goal")
        app.button("Share").click()
        expect(app["#share-qr"]).to_be_visible()
        link = app["#share-link"].input_value()
        other = App(browser.new_page(locale="en-GB")).visit(link)
        expect(other[".sentence"]).to_contain_text("is a goal")
        assert app.errors == other.errors == []
        return link


@pytest.mark.parametrize("install", [from_a_clone, from_a_wheel, from_a_git_url])
def test_the_main_job(install, tmp_path, monkeypatch):
    folder = tmp_path / "ashiato"
    folder.mkdir()
    monkeypatch.setenv("ASHIATO_CACHE", str(tmp_path / "cache"))
    output = {"stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(install(folder), cwd=folder, start_new_session=True, **output) as server:
        try:
            urls = (re.search(r"is at (http\S+)", line) for line in server.stdout)
            link = draw_watch_and_share(next(filter(None, urls))[1])
        finally:
            os.killpg(server.pid, signal.SIGTERM)

    for source, moves in ((link, 7), (SAMPLES / "map.txt", 33)):
        answer = run(".venv/bin/ashiato", "maze", "solve", source, "--json", cwd=folder)
        assert json.loads(answer)["moves"] == moves
