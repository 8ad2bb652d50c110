import doctest
import re

import pytest

import ashiato
import ashiato.maze
import ashiato.silver
import ashiato.tiles
from support.page import Page
from support.samples import ROOT

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
REFERENCE = ROOT / "docs" / "reference.md"


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("module", [ashiato, ashiato.maze, ashiato.silver, ashiato.tiles])
def test_every_public_name_is_documented(module):
    words = set(re.findall(r"\w+", REFERENCE.read_text(encoding="utf-8")))
    assert set(module.__all__) <= words


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


FORMAT_EXAMPLES = re.findall(
    r"```text\n(.*?)```", (ROOT / "docs" / "formats.md").read_text(encoding="utf-8"), re.S
)


@pytest.mark.parametrize("text", [text for text in FORMAT_EXAMPLES if "KIND" not in text])
def test_each_example_of_a_format_opens(text):
    page = Page()
    assert page.do("open_source", source=text), page.notice
