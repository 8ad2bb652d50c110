import re
import struct
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato import InputError, LimitError, LinkError
from ashiato.core.links import Link, deflate, format_link
from ashiato.maze import from_link, generate, to_link
from ashiato.maze.links import pack
from support.mazes import mazes

LINK = to_link(generate(21, 21, "scatter", density=50))


@given(mazes(with_ends=False, max_side=12))
def test_a_link_holds_the_whole_maze_in_safe_characters(maze):
    link = to_link(maze)
    assert from_link(link) == maze
    assert re.fullmatch(r"#[\w.-]+[0-9a-f]", link, re.ASCII)


def test_21_by_21_takes_under_150_characters():
    assert len(LINK + ".a-bidirectional.s-123") < 150


@pytest.mark.parametrize("wrap", ["https://example.org/a/{}", " {}\n", "<{}>", "{}).", "{}。"])
def test_a_link_survives_a_sentence_around_it(wrap):
    assert from_link(wrap.format(LINK)) == from_link(LINK)


def test_every_cut_and_every_changed_character_is_noticed():
    for index in range(1, len(LINK)):
        changed = LINK[:index] + ("A" if LINK[index] != "A" else "B") + LINK[index + 1 :]
        for damaged in (LINK[:index], changed):
            with pytest.raises(LinkError):
                from_link(damaged)


def test_a_later_version_asks_for_an_update():
    with pytest.raises(LinkError, match="newer"):
        from_link("#2" + LINK[2:])


def forged(width, height, body):
    header = struct.pack(">HHB", width, height, 1) + bytes(6)
    return format_link(Link("maze", header + deflate(body), {}))


def test_an_oversized_maze_is_refused_by_its_header():
    with pytest.raises(LimitError, match="1024"):
        from_link(forged(60000, 60000, b""))


def test_a_link_that_inflates_past_its_size_is_refused():
    with pytest.raises(LinkError):
        from_link(forged(8, 8, bytes(10_000_000)))


@given(mazes(), st.integers(0), st.integers(0, 255))
def test_a_forged_payload_raises_only_our_own_errors(maze, place, value):
    payload = bytearray(pack(maze))
    payload[place % len(payload)] = value
    with suppress(InputError):
        opened = from_link(format_link(Link("maze", bytes(payload), {})))
        assert from_link(to_link(opened)) == opened
