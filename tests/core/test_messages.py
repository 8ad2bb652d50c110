import re
from string import Formatter

import pytest

from ashiato.core.messages import LANGUAGES, Message, catalogue
from support.samples import ROOT


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_have_the_same_messages_with_the_same_values():
    english, japanese = (catalogue(language) for language in LANGUAGES)
    assert english.keys() == japanese.keys()
    for code in english:
        assert fields(english[code]) == fields(japanese[code]), code
        assert english[code].count("\n") == japanese[code].count("\n"), code


@pytest.mark.parametrize(
    ("files", "pattern", "prefix"),
    [
        ("py/**/*.py", r'(?:Ashiato|Input|Limit|Link|Budget)Error\(\s*"(\w+)"', "error."),
        ("py/**/*.py", r'Message\(\s*"([\w.-]+)"', ""),
        ("static/**/*.js", r'\btext\("([\w.-]+)"', ""),
        ("static/**/*.html", r'data-(?:text|label|tip)="([\w.-]+)"', ""),
        ("index.html", r'data-(?:text|label|tip)="([\w.-]+)"', ""),
    ],
)
def test_every_code_in_the_source_is_in_the_catalogue(files, pattern, prefix):
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob(files))
    used = {prefix + code for source in sources for code in re.findall(pattern, source)}
    assert used
    assert used - catalogue("en").keys() == set()


def test_plurals_and_emphasis():
    assert Message("maze.answer.best_moves", moves=1).text("en").endswith("1 move.")
    assert Message("maze.answer.best_moves", moves=1200).parts("en")[1:] == ["1,200", " moves."]


def test_markup_and_braces_in_a_value_stay_text():
    assert Message("opened.example", title="<b>{x}").parts("en") == ["Opened the example “<b>{x}”."]
