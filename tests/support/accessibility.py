"""axe-core, fetched as the runtime is, so that the tests need no Node."""

from functools import cache

from ashiato.core.loading.packages import Package, fetch_packages
from support.samples import ROOT

AXE = Package(
    name="axe-core",
    version="4.14.1",
    sha512="FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    folder="axe",
    files=("axe.min.js", "LICENSE"),
    notice="axe-core is under the Mozilla Public License 2.0; see LICENSE.",
)

# A sight made only of kinds of element that have been through axe already is passed over.
_RUN_IN_BOTH_THEMES = """async (isForced) => {
    window.checkedKinds ??= new Set();
    const kinds = [...document.body.querySelectorAll("*")]
        .filter((each) => each.checkVisibility())
        .map((each) => [each.parentElement.className, each.tagName, each.id, each.classList,
            each.getAttributeNames().filter((name) => name.startsWith("aria"))].join(" "));
    if (!isForced && kinds.every((kind) => checkedKinds.has(kind))) {
        return [];
    }
    kinds.forEach((kind) => checkedKinds.add(kind));

    const found = [];
    const everything = { rules: { "target-size": { enabled: true } } };
    const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
    for (const [theme, rules] of [["dark", colours], ["light", everything]]) {
        document.documentElement.dataset.theme = theme;
        const options = { ...rules, resultTypes: ["violations"], preload: false };
        const { violations } = await axe.run(options);
        for (const { id, nodes } of violations) {
            found.push(`${theme}: ${id}: ${nodes[0].html}: ${nodes[0].failureSummary}`);
        }
    }
    return found;
}"""


@cache
def _source():
    return (fetch_packages(ROOT / ".cache", (AXE,)) / "axe" / "axe.min.js").read_text("utf-8")


def violations(app, is_forced=False):
    """Of every default rule, best practices included, and of WCAG 2.2's target size."""
    if not app.page.evaluate("'axe' in window"):
        app.page.evaluate(f"() => {{ {_source()} }}")
    return app.page.evaluate(_RUN_IN_BOTH_THEMES, is_forced)
