"""The service worker, against a host that really goes away, and really gets a new deployment."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from ashiato.site import build
from support.browser import START_TIMEOUT
from support.desk import Desk
from support.hosting import serving

NEW_TITLE = "A new deployment"


@pytest.fixture
def host():
    """Closing it takes the server down."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def site(host, tmp_path):
    build.build_site(tmp_path / "host" / "class")
    return host.enter_context(serving(tmp_path / "host")) + "class/"


@pytest.fixture
def app(new_app, site):
    app = new_app(service_workers="allow").visit(site)
    app.page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=START_TIMEOUT)
    return app


def test_after_one_visit_everything_works_with_no_network(app, site, host, tmp_path):
    devtools = app.page.context.new_cdp_session(app.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["scope"] == site

    folder = tmp_path / "host" / "class"
    (folder / "tables").mkdir()
    (folder / "tables" / "filtered.html").write_text("This file is blocked.")
    is_kept = "name => fetch(name).then(() => caches.match(name)).then(Boolean)"
    assert not app.page.evaluate(is_kept, "tables/filtered.html")

    host.close()
    devtools.send("Network.clearBrowserCache")
    app.page.goto("about:blank")
    app.visit(site).expect_answer("33 moves")
    app.from_menu("language")
    app["#share"].click()
    expect(app["#share-qr"]).to_be_visible()
    app.keys("Escape")
    app.open_text(".K./.../.S./moves 2".replace("/", "\n"))
    app.expect_answer("12%")
    app.open_text("1 2 3\n4 5 6\n7 * 8")
    app.expect_answer("1 手")
    Desk(app).run("1")


def build_another(folder, monkeypatch):
    files = build.page_files()
    files["static/js/main.js"] += f"document.body.dataset.mark = '{NEW_TITLE}';".encode()
    monkeypatch.setattr(build, "page_files", lambda: files)
    build.build_site(folder)


def look_for_update(app):
    """What became of the service worker on the host: "activated", or "redundant" if refused."""
    return app.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && !["activated", "redundant"].includes(installing.state)) {
                await new Promise((resolve) => installing.addEventListener("statechange", resolve));
            }
            return installing?.state ?? "activated";
        }"""
    )


@pytest.mark.slow
def test_a_new_deployment_is_taken_whole_or_not_at_all(app, host, tmp_path, monkeypatch):
    folder = tmp_path / "host" / "class"
    app.click_cell(1, 7)
    app.expect_answer("no route")
    (old,) = folder.glob("app-*")
    build_another(folder, monkeypatch)
    (new,) = folder.glob("app-*")

    # The upload is not finished: one file is only half there.
    unfinished = new / "static" / "js" / "tiles" / "painter.js"
    shutil.copy(unfinished, tmp_path / "whole.js")
    unfinished.write_bytes(unfinished.read_bytes()[:100])
    assert look_for_update(app) == "redundant"
    app.reload().expect_answer("no route")
    assert app["body"].get_attribute("data-mark") is None

    shutil.copy(tmp_path / "whole.js", unfinished)
    # The first look may join the one that the reload began, before the file was whole.
    assert any(look_for_update(app) == "activated" for _ in range(2))
    expect(app["#notice"]).to_contain_text("new version", timeout=START_TIMEOUT)
    # The open tab goes on with its own deployment, though the host no longer has it.
    app.button("Silver general").click()
    app.expect_answer("%")
    app.button("Maze").click()
    app.expect_answer("no route")

    host.close()
    app.requests.clear()
    app.reload().expect_answer("no route")
    expect(app["body"]).to_have_attribute("data-mark", NEW_TITLE)
    # The icon may still be asked for on behalf of the page that has just gone.
    assert not [url for url in app.requests if old.name in url and not url.endswith("logo.svg")]
    app.button("Undo").click()
    app.expect_answer("33 moves")
