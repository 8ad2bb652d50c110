import re

import pytest
from playwright.sync_api import sync_playwright

from ashiato.core.jobs import finish
from ashiato.site.build import add_tables, build_site
from support.browser import App, launch, launch_with_site_data_blocked
from support.hosting import serving

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
PYSCRIPTS_REFUSAL = re.compile(r"^Event$|The event is already being dispatched")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a built site, under a sub-path."""
    root = tmp_path_factory.mktemp("host")
    build_site(root / "class" / "ashiato")
    finish(add_tables(root / "class" / "ashiato"))
    with serving(root) as url:
        yield f"{url}class/ashiato/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimise only the WebAssembly that runs for long. Most tests are over before the rest
        # would repay the processor time.
        yield launch(playwright, "--js-flags=--wasm-tiering-budget=400000000")


@pytest.fixture
def new_app(browser, site):
    """Makes fresh browser contexts. None may log an error or ask another host for anything."""
    apps = []

    def new_app(phone=False, **options):
        defaults = {
            "locale": "en-GB",
            "permissions": ["clipboard-read", "clipboard-write"],
            # It would hide requests from the tests' routes. test_offline.py lets it in.
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | (PHONE if phone else LAPTOP) | options)
        apps.append(App(context.new_page()))
        return apps[-1]

    yield new_app
    for app in apps:
        app.page.context.close()
    own = (site, "blob:", "data:")
    for app in apps:
        assert app.errors == []
        assert [url for url in app.requests if not url.startswith(own)] == []


@pytest.fixture
def app(new_app, site):
    return new_app().visit(site)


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
