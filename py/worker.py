"""The worker: joins the page to a Session. This is the only file that knows the browser.

The page calls ``call``; what changes is pushed back as updates. Long work runs in slices, and the
worker's event loop gets a turn between them, which is how edits and Cancel get through.
"""

import asyncio
import json
import sys
import traceback
from time import perf_counter
from typing import Any
from urllib.parse import urljoin

from polyscript import xworker
from pyodide.ffi import to_js

# Unpacking these would delay every start.
sys.path += ["app.zip", "libraries.zip"]

from ashiato.app.downloads import Download
from ashiato.app.session import Session

SLICE_SECONDS = 0.005
"""An edit waits for the slice that is under way."""
PROGRESS_SECONDS = 0.08

site_url: str = ""
"""The page's address. A worker made from a blob cannot resolve relative ones."""


def fetch(path: str) -> Download:
    if path in downloading:
        return downloading[path][0]
    download = Download()

    async def fill() -> None:
        # Imported late: most visits fetch nothing.
        from pyodide.http import pyfetch

        try:
            response = await pyfetch(urljoin(site_url, path))
            download.data = await response.bytes() if response.ok else None
        except OSError:
            pass  # Whoever waits for the file has a way to do without it.
        download.is_over = True
        del downloading[path]

    downloading[path] = download, asyncio.ensure_future(fill())
    return download


downloading: dict[str, tuple[Download, asyncio.Future[None]]] = {}
session = Session(fetch)
has_work = asyncio.Event()


def call(target: str, name: str, arguments: str, source: Any = None) -> str:
    """Run a callback. Its arguments and result are JSON, but a file comes as a Uint8Array."""
    named = json.loads(arguments)
    if source is not None:
        named["source"] = source.to_bytes()
    result = session.call(target, name, named)
    # A small puzzle is solved within this slice, so its answer comes with the edit itself.
    if not session.is_solving_a_large_puzzle:
        session.work(SLICE_SECONDS)
    publish()
    has_work.set()
    return session.to_json(result)


def set_site(url: str) -> None:
    global site_url
    site_url = url


def publish() -> None:
    update = session.take_update()
    if update.json != "{}" or update.buffers:
        # Bytes and dicts would leak as proxies; to_js makes plain copies.
        xworker.postMessage(to_js(["update", update.json, list(update.buffers.items())]))


async def work_in_slices() -> None:
    try:
        while await has_work.wait():
            published = perf_counter()
            while session.busy:
                await asyncio.sleep(0)
                has_result = session.work(SLICE_SECONDS)
                if has_result or perf_counter() - published > PROGRESS_SECONDS:
                    publish()
                    published = perf_counter()
            has_work.clear()
    except Exception:
        xworker.postMessage(to_js(["failure", traceback.format_exc()]))


background = asyncio.ensure_future(work_in_slices())  # noqa: RUF006 (this name keeps it alive)

__export__ = ["call", "set_site"]
