from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.core.links import Link, format_link
from ashiato.silver import format_board, from_link, parse_board, to_link
from support.samples import sample
from support.shogi import boards

TEXT = sample("silver.txt")


@given(boards(max_side=32, max_moves=1000))
def test_text_and_links_read_back_the_same(board):
    assert parse_board(format_board(board)) == board == from_link(to_link(board))


@pytest.mark.parametrize(
    "source",
    [
        ("銀将ご乱心\r\n" + TEXT.translate(str.maketrans(".SKF", "・銀玉Ｆ"))).encode("cp932"),
        "\n".join(" ".join(row) for row in TEXT.lower().splitlines()).encode("utf-16"),
        f"\n\n{TEXT}\nmoves 20\n",
        "\n".join(f"\t{row}" for row in [*TEXT.splitlines(), ""]),
    ],
)
def test_as_people_save_it(source):
    assert parse_board(source) == parse_board(TEXT)


@given(
    boards(), st.sampled_from(",;\t"), st.sampled_from(["{}", '"{}"']), st.sampled_from(["", "."])
)
def test_cells_from_a_spreadsheet(board, separator, cell, empty):
    assume(board.width > 1)
    lines = format_board(board).splitlines()
    rows = [
        [cell.format(each.replace(".", empty)) for each in row] for row in lines[: board.height]
    ]
    text = "\r\n".join([*map(separator.join, rows), *lines[board.height :]])
    assert parse_board(text) == board


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (".K./...", "no walker"),
        ("K.K/.S.", "Line 1, column 3: this is a second king"),
        ("S../. . S", "Line 2, column 5: this is a second walker"),
        ("S../.金.", "Line 2, column 2: “金”"),
        ("S../../...", "Line 2, column 3: this row has 2"),
        (",,K/S,金,", "Line 2, column 3: “金”"),
        ("S,,/,,/金将,,K", "Line 3, column 1: “金”"),
        ("\t\tK/S", "this row has"),
        ("S./moves 1001", "limit is 1000"),
        ("S./piece rook", "“rook” is not a piece"),
        ("S./piece 0,3", "at most 2 squares"),
        ("S" + "." * 32, "32 × 32"),
    ],
)
def test_errors_name_the_cause(rows, words):
    with pytest.raises(InputError, match=words):
        parse_board(rows.replace("/", "\n"))


@given(st.text('.SKF銀 \nx,\t"', max_size=30), st.binary(min_size=1, max_size=16))
def test_arbitrary_input_raises_only_our_own_errors(text, payload):
    with suppress(InputError):
        assert parse_board(text).width > 0
    with suppress(InputError):
        assert from_link(format_link(Link("silver", b"\3\3" + payload, {}))).width == 3
