"""The built site in Chromium, for the rows that are measured in the page."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from ashiato.core.jobs import finish
from ashiato.site.build import add_tables, build_site
from ashiato.site.clang import add_compiler
from support.browser import App, launch
from support.hosting import add_probe, in_worker, serving

_WATCHER = Path(__file__).with_name("watcher.js")


class Lab:
    def __init__(self, browser, folder, url):
        self.browser = browser
        self.folder = folder
        self.url = url

    @contextmanager
    def tab(self, **options):
        """A page that has cached nothing. Not an App, whose log of requests slows each one."""
        viewport = {"width": 1366, "height": 768}
        with self.browser.new_context(viewport=viewport, locale="en-GB", **options) as context:
            yield context.new_page()

    @contextmanager
    def app(self, link=""):
        with self.tab(service_workers="block") as page:
            app = add_probe(App(page)).visit(f"{self.url}ashiato/{link}")
            watch(app)
            yield app
            assert app.errors == []


def watch(app):
    """Give the page the functions of watcher.js, which a reload takes away."""
    app.page.evaluate(f"(async () => {{ {_WATCHER.read_text(encoding='utf-8')} }})()")


@contextmanager
def open_lab():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        if not build_site(folder / "ashiato"):
            print("Without Node.js, the site was built without bytecode.")
        finish(add_tables(folder / "ashiato"))
        add_compiler(folder / "ashiato")
        with serving(folder) as url:
            yield Lab(launch(playwright), folder, url)


def seconds_to_settle(app, link):
    """Open a link in the running page, and wait until all its work is done."""
    began = time.perf_counter()
    app.page.evaluate("link => window.openAndSettle(link)", link)
    return time.perf_counter() - began


def heap_megabytes(app):
    """The size of the WebAssembly heap. It never shrinks, so this is the peak."""
    return in_worker(app, "import pyodide_js; result = pyodide_js._module.HEAP8.length") / 2**20
