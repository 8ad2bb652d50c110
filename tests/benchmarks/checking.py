"""Check: the usual mistakes, and how long a right program waits in the page."""

from statistics import median

from ashiato.cli.programs import link_to
from ashiato.links import Contents, Script
from benchmarks.measure import report
from support.desk import Desk
from support.mistakes import MISTAKES, RIGHT, cells_in
from support.mistakes import check as check_source
from support.problems import JUDGED
from support.problems import check as check_problem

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


def problems(lab):
    """A user's own problem, from its samples alone."""
    checkable = [each for each in JUDGED.values() if not _check(each, each.right).has_only_samples]
    by_question = [each for each in checkable if not each.as_checked.reference]
    figures = f"{len(checkable)} of {len(JUDGED)}; {len(by_question)} need no reference"
    report("own problems that can be checked", figures, len(checkable) >= 0.9 * len(JUDGED))
    rights = [(each, each.right) for each in checkable] + [(e, e.reference) for e in by_question]
    failed = sum(bool(_check(*each).failed) for each in rights)
    report("right programs failed", f"{failed} of {len(rights)}", not failed)
    results = [_check(each, wrong) for each in checkable for wrong in each.mistakes.values()]
    caught = sum(bool(each.failed and each.failed.case.cells <= 30) for each in results)
    asked = sum(bool(each.doubt) for each in results)
    figures = f"{caught} of {len(results)}; {asked} more are put as a question"
    report("mistakes caught on at most 30 cells", figures, caught >= 0.9 * len(results))

    for name in ("walled_maze_with_coordinates", "break_up_to_k_walls"):
        judged = JUDGED[name]
        contents = Contents(judged.as_checked, "code", {}, script=Script(judged.right))
        with lab.app(link_to("problem", contents)) as app:
            Desk(app).run(judged.problem.samples[0].output.strip())
            seconds = app.page.evaluate(_CHECK)
        judge = "a reference" if judged.as_checked.reference else "a question"
        report(f"a right program passes, judged by {judge}", f"{seconds:.1f} s", seconds <= 5)


def _check(judged, source):
    return check_problem(judged.as_checked, source)
