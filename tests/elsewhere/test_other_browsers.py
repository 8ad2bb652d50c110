"""The main job in Firefox and WebKit, through Selenium. ``make browsers`` runs it."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from ashiato.site import build
from ashiato.site.clang import add_compiler
from support import walls
from support.coding import coding
from support.compiled import PROGRAMS
from support.hosting import serving
from support.pictures import png_of


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH: see docs/architecture.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 90, poll_frequency=0.1)

    def __getitem__(self, selector):
        return self.wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def visit(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self["html[data-ready]"]
        self.driver.execute_script(
            """window.errors = [];
            addEventListener("error", (event) => errors.push(event.message));
            addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
        )

    def errors(self):
        return self.driver.execute_script("return errors")

    def expect(self, selector, text):
        read = "return document.querySelector(arguments[0])?.textContent ?? ''"
        self.wait.until(lambda driver: text in driver.execute_script(read, selector), text)

    def drag(self, *cells):
        board = self["#board"]
        left, top, side = map(float, board.get_attribute("data-grid").split())
        left, top = left - board.rect["width"] / 2, top - board.rect["height"] / 2
        actions = ActionChains(self.driver, duration=20)
        for index, (x, y) in enumerate(cells):
            offset = round(left + (x + 0.5) * side), round(top + (y + 0.5) * side)
            actions.move_to_element_with_offset(board, *offset)
            if index == 0:
                actions.click_and_hold()
        actions.release().perform()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def colours(self):
        """How many the canvas shows."""
        return self.driver.execute_script(
            """const { width, height } = board;
            const { data } = board.getContext("2d").getImageData(0, 0, width, height);
            return new Set(new Uint32Array(data.buffer)).size;"""
        )


@pytest.fixture(params=[firefox, webkit])
def tab(request):
    with request.param() as driver:
        driver.set_window_size(1366, 900)
        yield Tab(driver)


def draw_watch_and_share(tab):
    tab.expect("#answer", "33 moves")
    assert tab.colours() > 10
    tab.drag((8, 6), (10, 6))
    tab.expect("#answer", "no route")
    tab["[data-call=undo]"].click()
    tab.drag((5, 3))
    tab.expect("#answer", "7 moves")

    Select(tab["#algorithm"]).select_by_value("astar")
    tab["#estimate"]  # It comes with A*, and moves the button.
    tab["#watch"].click()
    tab.expect(".sentence", "is a goal")
    tab.keys(",")
    tab.expect(".sentence", "Take")
    tab["#share"].click()
    tab["#share-qr:not([hidden])"]
    tab.expect("#share-status", "Link copied")
    return tab["#share-link"].get_attribute("value"), tab["#position"].text


def use_the_other_puzzles(tab, tmp_path):
    tab["[data-kind=silver].tab"].click()
    tab.expect("#answer", "0.2317%")
    tab["[data-kind=tiles].tab"].click()
    tab.expect("#answer", "18 moves")
    tab["body[data-kind=tiles]"]
    tab.drag((2, 1))
    tab.expect("#answer", "19 moves")

    (tmp_path / "maze.png").write_bytes(png_of("#.###/#...#/###.#", scale=4))
    tab.driver.execute_script("file.hidden = false")
    tab["#open"].click()
    tab["#file"].send_keys(str(tmp_path / "maze.png"))
    tab.expect("#answer", "4 moves")
    tab["#open-dialog:not([open])"]
    tab.keys("?")
    tab.expect("dialog[open]", "Add or remove a goal")
    tab.keys(Keys.ESCAPE)
    tab["#menu"].click()
    tab["#language"].click()
    tab.expect("#answer", "4 手")


def test_the_main_job_and_then_offline(tab, tmp_path):
    build.build_site(tmp_path / "host" / "class")
    with serving(tmp_path / "host") as url:
        tab.visit(f"{url}class/")
        link, position = draw_watch_and_share(tab)
        tab["html[data-offline-ready]"]
        assert tab.errors() == []

    tab.visit(link)
    tab.expect("#answer", "7 moves")
    tab.expect("#position", position)
    use_the_other_puzzles(tab, tmp_path)
    assert tab.errors() == []


def run_linked(tab, source, expected):
    sender = coding("S.G")
    sender.type(source)
    tab.driver.execute_script("location.hash = arguments[0]", sender["link"])
    tab.expect("#answer", "Press Run")
    tab["#run"].click()
    tab.expect("#output", expected)


def test_the_box_holds_and_then_works_offline(tab, tmp_path, monkeypatch):
    (tmp_path / "host").mkdir()
    with serving(tmp_path / "host") as url:
        files = build.page_files() | {walls.WORKER: walls.trying_worker(url).encode()}
        monkeypatch.setattr(build, "page_files", lambda: files)
        build.build_site(tmp_path / "host")
        tab.visit(url)
        tab["html[data-offline-ready]"]
        run_linked(tab, walls.PROGRAM, walls.WALLED_IN)
        run_linked(tab, "print('begun')\nsum(range(10**12))", "begun")
        tab["#stop"].click()
        tab.expect("#output", "You stopped it")

    tab.visit(url)
    run_linked(tab, "import os\nos._exit(1)", "status other than 0")
    run_linked(tab, "import statistics\nprint(input())", "1 3")
    tab.driver.execute_script("program.shadowRoot.querySelector('.cm-content').focus()")
    tab.keys("print(6 * 7)", Keys.ENTER)
    tab["#run"].click()
    tab.expect("#output", "42")
    assert tab.errors() == []


def test_c_and_cpp_run_and_then_work_offline(tab, tmp_path):
    build.build_site(tmp_path)
    add_compiler(tmp_path)
    in_c = (PROGRAMS / "searches" / "array_of_structs.c").read_text("utf-8")
    in_cpp = "#include <vector>\nint main() { std::vector<int> v(2); return v[2]; }"
    endless = (PROGRAMS / "stopped" / "recursion_without_footprints.c").read_text("utf-8")
    with serving(tmp_path) as url:
        tab.visit(url)
        tab["html[data-offline-ready]"]
        run_linked(tab, in_cpp, "An index is outside its array")

    tab.visit(url)
    run_linked(tab, in_c, "2")
    tab.expect(".drawn-list", "queue[head:tail]")
    tab["#check"].click()
    tab["#verdict[data-passed=true]"]
    run_linked(tab, endless, "The recursion never ends")
    assert tab.errors() == []
