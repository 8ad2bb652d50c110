"""Recording the first example of Code in the page, and stepping back through it."""

from statistics import median

from ashiato import maze as mazes
from benchmarks.measure import report

RUN = """async () => {
    const until = async (condition) => {
        while (!condition()) await new Promise((resolve) => setTimeout(resolve));
    };
    const began = performance.now();
    document.getElementById("run").click();
    await until(() => pageState.run);
    await until(() => !pageState.run);
    const recorded = performance.now();
    await until(() => pageState.transport?.step && !pageState.transport.is_seeking);
    const drawn = performance.now();
    await until(() => !pageState.work);
    return [(recorded - began) / 1000, (drawn - began) / 1000];
}"""
_STEP_BACK = """async () => {
    const [{ step }, began] = [pageState.transport, performance.now()];
    document.getElementById("back").click();
    while (pageState.transport.step === step || pageState.transport.is_seeking) {
        await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def open_grid(side):
    return mazes.parse_maze(
        "\n".join(["S".ljust(side, "."), *["." * side] * (side - 2), "G".rjust(side, ".")])
    )


def _measure(lab, side):
    with lab.app(mazes.to_link(open_grid(side))) as app:
        app.go(verb="code")
        app["#run"].wait_for()
        app.page.evaluate(RUN)  # This one waits for the box to start.
        recorded, drawn = zip(*(app.page.evaluate(RUN) for _ in range(5)), strict=True)
        app.expect_answer(str(2 * (side - 1)))
        back = [app.page.evaluate(_STEP_BACK) for _ in range(40)]
    return median(recorded), median(drawn), median(back), max(back)


def code(lab):
    recorded, drawn, back, worst = _measure(lab, 31)
    figures = f"{recorded:.2f} s; on the board after {drawn:.2f} s"
    report("record a breadth-first search, 31²", figures, drawn < 0.5)
    report("a step back shows, 31²", f"{back:.0f} ms, at worst {worst:.0f} ms", back <= 30)
    more, later, back, worst = _measure(lab, 98)
    figures = f"{more / recorded:.1f} × the time; {later / drawn:.1f} × until it is on the board"
    report("the same with ten times the cells", figures, more <= 15 * recorded)
    report("a step back shows, 98²", f"{back:.0f} ms, at worst {worst:.0f} ms", back <= 30)
