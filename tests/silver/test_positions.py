from urllib.parse import quote

import pytest

from ashiato import InputError
from ashiato.silver import Board, parse_board

RANKS = "4k4/9/2p1+P4/9/9/9/9/2G1S3+S/4K4"
EXPECTED = Board(9, 9, (4, 7), (4, 0), frozenset({(4, 2), (2, 7), (8, 7), (4, 8)}))
BOD = """\
後手の持駒：飛　歩二
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・v歩 ・ と ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ 竜 ・ 銀 ・ ・ ・ 全|八
| ・ ・ ・ ・ 王 ・ ・ ・ ・|九
+---------------------------+
先手の持駒：銀
"""
OPENING = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"


@pytest.mark.parametrize(
    "source",
    [
        RANKS,
        f"{RANKS} b -",
        f"sfen {RANKS} w S2p 12",
        f"Problem 3\nposition sfen {RANKS} b - 1 moves 5h5g\n",
        f"https://lishogi.org/editor/{RANKS}_b_-_1",
        f"https://lishogi.org/analysis/standard/{quote(RANKS)}_b_-_1?color=gote#3",
        BOD,
        BOD.replace("竜", "龍").replace("\n", "\r\n").encode("cp932"),
        BOD.replace(" ", "\u3000").encode("utf-8-sig"),
    ],
    ids=range(9),
)
def test_every_form_of_one_position(source):
    assert parse_board(source) == EXPECTED


def test_gotes_silver_sees_the_board_turned_round():
    assert parse_board("s1k/1p1/K2 b - 1") == Board(
        3, 3, (2, 2), (2, 0), frozenset({(0, 2), (1, 1)})
    )


def test_with_two_silvers_it_asks_which():
    with pytest.raises(InputError, match="7a, 3a, 7i, 3i"):
        parse_board(OPENING)
    for name in ("3i", "39", "３九"):
        assert parse_board(OPENING, walker=name).walker == (6, 8)
    assert parse_board(OPENING, walker="3a") == parse_board(OPENING, walker="7i")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("sfen 4k4/9/4X4/S8 b - 1", "column 13: “X”"),
        ("4k4/8/9/S8 b - 1", "column 5: rank 2 has 8 squares"),
        ("4k4/9/9 b S 1", "no silver"),
        ("k3k/5/S4 b - 1", "two kings"),
        ("99999999/9/S8 b - 1", "32 × 32"),
        (BOD.replace("と", "猫"), "Line 6, column 11: “猫”"),
        (BOD.replace("|四\n", "\n"), "has 8"),
    ],
    ids=range(7),
)
def test_errors(source, words):
    with pytest.raises(InputError, match=words):
        parse_board(source)
