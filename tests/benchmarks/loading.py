"""Start-up, against a bare PyScript worker page on the stock runtime."""

import gzip
import shutil
from collections import defaultdict
from statistics import median

from ashiato.site.runtime import fetch_runtime
from benchmarks.measure import report
from benchmarks.slow_line import slow_line, slowed
from support.browser import BYTES_BEFORE_THE_BOARD, App
from support.samples import ROOT

_ROUNDS = 11
_SLOW_ROUNDS = 3
_SITES = ("ashiato", "bare")
_FIRST_LATE_DOWNLOAD = "later.zip"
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
_NOTE_THE_TIMES = """window.times = {};
new MutationObserver(() => {
    for (const name of Object.keys(document.documentElement.dataset)) {
        times[name] ??= performance.now() / 1000;
    }
}).observe(document, { attributeFilter: ["data-drawn", "data-ready"], subtree: true });"""


def _medians(lab, url, rounds, caches):
    """Seconds, by site, cache and event."""
    seconds = defaultdict(list)
    for _ in range(rounds):
        for site in _SITES:
            with lab.tab() as page:
                page.add_init_script(_NOTE_THE_TIMES)
                for cache in caches:
                    page.goto("about:blank")
                    page.goto(f"{url}{site}/")
                    page.wait_for_selector("html[data-ready]", state="attached", timeout=200_000)
                    for event, time in page.evaluate("times").items():
                        seconds[site, cache, event].append(time)
                    if cache != caches[-1]:
                        page.wait_for_timeout(3000)  # For the caches to be written.
    return {key: median(each) for key, each in seconds.items()}


def _report_times(seconds, cache, title):
    bare = seconds["bare", cache, "ready"]
    for event, what, share in (("drawn", "the board", 0.1), ("ready", "the first answer", 0.6)):
        ours = seconds["ashiato", cache, event]
        figures = f"{ours:.2f} s; a bare page: {bare:.2f} s; {ours / bare:.2f} of its time"
        report(f"{what}, {title}", figures, is_met=ours <= share * bare)


def _gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1e6


def _add_bare_page(lab):
    stock = fetch_runtime(ROOT / ".cache")
    shutil.copytree(stock, lab.folder / "bare" / "runtime", dirs_exist_ok=True)
    for name, content in _BARE.items():
        (lab.folder / "bare" / name).write_text(content)
    return stock


def load(lab):
    stock = _add_bare_page(lab)
    seconds = _medians(lab, lab.url, _ROUNDS, ("cold", "warm"))
    for cache in ("cold", "warm"):
        _report_times(seconds, cache, cache)

    with lab.tab(service_workers="block") as page:
        # Late downloads begin with this one, just after the answer. Held, it cannot be needed.
        page.route(f"**/{_FIRST_LATE_DOWNLOAD}", lambda _: None)
        app = App(page).visit(f"{lab.url}ashiato/")
        early = [url for url in app.requests if not url.endswith(_FIRST_LATE_DOWNLOAD)]
        asked = {url.removeprefix(lab.url) for url in early if url.startswith(lab.url)}
        first = page.evaluate(BYTES_BEFORE_THE_BOARD)
    report("download before the board, as it is", f"{first / 1000:.0f} kB", first <= 150_000)
    ours = _gzipped(lab.folder / (name + "index.html" * name.endswith("/")) for name in asked)
    theirs = _gzipped(path for path in stock.glob("py*/*") if path.suffix not in ("", ".txt"))
    figures = f"{ours:.2f} MB; the stock runtime: {theirs:.2f} MB; {ours / theirs:.2f} × as much"
    report("download before the first answer, gzipped", figures, is_met=ours <= 0.9 * theirs)


def school(lab):
    _add_bare_page(lab)
    with slow_line(lab.folder) as url, slowed():
        seconds = _medians(lab, url, _SLOW_ROUNDS, ("cold",))
    _report_times(seconds, "cold", "at 10 Mbit/s on a quarter of the processor")
