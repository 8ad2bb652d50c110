"""Serving a folder, and running Python in the page's own worker."""

import json
import threading
from contextlib import contextmanager

from ashiato.site.serve import make_server
from support.samples import ROOT

_PROBE = """

def evaluate(code):
    names = {"session": session}
    exec(code, names)
    return json.dumps(names.get("result"))

__export__ += ["evaluate"]
"""


@contextmanager
def serving(folder):
    """Gives the folder's address."""
    with make_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def add_probe(app):
    """Before the visit: give the worker one more function, for ``in_worker``."""
    source = (ROOT / "py" / "worker.py").read_text(encoding="utf-8") + _PROBE
    app.page.context.route("**/py/worker.py", lambda route: route.fulfill(body=source))
    return app


def in_worker(app, code):
    """Run code in the real runtime, and return what it leaves in ``result``."""
    # A fatal error in the runtime would leave the call waiting for ever.
    call = """code => new Promise((resolve, reject) => {
        document.querySelector("script[type=py]").xworker.sync.evaluate(code).then(resolve, reject);
        setTimeout(() => reject(new Error("The worker never answered")), 240_000);
    })"""
    return json.loads(app.page.evaluate(call, code))
