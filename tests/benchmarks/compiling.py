"""C and C++ in the page, once the compiler is up."""

from statistics import median
from time import perf_counter

from ashiato import maze as mazes
from ashiato.programs.languages import language_named
from benchmarks.coding import RUN, open_grid
from benchmarks.measure import report
from support.desk import Desk

_C, _CPP = language_named("c"), language_named("cpp")


def _seconds_to_the_board(app, source):
    """Each run has a new text, and so is compiled. The first also starts the compiler."""
    desk, times = Desk(app), []
    for number in range(4):
        desk.write(f"{source}// {number}")
        app.settle()
        times.append(app.page.evaluate(RUN)[1])
    return median(times[1:]), times[0]


def compiled(lab):
    with lab.app() as app:
        app.go(verb="code")
        app["#task"].select_option("maze2")
        seconds, first = _seconds_to_the_board(app, _C.program_for("maze2", "model"))
        figures = f"{seconds:.2f} s; the first time, {first:.1f} s"
        report("C's maze2 is on the board", figures, seconds <= 1.5)

    with lab.app(mazes.to_link(open_grid(31))) as app:
        model = _C.program_for("shortest", "model")
        small, _ = _seconds_to_the_board(app, model)
        again = app.page.evaluate(RUN)[1]
        report("a search in C, 31²", f"{small:.2f} s; {again:.2f} s with nothing to compile", True)
        began = perf_counter()
        app["#check"].click()
        app["#verdict[data-passed=true]"].wait_for()
        seconds = perf_counter() - began
        report("a right shortest in C passes", f"{seconds:.2f} s", seconds <= 3)

        vast = model.replace("dist[MAX_SIDE][MAX_SIDE]", "dist[1000][1000]").replace(
            "y < H; y++) {\n        for (int x = 0; x < W;",
            "y < 1000; y++) {\nfor (int x = 0; x < 1000;",
        )
        ratio = _seconds_to_the_board(app, vast)[0] / small
        report("the same, filling a million cells", f"{ratio:.2f} × the time", ratio <= 2)

        in_cpp = "#include <bits/stdc++.h>\n" + _CPP.program_for("shortest", "model")
        seconds, first = _seconds_to_the_board(app, in_cpp)
        app.expect_answer("60")
        report(
            "a search in C++, 31²", f"{seconds:.2f} s; the first time, {first:.1f} s", seconds <= 6
        )
