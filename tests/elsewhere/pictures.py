"""Takes the pictures in docs/ from the real page. Run it with ``make pictures``."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect, sync_playwright

from ashiato.core.links import format_link
from ashiato.courses.course import our_course
from ashiato.courses.course_links import course_link
from ashiato.programs.languages import language_named
from ashiato.site.build import build_site
from ashiato.site.clang import add_compiler
from support.browser import START_TIMEOUT, App, launch
from support.desk import Desk
from support.hosting import serving
from support.problems import BY_A_STACK, ENDS_ON_LINES
from support.students import Student

DOCS = Path(__file__).parents[2] / "docs"


def visit(browser: Browser, address: str, locale: str = "en-GB") -> App:
    context = browser.new_context(viewport={"width": 1280, "height": 720}, locale=locale)
    app: App = App(context.new_page()).visit(address)
    return app


def take(app: App, name: str) -> None:
    app.settle()
    app.page.screenshot(path=DOCS / name)


def debugging(app: App) -> None:
    app["#way-to-debug"].click()
    desk = Desk(app)
    app["#sample-input"].fill(ENDS_ON_LINES.input)
    app["#sample-output"].fill(ENDS_ON_LINES.output)
    app.settle()
    desk.write(BY_A_STACK)
    app["#check"].click()
    app["#step-through"].wait_for(timeout=START_TIMEOUT)
    take(app, "debugging.png")


def results(link: str) -> Iterator[str]:
    """Of three sample students, who each answer the course's questions in another way."""
    for number in range(3):
        student = Student(link=link)
        for index, step in enumerate(our_course("a-star-2").steps):
            if step.question:
                student.do("reply", index=(step.question.right + number * index) % 3)
            student.next()
        student.fill("student", f"No. {number + 1}")
        yield student.press("copy-result")


def marking(app: App, link: str, name: str) -> None:
    app.open_link(link)
    app.open_dialog("open")
    app["#open-text"].fill("\n".join(results(link)))
    app["#open-form [type=submit]"].click()
    expect(app[".gradebook tbody tr"]).to_have_count(3)
    take(app, name)


def c_exercise(app: App) -> None:
    for _ in range(4):
        app["#course-next"].click()
        app.settle()
    Desk(app).run("OK", language_named("c").program_for("maze1", "model"))
    take(app, "c-exercise.png")


def main() -> None:
    a_star, c_maze = (
        format_link(course_link(our_course(each))) for each in ("a-star-2", "c-maze-2")
    )
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        add_compiler(Path(folder))
        browser = launch(playwright)
        with serving(Path(folder)) as site:
            debugging(visit(browser, site))
            marking(visit(browser, site), a_star, "marking.png")
            marking(visit(browser, site, "ja-JP"), a_star, "marking.ja.png")
            c_exercise(visit(browser, site + c_maze))


if __name__ == "__main__":
    main()
