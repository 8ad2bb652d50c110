import re
from string import Formatter

import pytest

from ashiato.app.registry import parts_of
from ashiato.core.messages import LANGUAGES, Message, catalogue
from ashiato.core.spec import VERBS
from ashiato.kinds import KINDS, spec_of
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


BUILT_CODES = r"""(?:Message\(\s*f"|\btext\(`|(?:code|key) = (?:f"|`))([\w.${}\[\]'-]+)["`]"""


def test_each_code_that_is_built_from_parts_fits_some_in_the_catalogue():
    sources = [*ROOT.glob("py/**/*.py"), *ROOT.glob("static/**/*.js")]
    built = {code for path in sources for code in re.findall(BUILT_CODES, path.read_text("utf-8"))}
    assert len(built) > 40
    for code in built:
        pattern = ".+".join(map(re.escape, re.split(r"\$?\{.*?\}", code)))
        assert any(re.fullmatch(pattern, known) for known in catalogue("en")), code


def test_each_name_that_the_page_words_by_itself_is_in_the_catalogue():
    """Python fails on a missing code in any test that reaches it. JavaScript shows the code."""
    python = "".join(path.read_text("utf-8") for path in ROOT.glob("py/ashiato/app/**/*.py"))
    codes = {f"work.{name}" for name in re.findall(r'(?:Task|run_errand)\("(\w+)"', python)}
    for line in re.findall(
        r"(?:\blegend\b[\w, .:\[\]+]*=(?! ?\w+\.\w)|legend\.append|goal_side =)(.*)", python
    ):
        codes |= {f"legend.{name}" for name in re.findall(r'"([\w-]+)"', line)}
    codes |= {f"verb.{verb}{part}" for verb in VERBS for part in ("", ".tip")}
    for kind in KINDS:
        parts = ("name", "board", "keys", "keys.list", "format_hint", "resize_hint")
        codes |= {f"{kind}.{part}" for part in parts}
        codes |= {f"{kind}.activity.{name}" for name in parts_of(kind).activities}
        examples = spec_of(kind).examples
        codes |= {f"{kind}.example.{name}{part}" for name in examples for part in ("", ".about")}
    assert len(codes) > 120
    assert codes - catalogue("en").keys() == set()


def test_plurals_and_emphasis():
    assert Message("maze.answer.best_moves", moves=1).text("en").endswith("1 move.")
    assert Message("maze.answer.best_moves", moves=1200).parts("en")[1:] == ["1,200", " moves."]


def test_markup_and_braces_in_a_value_stay_text():
    assert Message("opened.example", title="<b>{x}").parts("en") == ["Opened the example “<b>{x}”."]
