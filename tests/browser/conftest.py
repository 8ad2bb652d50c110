import re

import pytest
from playwright.sync_api import sync_playwright

from ashiato.core.jobs import finish
from ashiato.site.build import add_tables, build_site
from ashiato.site.clang import add_compiler
from support.browser import App, launch, launch_with_site_data_blocked
from support.hosting import add_probe, in_worker, serving, start_afresh

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
LAZY_WEBASSEMBLY = "--wasm-tiering-budget=2000000000 --wasm-lazy-validation"
PYSCRIPTS_REFUSAL = re.compile(r"^Event$|The event is already being dispatched")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a built site, under a sub-path."""
    root = tmp_path_factory.mktemp("host")
    build_site(root / "class" / "ashiato")
    finish(add_tables(root / "class" / "ashiato"))
    add_compiler(root / "class" / "ashiato")
    with serving(root) as url:
        yield f"{url}class/ashiato/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimise only the WebAssembly that runs for long. Most tests are over before the rest
        # would repay the processor time.
        yield launch(playwright, "--disable-gpu", f"--js-flags={LAZY_WEBASSEMBLY}")


def open_tab(browser, phone=False, **options):
    defaults = {
        "locale": "en-GB",
        "permissions": ["clipboard-read", "clipboard-write"],
        # It would hide requests from the tests' routes. test_offline.py lets it in.
        "service_workers": "block",
    }
    return App(browser.new_context(**defaults | (PHONE if phone else LAPTOP) | options).new_page())


def check_conduct(app, site):
    """No page may log an error or ask another host for anything."""
    assert app.errors == []
    assert [url for url in app.requests if not url.startswith((site, "blob:", "data:"))] == []


@pytest.fixture
def new_app(browser, site):
    """Makes fresh browser contexts, for the tests that are about starting or storing."""
    apps = []

    def new_app(**options):
        apps.append(open_tab(browser, **options))
        return apps[-1]

    yield new_app
    for app in apps:
        app.page.context.close()
    for app in apps:
        check_conduct(app, site)


@pytest.fixture(scope="session")
def running_apps():
    return {}


@pytest.fixture
def shared_app(browser, site, running_apps, request):
    """Starting Python takes seconds, so tests take turns in a page, each with a new Session."""
    used, failures = [], request.session.testsfailed

    def shared_app(name, **options):
        app = running_apps.pop(name, None)
        if app is None:
            app = add_probe(open_tab(browser, **options)).visit(site)
        else:
            app.requests.clear()
            start_afresh(app)
            app.page.set_viewport_size((PHONE if options else LAPTOP)["viewport"])
        app.settle()
        used.append((name, app))
        return app

    yield shared_app
    for name, app in used:
        check_conduct(app, site)
        if request.session.testsfailed > failures:
            app.page.context.close()
            continue
        in_worker(app, "session.workspace.cancel()")
        running_apps[name] = app


@pytest.fixture
def app(shared_app):
    return shared_app("laptop")


@pytest.fixture
def phone(shared_app):
    """In Japanese."""
    return shared_app("phone", phone=True, locale="ja-JP")


@pytest.fixture
def app_without_site_data(browser, site, tmp_path):
    """The page in a browser whose own setting blocks all storage."""
    profile = tmp_path / "profile"
    context = launch_with_site_data_blocked(browser.browser_type, profile, locale="en-GB", **LAPTOP)
    with context:
        app = App(context.pages[0]).visit(site)
        # PyScript opens a database as the page imports it, logs the refusal, and never uses it.
        app.errors[:] = [error for error in app.errors if not PYSCRIPTS_REFUSAL.search(error)]
        yield app
    assert app.errors == []
