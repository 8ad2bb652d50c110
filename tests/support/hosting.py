"""Serving a folder, and running Python in the page's own worker."""

import json
import threading
from contextlib import contextmanager

from ashiato.site.serve import make_server
from support.samples import ROOT

_PROBE = """

import json
from worker import fetch, session

def evaluate(code):
    names = {"session": session, "fetch": fetch}
    exec(code, names)
    return json.dumps(names.get("result"))

__export__ += ["evaluate"]
"""
_START_AFRESH = """async (link) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { call } = await import(new URL("python/bridge.js", main));
    const { startLanguage } = await import(new URL("i18n.js", main));
    const { viewIsMounted } = await import(new URL("page/puzzles.js", main));
    const { readRecords } = await import(new URL("storage/records.js", main));
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    document.querySelectorAll("dialog form").forEach((form) => form.reset());
    document.getElementById("with-solution").checked = false;
    document.activeElement.blur();
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, "", location.pathname);
    scrollTo(0, 0);
    const { entries } = readRecords();
    await call("start", { language: "en", entries, link, site: location.href });
    await startLanguage();
    await viewIsMounted();
}"""


@contextmanager
def serving(folder):
    """Gives the folder's address."""
    with make_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def add_probe(app):
    """Before the visit: give the worker one more function, for ``in_worker``."""
    source = (ROOT / "py" / "start.py").read_text(encoding="utf-8") + _PROBE
    app.page.context.route("**/py/start.py", lambda route: route.fulfill(body=source))
    return app


def in_worker(app, code):
    """Run code in the real runtime, and return what it leaves in ``result``."""
    # A fatal error in the runtime would leave the call waiting for ever.
    call = """code => new Promise((resolve, reject) => {
        document.querySelector("script[type=py]").xworker.sync.evaluate(code).then(resolve, reject);
        setTimeout(() => reject(new Error("The worker never answered")), 240_000);
    })"""
    return json.loads(app.page.evaluate(call, code))


@contextmanager
def held_work(app):
    """No task gets anywhere meanwhile, so that Cancel cannot come too late."""
    in_worker(app, "session.work = lambda seconds: False")
    try:
        yield
    finally:
        in_worker(app, "del session.work")


def start_afresh(app, link=None):
    """As on a first visit, but without waiting for Python to start."""
    in_worker(app, "session.__init__(fetch)")
    app.page.evaluate(_START_AFRESH, link)
    app.settle()
