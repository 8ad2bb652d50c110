"""Check: the usual mistakes, and how long a right program waits in the page."""

from statistics import median

from benchmarks.measure import report
from support.mistakes import MISTAKES, RIGHT, cells_in
from support.mistakes import check as check_source

_CHECK = """async () => {
    const until = async (condition) => {
        while (!condition()) await new Promise((resolve) => setTimeout(resolve));
    };
    const began = performance.now();
    document.getElementById("check").click();
    await until(() => pageState.run);
    await until(() => pageState.verdict?.has_passed);
    return (performance.now() - began) / 1000;
}"""


def check(lab):
    failures = [check_source(each.task, each.source).failed for each in MISTAKES.values()]
    caught = [cells_in(failed) for failed in failures if failed]
    small = sum(cells <= 20 for cells in caught)
    report("usual mistakes caught", f"{len(caught)} of {len(MISTAKES)}", all(failures))
    report("on at most 20 cells", f"{small} of {len(MISTAKES)}", small >= 0.9 * len(MISTAKES))
    passed = sum(not check_source(each.task, each.source).failed for each in RIGHT.values())
    report("right programs passed", f"{passed} of {len(RIGHT)}", passed == len(RIGHT))

    with lab.app("") as app:
        app.go(verb="code")
        app["#run"].click()  # This waits for the box to start.
        app.expect_answer("33")
        app["#leave-player"].click()
        seconds = []
        for _ in range(5):
            seconds.append(app.page.evaluate(_CHECK))
            app.page.wait_for_function("() => !pageState.run && !pageState.work")
    figures = f"{median(seconds):.1f} s; the first time {seconds[0]:.1f} s"
    report("a right shortest passes, in the page", figures, max(seconds) <= 3)
