from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.silver import odds, parse_board
from ashiato.silver.formats import claim, read_board
from support.samples import sample

SENTE = "ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
OPENING = parse_board(f"lnsgkgsnl/1r5b1/{SENTE} b - 1", walker="7i")
CSA_OPENING = """\
P1-KY-KE-GI-KI-OU-KI-GI-KE-KY
P2 * -HI *  *  *  *  * -KA *
P3-FU-FU-FU-FU-FU-FU-FU-FU-FU
P4 *  *  *  *  *  *  *  *  *
P5 *  *  *  *  *  *  *  *  *
P6 *  *  *  *  *  *  *  *  *
P7+FU+FU+FU+FU+FU+FU+FU+FU+FU
P8 * +KA *  *  *  *  * +HI *
P9+KY+KE+GI+KI+OU+KI+GI+KE+KY
"""
CSA = sample("inputs/15c_position.csa")
GAMES = [
    sample("inputs/15a_game_without_diagram.kif"),
    "先手：青\n後手：赤\n手数----指手--\n1 ７六歩(77) (0:01/00:00:01)\n",
    "1 ７六歩(77)\n2 ３四歩(33)",
    "手合割：平手　　\n\n▲７六歩    △３四歩    ▲２二角成  △同　銀\n",
    "☗７六歩 ☖３四歩",
    "手合割：平手\n*compare sfen 4k4/9/S8 b - 1\n1 ７六歩(77)",
    "position startpos moves 7g7f 3c3d",
    "startpos moves 7g7f",
    f"'a comment, P+55GI\nV2.2\nN+a,PI\n$EVENT:a/b/c b\n{CSA_OPENING}+\n+7776FU\nT3\n%TORYO\n",
    "PI,+,+7776FU,T1",
    "V2\n+\n+7776FU",
]


def notes_on(text, walker=""):
    return " ".join(note.text("en") for note in read_board(text, walker).notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize("text", GAMES, ids=range(len(GAMES)))
def test_a_game_gives_its_opening_position(text, encoding):
    if encoding == "cp932":
        text = text.replace("☗", "▲").replace("☖", "△")
    assert parse_board(text.replace("\n", "\r\n").encode(encoding)) == OPENING
    assert "not played" in notes_on(text)


@pytest.mark.parametrize("text", [sample("inputs/15b_startpos.txt"), "startpos", "PI\n+", "PI"])
def test_an_opening_names_the_silver_taken_and_offers_the_others(text):
    reading = read_board(text)
    assert reading.puzzle == OPENING
    assert [choice.answers["walker"] for choice in reading.choices] == ["7a", "3a", "7i", "3i"]
    assert "7a, 3a, 7i, 3i" in notes_on(text)
    assert "not played" not in notes_on(text)
    assert parse_board(text, walker="3i").walker == (6, 8)


@pytest.mark.parametrize(
    ("name", "removed", "ranks"),
    [
        ("香落ち", "11KY", "lnsgkgsn1/1r5b1"),
        ("右香落ち", "91KY", "1nsgkgsnl/1r5b1"),
        ("角落", "22KA", "lnsgkgsnl/1r7"),
        ("飛車落ち", "82HI", "lnsgkgsnl/7b1"),
        ("飛車香落ち", "82HI11KY", "lnsgkgsn1/7b1"),
        ("２枚落ち", "82HI22KA", "lnsgkgsnl/9"),
        ("三枚落ち", "82HI22KA11KY", "lnsgkgsn1/9"),
        ("四枚落ち", "82HI22KA11KY91KY", "1nsgkgsn1/9"),
        ("五枚落ち", "82HI22KA11KY91KY81KE", "2sgkgsn1/9"),
        ("左五枚落ち", "82HI22KA11KY91KY21KE", "1nsgkgs2/9"),
        ("六枚落ち", "82HI22KA11KY91KY21KE81KE", "2sgkgs2/9"),
        ("左七枚落ち", "82HI22KA11KY91KY21KE81KE31GI", "2sgkg3/9"),
        ("右七枚落ち", "82HI22KA11KY91KY21KE81KE71GI", "3gkgs2/9"),
        ("八枚落ち", "82HI22KA11KY91KY21KE81KE31GI71GI", "3gkg3/9"),
        ("10枚落ち", "82HI22KA11KY91KY21KE81KE31GI71GI41KI61KI", "4k4/9"),
    ],
)
def test_the_giver_of_a_handicap_moves_first(name, removed, ranks):
    walker = "7a" if "71GI" not in removed else "3a" if "31GI" not in removed else "7i"
    expected = parse_board(f"{ranks}/{SENTE} w - 1", walker=walker)
    assert parse_board(f"手合割：{name}\n") == parse_board(f"PI{removed}\n-\n") == expected


@pytest.mark.parametrize(
    "text",
    [CSA, CSA.replace(" \n", "\n"), " ".join(CSA.split("  ")), "P-51OU\nP+53GI00FU\nP-00AL\n+"],
    ids=range(4),
)
def test_a_position_in_csa(text):
    assert odds(parse_board(f"{text}\nmoves 2")).success == Fraction(3, 25)


def test_csa_says_whose_silver_walks():
    pieces = "P+59OU58GI57NG\nP-51OU12GI\n"
    assert parse_board(f"{pieces}+").friends == {(4, 8), (4, 6)}
    assert parse_board(f"{pieces}-").walker == (0, 7)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("▲７六歩", "even game"),
        (f"{CSA}/\nPI\n+", "Only the first"),
        (CSA * 2, "Only the first"),
        ("k2/3/S2 b - 1\nk2/3/2S b - 1", "Only the first"),
        ("startpos moves 7g7f\nstartpos moves 2g2f", "Only the first"),
    ],
    ids=range(5),
)
def test_what_is_assumed_or_left_out_is_said(text, words):
    assert words in notes_on(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("手合割：その他\n1 ７六歩(77)", "Line 1: .*“その他”"),
        ("| ・v玉 銀|\n手数----指手--", "Line 1: this diagram"),
        (CSA.replace("+GI", "+GX"), "Line 3, column 15: “\\+GX”"),
        (CSA.replace("P4 * ", "P4"), "rank 4 has 8"),
        (CSA.replace("P4", "'P4"), "no row P4"),
        ("PI82KA\n-", "column 3: .*“82KA”"),
        ("P+55GI55FU", "column 7: .*“55FU”"),
        ("P+55GI5XFU", "“5XFU”"),
        ("P+55GI44GI\n+", "several silvers"),
    ],
    ids=range(9),
)
def test_errors_name_the_cause(text, words):
    with pytest.raises(InputError, match=words):
        parse_board(text)


@given(st.sampled_from([*GAMES, CSA]), st.integers(0, 99), st.text("PI+-*019GI ,/|\n:", max_size=4))
def test_a_damaged_game_raises_only_our_own_errors(text, place, damage):
    damaged = text[:place] + damage + text[place + 1 :]
    claim(damaged)
    with suppress(InputError):
        assert parse_board(damaged).width > 0
