"""Drives the real page with real pointer and key input."""

import json
import shutil

from playwright.sync_api import expect

START_TIMEOUT = 90_000
expect.set_options(timeout=20_000)

BYTES_BEFORE_THE_BOARD = """() => {
    const [drawn] = performance.getEntriesByName("first sight");
    const begun = performance.getEntries().filter(({ startTime }) => startTime < drawn.startTime);
    return begun.reduce((sum, each) => sum + (each.decodedBodySize ?? 0), 0);
}"""
"""Uncompressed, and counting the whole of whatever had been asked for."""

_WHOLE_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# The headless shell comes first: the whole browser spends seconds on its own bars in each window.
_CHROMIUMS = ("chromium-headless-shell", *_WHOLE_CHROMIUMS)


def launch(playwright, *flags):
    """A Chromium on PATH, or else the one that ``make test`` had Playwright install."""
    found = filter(None, map(shutil.which, _CHROMIUMS))
    return playwright.chromium.launch(executable_path=next(found, None), args=flags)


def launch_with_site_data_blocked(chromium, profile, **options):
    """A context with "Don't allow sites to save data" set. The headless shell has no settings."""
    preferences = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Default").mkdir(parents=True)
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
    found = filter(None, map(shutil.which, _WHOLE_CHROMIUMS))
    return chromium.launch_persistent_context(
        profile, channel="chromium", executable_path=next(found, None), **options
    )


class App:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.requests = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._log)
        page.context.on("request", lambda request: self.requests.append(request.url))

    def _log(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def visit(self, url):
        self.page.goto(url)
        return self.wait_until_ready()

    def reload(self):
        self.page.reload()
        return self.wait_until_ready()

    def leave_broken(self):
        """A worker that could not start goes on logging errors for as long as its page is open."""
        self.page.close()
        self.errors.clear()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=START_TIMEOUT)
        return self

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def go(self, kind=None, verb=None, activity=None):
        if kind:
            self[f".tab[data-kind={kind}]"].click()
            expect(self["body"]).to_have_attribute("data-kind", kind)
        if verb:
            self[f"[name=verb][value={verb}]"].click()
            expect(self["body"]).to_have_attribute("data-verb", verb)
        if activity:
            self["#activity"].select_option(activity)
            expect(self["body"]).to_have_attribute("data-activity", activity)

    def open_dialog(self, name):
        """From the header or, on a phone, from the menu."""
        if not self[f".actions #{name}"].is_visible():
            self["#menu"].click()
        self[f":is(.actions, dialog[open]) [data-opens={name}-dialog]:visible"].click()

    def from_menu(self, name):
        self["#menu"].click()
        self[f"#{name}"].click()

    def open_link(self, link):
        """In the running page."""
        self.page.evaluate("link => { location.hash = link }", link)
        self.page.wait_for_timeout(50)
        self.settle()
        return self

    def grid(self):
        """The grid's left, top and cell size, in pixels from the corner of the canvas."""
        return [float(number) for number in self["#board"].get_attribute("data-grid").split()]

    def pixel_at(self, x, y):
        """Where the middle of a cell is on the screen. Fractions reach the lines between cells."""
        self["#board"].scroll_into_view_if_needed()
        box = self["#board"].bounding_box()
        left, top, cell = self.grid()
        return box["x"] + left + (x + 0.5) * cell, box["y"] + top + (y + 0.5) * cell

    def click_cell(self, x, y, **options):
        self.page.mouse.click(*self.pixel_at(x, y), **options)

    def drag(self, *cells):
        """One pointer event for each cell given, however far apart: as fast as a drag can be."""
        first, *others = [self.pixel_at(*cell) for cell in cells]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in others:
            self.page.mouse.move(*pixel)
        self.page.mouse.up()

    def touch(self, *moments):
        """Each moment lists the cell under each finger."""
        session = self.page.context.new_cdp_session(self.page)
        pixels = [[self.pixel_at(*cell) for cell in fingers] for fingers in moments]
        down = 0
        for fingers in pixels:
            points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
            kind = "touchStart" if len(points) > down else "touchMove"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(points)
        if len(moments) > 1:
            # Rest before lifting. After a flick, Chromium takes the next tap for a brake.
            self.page.wait_for_timeout(200)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def open_text(self, text):
        self.open_dialog("open")
        self["#open-text"].fill(text)
        self["#open-form [type=submit]"].click()
        expect(self["#open-dialog"]).to_be_hidden()
        self["#notice-close"].click()

    def close_welcome(self):
        if self["#welcome"].is_visible():
            self["#welcome-close"].click()
            expect(self["#welcome"]).to_be_hidden()

    def open_example(self, title):
        self.open_dialog("library")
        self["[name=library][value=examples]"].check()
        self[".example"].filter(has_text=title).first.click()
        expect(self["#notice"]).to_contain_text(title)
        self["#notice-close"].click()

    def download(self, locator):
        with self.page.expect_download() as download:
            locator.click()
        return download.value.path().read_text(encoding="utf-8")

    def saved_text(self):
        self.open_dialog("save")
        return self.download(self["#save-text"])

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def picture(self):
        """The canvas once it has caught up, with the mouse out of the way."""
        self.page.mouse.move(0, 0)
        return self.page.evaluate(
            """async () => {
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                return document.getElementById("board").toDataURL();
            }"""
        )

    def settle(self):
        """Wait until Python has answered every call and has no work left."""
        self.page.evaluate(
            """async () => {
                const main = document.querySelector("script[src$='main.js']").src;
                const { call } = await import(new URL("python/bridge.js", main));
                const { state } = await import(new URL("state.js", main));
                do {
                    await call("ping", {});
                    await new Promise(requestAnimationFrame);
                } while (state.work);
            }"""
        )

    def wait_for_pictures(self, selector):
        self[f"{selector} img"].first.wait_for()
        are_in = "all => [...document.querySelectorAll(all)].every((each) => each.naturalWidth)"
        self.page.wait_for_function(are_in, arg=f"{selector} img", polling=100)

    def expect_answer(self, text):
        expect(self["#answer"]).to_contain_text(text)

    def overflow(self):
        return self.page.evaluate(
            """() => {
                const { scrollWidth, clientWidth, scrollHeight, clientHeight } =
                    document.documentElement;
                const side = document.querySelector(".side");
                return {
                    sideways: scrollWidth > clientWidth,
                    down: scrollHeight > clientHeight || side.scrollHeight > side.clientHeight,
                };
            }"""
        )

    def out_of_sight(self):
        """Of the board, the tools, the answer and the player, those that need scrolling to."""
        return self["#board, .tool, #answer, #transport, #verbs"].evaluate_all(
            """parts => parts
                .filter((part) => part.getBoundingClientRect().bottom > innerHeight)
                .map((part) => part.outerHTML.slice(0, 120))"""
        )

    def clipped(self):
        """The controls and answers on show that stick out sideways, or that their text outgrows."""
        return self["button, select, input, .segments label, .answer, .card, dialog"].evaluate_all(
            """parts => parts
                .filter((part) => {
                    const { left, right } = part.getBoundingClientRect();
                    const isOutgrown = !part.matches("input, select")
                        && part.scrollWidth > part.clientWidth + 2;
                    return part.checkVisibility() && (left < 0 || right > innerWidth || isOutgrown);
                })
                .map((part) => part.outerHTML.slice(0, 120))"""
        )

    def small_targets(self):
        """The controls on show that are too small for a finger."""
        return self["button, select, summary, input:not([type=checkbox])"].evaluate_all(
            """controls => controls
                .filter((control) => {
                    const { width, height } = control.getBoundingClientRect();
                    return control.checkVisibility() && Math.min(width, height) < 44;
                })
                .map((control) => control.outerHTML)"""
        )
