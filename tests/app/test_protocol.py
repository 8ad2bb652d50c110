"""The calls that stand in HTML, where tsc cannot see them."""

import re
from importlib import import_module
from inspect import signature
from pkgutil import walk_packages

import pytest

from ashiato import app
from ashiato.app.protocol.calls import CALLBACKS
from ashiato.app.registry import parts_of
from ashiato.kinds import KINDS, spec_of
from support.page import Page
from support.samples import ROOT

for module in walk_packages(app.__path__, "ashiato.app."):
    import_module(module.name)

FILES = [ROOT / "index.html", *sorted(ROOT.glob("static/**/*.html"))]
HTML = "".join(path.read_text("utf-8") for path in FILES)
CALLS = dict.fromkeys(re.findall(r'data-call="(\w+)"', HTML), "")
CALLS |= re.findall(r'data-submit="(\w+)"(.*?)</form>', HTML, re.S)


@pytest.mark.parametrize("name", CALLS)
def test_a_control_gives_just_what_its_callback_takes(name):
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


@pytest.mark.parametrize("kind", KINDS)
def test_each_activity_is_listed_under_its_own_verb_and_name(kind):
    activities = parts_of(kind).activities
    listed = [(verb, name) for verb, names in spec_of(kind).activities.items() for name in names]
    assert listed == [(activity.verb, activity.name) for activity in activities.values()]
