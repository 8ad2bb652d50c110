"""Tries the box's walls as if a program had got hold of JavaScript, which it is not given."""

from support.samples import ROOT

WORKER = "static/js/code/in-the-box.js"
PROGRAM = "import os\nprint(os.environ['REPORT'])"
WALLED_IN = "origin null, tried 7, reached []"

_ATTEMPTS = """
async function tryTheWalls(site) {
  const attempts = {
    fetch: () => fetch(`${site}site.json`, { mode: "no-cors" }),
    module: () => import(`${site}service-worker.js`),
    request: () => new Promise((onload, onerror) => {
      const request = Object.assign(new XMLHttpRequest(), { onload, onerror });
      request.open("GET", `${site}site.json`);
      request.send();
    }),
    caches: async () => (await caches.keys())[0].length,
    database: () => new Promise((onsuccess, onerror) => {
      Object.assign(indexedDB.open("box"), { onsuccess, onerror });
    }),
    files: () => navigator.storage.getDirectory(),
    storage: () => localStorage.length,
  };
  const reached = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    await Promise.resolve().then(attempt).then(() => reached.push(name), () => {});
  }
  return `origin ${origin}, tried ${Object.keys(attempts).length}, reached [${reached}]`;
}
"""


def trying_worker(site):
    """The box's worker, which now first tries each way out. PROGRAM prints how that went."""
    source = (ROOT / WORKER).read_text(encoding="utf-8")
    return (
        source.replace("env: {", "env: { REPORT: report,").replace(
            "  limitMemory();", f"  const report = await tryTheWalls('{site}');"
        )
        + _ATTEMPTS
    )
