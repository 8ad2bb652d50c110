import pytest
from playwright.sync_api import expect

from ashiato.maze import to_link
from ashiato.maze.model import open_maze
from support.browser import START_TIMEOUT
from support.hosting import add_probe, in_worker

LONG_COUNT = to_link(open_maze(16, 16))
GREEDY_JOB = """
def greedy():
    yield None
    yield [bytes(2**31 - 99) for _ in range(3)]

session.workspace.run_errand("count", greedy())
"""


@pytest.mark.parametrize(
    ("pattern", "response", "detail"),
    [
        ("**/pyodide.asm.wasm", {"status": 404}, "pyodide.asm.wasm: HTTP 404"),
        pytest.param("**/pyscript/core.js", {"status": 404}, "core.js", marks=pytest.mark.slow),
        ("**/app.pack", {"body": "<p>Blocked by your school"}, "app.pack"),
    ],
)
def test_a_broken_runtime_gets_a_message_and_a_way_forward(
    new_app, site, pattern, response, detail
):
    app = new_app()
    app.page.context.route(pattern, lambda route: route.fulfill(**response))
    app.page.goto(site)
    expect(app["#failure"]).to_contain_text("Python could not start", timeout=60_000)
    expect(app["#failure-details"]).to_contain_text(detail)
    expect(app["#loading"]).to_be_hidden()

    app.page.context.unroute(pattern)
    with app.page.expect_navigation():
        app.button("Reload the page").click()
    app.errors.clear()  # Only now, since the broken worker goes on complaining while it lives.
    expect(app["#loading"]).to_be_visible()


def test_a_worker_ended_in_the_middle_of_a_solve_is_restarted_with_the_puzzle(new_app, site):
    app = new_app()
    app.page.clock.install()
    app.visit(site + LONG_COUNT)
    app.drag((1, 0), (1, 14))
    app.drag((3, 15), (3, 14))
    app.expect_answer("34 moves")
    drawn = app.saved_text()
    expect(app["#work"]).to_be_visible()
    app.page.evaluate("document.querySelector('script[type=py]').xworker.terminate()")
    app.page.clock.run_for(7000)  # Most of the silence that the page allows.

    expect(app["#notice"]).to_contain_text("restarted", timeout=START_TIMEOUT)
    app.wait_until_ready().expect_answer("34 moves")
    assert app.saved_text() == drawn
    app.button("Undo").click()
    app.expect_answer("30 moves")
    assert "stopped answering" in app.errors.pop()


@pytest.mark.slow
def test_after_running_out_of_memory_the_work_waits_to_be_asked_for(new_app, site):
    app = add_probe(new_app()).visit(site + LONG_COUNT)
    in_worker(app, GREEDY_JOB)

    expect(app["#notice"]).to_contain_text("out of memory", timeout=START_TIMEOUT)
    app.wait_until_ready()
    expect(app["#work"]).to_be_hidden()
    app["#go-on"].click()
    app.expect_answer("30 moves")
    assert "MemoryError" in app.errors.pop()
