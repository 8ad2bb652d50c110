"""The calls that stand in HTML, where tsc cannot see them."""

import re
from importlib import import_module
from inspect import signature

import pytest

from ashiato.app.protocol.calls import CALLBACKS
from ashiato.app.registry import KINDS, parts_of
from support.page import Page
from support.samples import ROOT

FILES = [ROOT / "index.html", *sorted(ROOT.glob("static/**/*.html"))]
HTML = "".join(path.read_text("utf-8") for path in FILES)
CALLS = dict.fromkeys(re.findall(r'data-call="(\w+)"', HTML), "")
CALLS |= re.findall(r'data-submit="(\w+)"(.*?)</form>', HTML, re.S)


@pytest.mark.parametrize("name", CALLS)
def test_a_control_gives_just_what_its_callback_takes(name):
    import_module("ashiato.app.courses.courses")
    for kind in KINDS:
        parts_of(kind)
    given = {"self", *re.findall(r' name="(\w+)"', CALLS[name])}
    for method in CALLBACKS[name]:
        assert given == set(signature(method).parameters)


def test_a_call_for_a_puzzle_or_an_activity_that_has_gone_does_nothing():
    page = Page()
    page.do("show_puzzle", kind="silver")
    before = page["link"]
    page.session.call("maze", "clear", {})
    page.do("give_hint")
    assert (page["link"], page["notice"]) == (before, None)
