"""The worker: joins the page to a Session. This is the only file that knows the browser.

The page calls ``call``; what changes is pushed back as updates. Long work runs in slices, and the
worker's event loop gets a turn between them, which is how edits and Cancel get through.
"""

import asyncio
import gc
import json
import traceback
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from time import perf_counter
from typing import Any

import js
from polyscript import xworker
from pyodide.ffi import JsException, to_js
from pyscript import fetch as request_file

from ashiato.app.session import Session
from ashiato.core.errors import AshiatoError
from ashiato.core.jobs import Job
from ashiato.core.loading.late_modules import find_late_modules

SLICE_SECONDS = 0.005
"""An edit waits for the slice that is under way."""
PAUSES = (*[0] * 99, 0.003)
"""Between slices. Pyodide turns its loop by messages, and a download leaves a spare one going
round. Chromium then keeps each call waiting for 50 ms, until a real pause lets that drain."""
PROGRESS_SECONDS = 0.08
WORK_PER_PUBLISHING = 10
"""Describing a large board takes a while, and must not crowd out the work that it reports on."""
DOWNLOAD_SECONDS = 60
RUNTIME_ARCHIVES = ("libraries.zip", "rest_of_stdlib.zip")

folders: dict[str, str] = {}
"""The addresses of "app" and "runtime". A worker made from a blob cannot resolve relative ones."""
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
    try:
        response = await request_file(address_of(path))
        return bytes(await response.arrayBuffer()) if response.ok else None
    except JsException:
        return None


def address_of(path: str) -> str:
    return folders["runtime" if path in RUNTIME_ARCHIVES else "app"] + path


def path_of_archive(name: str) -> str:
    """An import cannot wait its turn, so this blocks. Usually ``fetch_early`` has been quicker."""
    if not Path(name).exists():
        xworker.postMessage(to_js(["fetching", "begun"]))
        request = js.XMLHttpRequest.new()
        request.open("GET", address_of(name), False)
        request.responseType, request.timeout = "arraybuffer", 1000 * DOWNLOAD_SECONDS
        with suppress(JsException):
            request.send()
            keep_archive(name, request.response.to_bytes())
        xworker.postMessage(to_js(["fetching", "over"]))
    if not Path(name).exists():
        raise AshiatoError("not_loaded")
    return name


async def fetch_early(name: str) -> None:
    if not Path(name).exists():
        keep_archive(name, await download(name) or b"")


def keep_archive(name: str, content: bytes) -> None:
    """A school's filter, or a host's page for what it lacks, can answer in the file's place."""
    if content.startswith(b"PK"):
        Path(name).write_bytes(content)


find_late_modules(path_of_archive)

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


def set_site(app: str, runtime: str) -> None:
    folders.update(app=app, runtime=runtime)


def publish() -> None:
    update = session.take_update()
    if update.json != "{}" or update.buffers:
        # Bytes and dicts would leak as proxies; to_js makes plain copies.
        xworker.postMessage(to_js(["update", update.json, list(update.buffers.items())]))


async def work_in_slices() -> None:
    pauses = cycle(PAUSES)
    try:
        while await has_work.wait():
            due = perf_counter() + PROGRESS_SECONDS
            while session.is_busy:
                await asyncio.sleep(next(pauses))
                if session.work(SLICE_SECONDS) or perf_counter() > due:
                    began = perf_counter()
                    publish()
                    ended = perf_counter()
                    due = ended + max(PROGRESS_SECONDS, WORK_PER_PUBLISHING * (ended - began))
            has_work.clear()
    except Exception:
        xworker.postMessage(to_js(["failure", traceback.format_exc()]))


background = asyncio.ensure_future(work_in_slices())  # noqa: RUF006 (this name keeps it alive)
