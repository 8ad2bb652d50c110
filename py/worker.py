"""The worker: joins the page to a Session. This is the only file that knows the browser.

The page calls ``call``; what changes is pushed back as updates. Long work runs in slices, and the
worker's event loop gets a turn between them, which is how edits and Cancel get through.
"""

import asyncio
import gc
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

from ashiato.app.session import Session
from ashiato.core.jobs import Job

SLICE_SECONDS = 0.005
"""An edit waits for the slice that is under way."""
PROGRESS_SECONDS = 0.08
WORK_PER_PUBLISHING = 10
"""Describing a large board takes a while, and must not crowd out the work that it reports on."""
DOWNLOAD_SECONDS = 60

site_url: str = ""
"""This deployment's folder. A worker made from a blob cannot resolve relative ones."""
downloads: dict[str, asyncio.Future[bytes | None]] = {}


def fetch(path: str) -> Job[bytes | None]:
    """A download outlives the job that began it, for the next to take over."""
    if path not in downloads:
        downloads[path] = asyncio.ensure_future(download(path))
    pending, deadline = downloads[path], perf_counter() + DOWNLOAD_SECONDS
    while not pending.done() and perf_counter() < deadline:
        yield None
    if not pending.done():
        return None  # Whoever waits has a way to do without it, and may find it here next time.
    return downloads.pop(path, pending).result()


async def download(path: str) -> bytes | None:
    # Imported late: most visits fetch nothing.
    from pyodide.http import pyfetch

    try:
        response = await pyfetch(urljoin(site_url, path))
        return await response.bytes() if response.ok else None
    except OSError:
        return None


# A recording is millions of small objects. At the usual rate, collecting would take half the time.
gc.set_threshold(50_000)

session = Session(fetch)
has_work = asyncio.Event()


def call(kind: str, name: str, arguments: str, source: Any = None) -> str:
    """Run a callback. Its arguments and result are JSON, but a file comes as a Uint8Array."""
    named = json.loads(arguments)
    if source is not None:
        named["source"] = source.to_bytes()
    result = session.call(kind, name, named)
    # A small puzzle is solved within this slice, so its answer comes with the edit itself.
    if not session.is_solving_a_large_puzzle:
        session.work(SLICE_SECONDS)
    publish()
    has_work.set()
    return result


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
            due = perf_counter() + PROGRESS_SECONDS
            while session.is_busy:
                await asyncio.sleep(0)
                if session.work(SLICE_SECONDS) or perf_counter() > due:
                    began = perf_counter()
                    publish()
                    ended = perf_counter()
                    due = ended + max(PROGRESS_SECONDS, WORK_PER_PUBLISHING * (ended - began))
            has_work.clear()
    except Exception:
        xworker.postMessage(to_js(["failure", traceback.format_exc()]))


background = asyncio.ensure_future(work_in_slices())  # noqa: RUF006 (this name keeps it alive)

__export__ = ["call", "set_site"]
