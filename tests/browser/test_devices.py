"""The browsers, settings and hosts that schools have."""

import re

import pytest
from playwright.sync_api import expect

from support.hosting import add_probe, in_worker
from support.old_browsers import act_as_the_oldest_supported

IPAD_AS_A_MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
DARK_PAPER = "rgb(23, 24, 27)"
LIGHT_PAPER = "rgb(244, 239, 228)"
LIGHT_ACCENT_WASH = "rgb(248, 226, 214)"

# Runs in the worker ahead of Pyodide, and lists what each WebAssembly instance exports.
NOTE_EXPORTS = """
globalThis.exported = [];
const note = (module) => exported.push(...WebAssembly.Module.exports(module).map((e) => e.name));
const { Instance, instantiate } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => (note(module), new Instance(module, imports)),
});
WebAssembly.instantiate = (module, imports) => (note(module), instantiate(module, imports));
"""
# Safari's rule: a write must begin while the click is still being handled.
WRITE_ONLY_WITHIN_A_GESTURE = """
for (const name of ["write", "writeText"]) {
    const write = Clipboard.prototype[name];
    Clipboard.prototype[name] = function (content) {
        const isAllowed = window.event?.type === "click" || window.event?.type === "opening";
        return isAllowed ? write.call(this, content) : Promise.reject(new Error("Invalid input"));
    };
}
"""


def draw_and_undo(app):
    app.expect_answer("33 moves")
    app.drag((8, 6), (10, 6))
    app.expect_answer("no route")
    app.button("Undo").click()
    app.expect_answer("33 moves")


@pytest.mark.slow
def test_the_main_job_without_the_newer_features_from_a_host_that_mistypes_wasm(new_app, site):
    def mistype(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    app = act_as_the_oldest_supported(new_app(color_scheme="dark"))
    app.page.context.route("**/*.wasm", mistype)
    app.visit(site)
    expect(app["body"]).to_have_css("background-color", DARK_PAPER)
    dark = app.picture()
    app.from_menu("theme")
    expect(app["body"]).to_have_css("background-color", LIGHT_PAPER)
    assert app.picture() != dark
    draw_and_undo(app)

    expect(app["[data-kind=maze].tab"]).to_have_attribute("aria-current", "page")
    expect(app["[name=tool]:checked"]).to_have_css("background-color", LIGHT_ACCENT_WASH)
    expect(app["#cost"]).to_be_hidden()
    app["[name=tool][value=cost]"].check()
    expect(app["#cost"]).to_be_visible()

    app.button("Share").click()
    expect(app["#share-qr"]).to_be_visible()
    expect(app["#share-status"]).to_contain_text("Link copied")
    assert app.clipboard() == app["#share-link"].input_value()


def test_the_page_is_dark_before_its_scripts_run(new_app, site):
    app = act_as_the_oldest_supported(new_app(color_scheme="dark"))
    app.page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    app.page.goto(site)
    expect(app["body"]).to_have_css("background-color", DARK_PAPER)


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "FormData = class extends FormData { constructor(form) { super(form) } }",
        "CSS.supports = (_, value) => !value.includes('infinity')",
    ],
    ids=["no WebAssembly", "Safari 16.3 or Chrome 111", "Firefox 113"],
)
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_runtime(new_app, site, ageing):
    app = new_app()
    app.page.add_init_script(ageing)
    app.page.goto(site, wait_until="networkidle")
    expect(app["#too-old [lang=en]"]).to_contain_text(re.compile("too old.*Safari 16.4", re.S))
    expect(app["#too-old [lang=ja]"]).to_be_visible()
    expect(app[".workspace"]).to_be_hidden()
    assert [url for url in app.requests if "/runtime-" in url] == []


def test_a_browser_that_cannot_run_the_modules_is_told_too(new_app, site):
    app = new_app()
    app.page.add_init_script("delete window.WebAssembly")
    modules = re.compile(r"/(main|launch)\.js$")
    app.page.route(modules, lambda route: route.fulfill(content_type="text/javascript"))
    app.page.goto(site)
    expect(app["#too-old"]).to_be_visible()


def test_with_site_data_blocked_the_page_works_and_says_that_it_keeps_nothing(
    app_without_site_data,
):
    app = app_without_site_data
    assert app.page.evaluate("try { localStorage } catch ({ name }) { name }") == "SecurityError"
    expect(app["#storage-warning"]).to_contain_text("can’t keep anything")
    draw_and_undo(app)
    assert "work.maze" in app.download(app["#storage-warning [data-call=save_backup]"])


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("pyodide.asm.wasm", "text/html"), ("pyodide.asm.mjs", "application/octet-stream")],
)
def test_a_runtime_file_that_cannot_be_used_is_named_at_once(new_app, site, name, media_type):
    app = new_app()
    app.page.context.route(
        f"**/{name}", lambda route: route.fulfill(body="Blocked", content_type=media_type)
    )
    app.page.goto(site)
    expect(app["#failure-details"]).to_contain_text(name)
    app.leave_broken()


def exports_in_the_worker(app, site):
    """Visits the page, and gives the names that Pyodide's small WebAssembly modules export."""

    def add_notes(route):
        route.fulfill(body=NOTE_EXPORTS + route.fetch().text(), content_type="text/javascript")

    app.page.context.route("**/pyodide.mjs", add_notes)
    add_probe(app).visit(site)
    return set(in_worker(app, "import js; result = list(js.exported)"))


@pytest.mark.slow
def test_an_ipad_runs_python_without_garbage_collection_and_copies_within_the_click(new_app, site):
    # "f" is Emscripten's wrapper for a function of JavaScript. Should an upgrade bring any other
    # module, see whether it uses garbage collection.
    elsewhere = exports_in_the_worker(new_app(), site)
    assert elsewhere - {"f"} == {"trampoline_call", "Jsv_GetError_import", "JsvError_Check"}

    ipad = new_app(user_agent=IPAD_AS_A_MAC)
    ipad.page.add_init_script(WRITE_ONLY_WITHIN_A_GESTURE)
    assert exports_in_the_worker(ipad, site) - {"f"} == set()
    draw_and_undo(ipad)

    ipad["#copy-count"].click()
    expect(ipad["#notice"]).to_contain_text("Copied")
    assert ipad.clipboard().isdigit()
    ipad.button("Share").click()
    expect(ipad["#share-status"]).to_contain_text("Link copied")
    assert ipad.clipboard().startswith(site)
