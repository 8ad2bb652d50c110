"""axe-core, fetched as the runtime is, so that the tests need no Node."""

from functools import cache

from ashiato.site.runtime import Package, fetch_runtime
from support.samples import ROOT

AXE = Package(
    name="axe-core",
    version="4.14.1",
    sha512="FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    folder="axe",
    files=("axe.min.js", "LICENSE"),
    notice="axe-core is under the Mozilla Public License 2.0; see LICENSE.",
)

_RUN_IN_BOTH_THEMES = """async () => {
    const found = [];
    const rules = { "target-size": { enabled: true } };
    const options = { rules, resultTypes: ["violations"], preload: false };
    for (const theme of ["dark", "light"]) {
        document.documentElement.dataset.theme = theme;
        const { violations } = await axe.run(options);
        for (const { id, nodes } of violations) {
            found.push(`${theme}: ${id}: ${nodes[0].html}: ${nodes[0].failureSummary}`);
        }
    }
    return found;
}"""


@cache
def _source():
    return (fetch_runtime(ROOT / ".cache", (AXE,)) / "axe" / "axe.min.js").read_text("utf-8")


def violations(app):
    """Of every default rule, best practices included, and of WCAG 2.2's target size."""
    if not app.page.evaluate("'axe' in window"):
        app.page.evaluate(f"() => {{ {_source()} }}")
    return app.page.evaluate(_RUN_IN_BOTH_THEMES)
