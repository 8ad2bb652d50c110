"""Start-up, against a bare PyScript worker page on the stock runtime."""

import gzip
import shutil
from statistics import median

from ashiato.site.runtime import fetch_runtime
from benchmarks.measure import report
from support.browser import App
from support.samples import ROOT

_ROUNDS = 21
_BARE = {
    "index.html": """<!doctype html>
        <script type="module" src="main.js"></script>
        <script type="py" src="worker.py" config="pyscript.toml" worker></script>""",
    "main.js": """import { hooks } from "./runtime/pyscript/core.js";
        hooks.main.onWorker.add(async (_, worker) => {
          await worker.ready;
          document.documentElement.dataset.ready = await worker.sync.answer();
        });""",
    "worker.py": "def answer():\n    return 42\n\n__export__ = ['answer']\n",
    "pyscript.toml": 'interpreter = "./runtime/pyodide/pyodide.mjs"\nsync_main_only = true\n',
}
_NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, { attributeFilter: ["data-ready"], subtree: true });"""


def _seconds_to_answer(page, url):
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page.evaluate("window.readyAt") / 1000


def _gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1e6


def load(lab):
    stock = fetch_runtime(ROOT / ".cache")
    shutil.copytree(stock, lab.folder / "bare" / "runtime")
    for name, content in _BARE.items():
        (lab.folder / "bare" / name).write_text(content)

    seconds = {(site, cache): [] for site in ("ashiato", "bare") for cache in ("cold", "warm")}
    for _ in range(_ROUNDS):
        for site in ("ashiato", "bare"):
            with lab.tab() as page:
                page.add_init_script(_NOTE_WHEN_READY)
                for cache in ("cold", "warm"):
                    seconds[site, cache].append(_seconds_to_answer(page, f"{lab.url}{site}/"))
                    page.wait_for_timeout(2000)  # For the caches to be written.
    for cache in ("cold", "warm"):
        ours, bare = median(seconds["ashiato", cache]), median(seconds["bare", cache])
        figures = f"{ours:.2f} s; a bare page: {bare:.2f} s; {ours / bare:.2f} of its time"
        report(f"load to first answer, {cache}", figures, is_met=ours <= 0.7 * bare)

    with lab.tab(service_workers="block") as page:
        app = App(page).visit(f"{lab.url}ashiato/")
        asked = {url.removeprefix(lab.url) for url in app.requests if url.startswith(lab.url)}
    ours = _gzipped(lab.folder / (name + "index.html" * name.endswith("/")) for name in asked)
    theirs = _gzipped(path for path in stock.glob("*/*") if path.suffix not in ("", ".txt"))
    figures = f"{ours:.2f} MB; the stock runtime: {theirs:.2f} MB; {ours / theirs:.2f} × as much"
    report("download, gzipped", figures, is_met=ours <= 1.2 * theirs)
