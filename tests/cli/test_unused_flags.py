"""A flag that can have no effect is pointed out. The answer is given all the same."""

import pytest

from ashiato.maze import parse_maze, to_link

ROOM = "S..\n...\n..G\n"
LINK = to_link(parse_maze(ROOM))


@pytest.mark.parametrize(
    ("command", "flag", "source"),
    [
        ("maze generate", "--density 50", ""),
        ("maze generate --method scatter", "--loops 5", ""),
        ("maze picture -", "--diagonal", ROOM),
        ("maze solve - --algorithm bfs", "--estimate zero", ROOM),
        ("maze count - --csv", "--random 0", ROOM),
        ("maze count - --csv --heat", "--lengths", ROOM),
        ("maze count -", "--invert", LINK),
        ("maze count -", "--case 2", LINK),
        ("convert -", "--solution", ROOM),
        ("convert -", "--base https://example.org/", ROOM),
        ("convert - --kind tiles", "--start 1,1", "12/3*"),
        ("convert - --kind maze", "--moves 0", ROOM),
    ],
)
def test_a_flag_without_effect_gets_a_note(run, command, flag, source):
    plain = run(*command.split(), stdin=source)
    flagged = run(*command.split(), *flag.split(), stdin=source)
    assert (flagged.status, flagged.out) == (0, plain.out)
    assert f"{flag.split()[0]} was not used" in flagged.err
    assert "not used" not in plain.err


def test_a_picture_takes_diagonals_from_a_link(run):
    link = run("maze", "link", LINK, "--diagonal").out.strip()
    by_flag = run("maze", "picture", LINK, "--solution", "--diagonal")
    assert run("maze", "picture", link, "--solution") == by_flag


def test_a_picture_says_why_it_has_no_solution(run):
    result = run("maze", "picture", "-", "--solution", stdin="S#G")
    assert result.status == 0
    assert result.err.strip() in run("maze", "solve", "-", stdin="S#G").out.splitlines()
