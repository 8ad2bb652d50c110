import pytest
from hypothesis import given

from ashiato.core.files.reading import Claim
from ashiato.silver import format_board, parse_board, to_link
from ashiato.silver.formats import claim
from support.shogi import boards

SURE = [
    *(".K.\n.S.", "SF", "Title\nSK", "・王・\n・銀・", "..\n.銀", ",K,\n,,\nF,S,", "Day 1\n.F\nS."),
    *(".K.\n.x.\n.S.", "・王・\n歩歩歩\n金銀・", ".K.\n...", "S.\nmoves 3", "S.\n.?\npiece rook"),
    *("startpos", "手合割:平手", "▲7六歩", "PI\n+", "P+55GI", "k2/3/S2 b - 1", "k2/3/S2_b_-_1"),
    "https://lishogi.org/analysis/k2/3/S2_b_-_1#0",
]
NONE = [
    *("SFH\nHFG", "SFH/HFG", "SFFF\nFHFH\nFFFH\nHFFG", "SFFF/FHFH/FFFH/HFFG", "SFF\nHHG", "SF\nFG"),
    *("S,F,H\nH,F,G", "S..\n.#.\n..F", "S.K\n..G", "S.#\n..G\nmoves 3", "P1***\n*...*", "...", ""),
    *("SK\nF*", "SKF\nAB*", "王金\n銀*", "PI\nE*", "abc/def/g_b", "1 2\n0 3\nmoves 1", "S.\n.S"),
    "https://example.org/ashiato/#1.maze.AA_b_AA.012345",
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, Claim.SURE) for text in SURE),
        *((text, Claim.POSSIBLE) for text in ("S", "...\n.S.", "Empty\n. .\nS .")),
        *((text, Claim.NONE) for text in NONE),
    ],
)
def test_claims(text, expected):
    assert claim(text) == expected


@given(boards())
def test_what_is_saved_is_surely_a_board_and_its_link_is_not(board):
    assert claim(format_board(board)) == Claim.SURE
    assert claim(f"https://example.org/ashiato/{to_link(board)}") == Claim.NONE


def test_the_usual_moves_are_written_only_where_the_board_could_be_a_maze():
    assert format_board(parse_board("S.")) == "S.\nmoves 20\n"
    assert format_board(parse_board("SK")) == "SK\n"


@pytest.mark.parametrize("title", ["▲７六歩", "手合割：平手"])
def test_a_title_does_not_make_a_board_a_game(title):
    assert parse_board(f"{title}\n.K.\n.S.") == parse_board(".K.\n.S.")
    assert parse_board(f"{title}\n1k1/1S1/3 b - 1").width == 3
