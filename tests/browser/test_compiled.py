"""C and C++ in the real page."""

import pytest
from playwright.sync_api import expect

from support.browser import START_TIMEOUT
from support.compiled import PROGRAMS
from support.desk import Desk


def asked_for(app, part):
    return [url for url in app.requests if part in url]


def test_c_is_fetched_once_and_then_runs_steps_and_is_checked_offline(new_app, site):
    app = new_app(service_workers="allow").visit(site)
    desk = Desk(app)
    app["#code-language"].select_option("c")
    expect(desk.editor.locator(".tok-keyword").first).to_have_text("typedef")
    assert not asked_for(app, "/compiler-")
    desk.run("33")
    assert asked_for(app, "c.tar")
    assert not asked_for(app, "cpp.tar")

    app["html[data-offline-ready]"].wait_for(state="attached")
    app.page.context.set_offline(True)
    desk = Desk(app.reload())
    expect(app["#code-language"]).to_have_value("c")
    desk.run("33")
    expect(app[".drawn-list"]).to_contain_text("queue[head:tail]")
    app["#back"].click()
    expect(desk.lit).to_contain_text("printf")
    app["#check"].click()
    expect(app["#verdict"]).to_have_attribute("data-passed", "true", timeout=START_TIMEOUT)

    desk.run("never ends", "int go(int n) { return go(!n); }\nint main(void) { go(0); }")
    desk.run("A semicolon is missing", "int main(void) {\nreturn 0\n}")
    expect(app["#program .failed"]).to_have_text("return 0")


def test_a_site_without_the_compiler_says_so_and_python_goes_on(app):
    desk = Desk(app)
    app.page.route("**/compiler-*/**", lambda route: route.fulfill(body="<html>Blocked</html>"))
    desk.run("could not be fetched or started", "int main(void) {}")
    app.page.unroute("**/compiler-*/**")
    desk.run("42", "print(6 * 7)")


@pytest.mark.slow
def test_cpp_is_stopped_while_it_compiles_and_then_runs(new_app, site):
    app = new_app().visit(site)
    desk = Desk(app)
    desk.write((PROGRAMS / "searches" / "queue_of_pairs.cpp").read_text("utf-8"))
    app["#run"].click()
    expect(app["#answer"]).to_contain_text("Compiling", timeout=START_TIMEOUT)
    app["#stop"].click()
    expect(desk.output).to_contain_text("You stopped it")
    desk.run("33")
    expect(app[".drawn-list"]).to_contain_text("dist")
