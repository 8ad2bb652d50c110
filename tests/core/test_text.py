import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ashiato import InputError
from ashiato.core.files.text import decode, read_lines
from ashiato.core.limits import MAX_LINES

ALPHABETS = ["■□ＳＧ\n", "■ SG.\n", "・銀王F\n", "アイウタマノ*/", "迷路＃．\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@given(text=st.sampled_from(ALPHABETS).flatmap(lambda alphabet: st.text(alphabet, min_size=3)))
@example(text="Ｓ■Ｇ\n□□□")
@example(text="迷路\n*ア*")
def test_even_a_tiny_board_is_decoded_right(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize(
    "text",
    [
        "■■■■\n■□□■\n■■■■",
        "迷路\nS□■\n■□G",
        "アイウ/ノタマ/タソ*",
        "ｱｲ\nｳ*",
        "・王\n銀・",
        "手合割：平手",
    ],
)
def test_the_japanese_encodings_are_told_apart(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\x81\x00\x81\x00")


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_a_file_may_have_as_many_lines_as_the_limit(end):
    text = "\n".join("." * MAX_LINES)
    assert read_lines(text + end)[MAX_LINES - 1].text == "."
    with pytest.raises(InputError, match="more than"):
        read_lines(f"{text}\n.{end}")


def test_half_width_kana_in_shift_jis():
    assert decode("ｶﾞ ｷﾞ\nｸﾞ *".encode("cp932")) == "ｶﾞ ｷﾞ\nｸﾞ *"
