import sys
from itertools import count
from types import SimpleNamespace

import pytest

from ashiato import AshiatoError
from ashiato.app.maze import estimating, facts
from ashiato.maze import format_maze
from ashiato.maze.model import open_maze
from support.page import Page


@pytest.fixture(autouse=True)
def _every_step_takes_a_fiftieth_of_a_second(monkeypatch):
    ticks = count(step=0.02)
    for module in (facts, estimating):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks))


def estimating_page(side):
    """Cancelled at its first estimate."""
    page = Page()
    source = format_maze(open_maze(side, side))
    page.session.call(page.session.kind, "open_source", {"source": source})
    while page.session.workspace.activity.facts.said_of_count is None:
        page.session.work(0)
    page.do("cancel")
    return page


def test_an_estimate_stands_in_until_the_count_replaces_it(monkeypatch):
    monkeypatch.setattr(estimating, "_HEAD_START_SECONDS", 100)
    monkeypatch.setattr(estimating, "_CLOSE_ENOUGH", 1)
    page = estimating_page(12)
    assert "× 10²⁹ routes (an estimate: 95 % between" in page.said("Detail")
    assert page.do("copy_count") is None
    page.do("go_on")
    assert page.said("Detail").startswith("182,413,291,514,248,049,241,470,885,236 routes")


def test_past_the_budget_the_estimate_remains(monkeypatch):
    monkeypatch.setattr(facts, "PAGE_MEGABYTES", 1)
    page = estimating_page(13)
    page.do("go_on")
    assert "× 10³⁴ routes (an estimate" in page.said("Detail")
    assert page.said("Detail").endswith("Too open to count exactly.")
    assert page.do("copy_count") is None
    page.choose("heat")
    assert "out of reach" in page.block("Note")["text"]
    for activity in ("walk", "quiz"):
        page.choose(activity)
        assert "an estimate" not in str([page[name] for name in ("answer", "details", "panel")])


def test_with_no_estimate_either_it_says_so(monkeypatch):
    monkeypatch.setattr(facts, "PAGE_MEGABYTES", 1)
    monkeypatch.setattr(estimating, "_MEGABYTES", 1)
    page = Page()
    page.open(format_maze(open_maze(30, 30)))
    assert "too large to estimate" in page.said("Detail")


def test_the_count_goes_on_if_the_estimator_cannot_be_downloaded(monkeypatch):
    def find_spec(name, *_):
        if name == estimating.__name__:
            raise AshiatoError("not_loaded")

    monkeypatch.delitem(sys.modules, estimating.__name__)
    monkeypatch.setattr(sys, "meta_path", [SimpleNamespace(find_spec=find_spec), *sys.meta_path])
    monkeypatch.setattr(facts, "_SECONDS_BEFORE_ESTIMATING", 0)
    page = Page()
    page.open(format_maze(open_maze(5, 5)))
    assert page.said("Detail").startswith("8,512 routes")
    monkeypatch.setattr(facts, "PAGE_MEGABYTES", 1)
    page.open(format_maze(open_maze(30, 30)))
    assert "could not be loaded" in page.said("Detail")
