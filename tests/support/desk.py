"""Code's part of the real page."""

from playwright.sync_api import expect

from support.browser import START_TIMEOUT


class Desk:
    def __init__(self, app):
        self.app = app
        if app["body"].get_attribute("data-verb") != "code":
            app.go(verb="code")
        self.editor = app["#program .cm-content"]
        self.lit = app["#program .lit"]
        self.output = app["#output"]
        self.editor.wait_for()

    def text(self):
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def write(self, source):
        self.editor.click()
        self.app.keys("Control+a")
        self.app.page.keyboard.insert_text(source)

    def run(self, expected, source=None):
        if source is not None:
            self.write(source)
        self.app["#run"].click()
        expect(self.output).to_contain_text(expected, timeout=START_TIMEOUT)
        self.app.settle()
