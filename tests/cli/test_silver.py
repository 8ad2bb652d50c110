import csv

import pytest

from support.samples import SAMPLES

BOARD = SAMPLES / "silver.txt"


def test_odds(run):
    assert run("silver", "odds", BOARD, "--json").json["success"] == "221000504017/95367431640625"
    flags = ["--moves", "2", "--piece", "chess-knight", "--json"]
    answer = run("silver", "odds", "-", *flags, stdin="S..\n...\n...").json
    chances = [answer[key] for key in ("success", "missed_king", "fell_off", "hit_friend")]
    assert chances == ["1/16", "0", "15/16", "0"]
    assert "about 1 in 432" in run("silver", "odds", BOARD).out


def test_a_link_holds_the_moves_and_the_piece(run):
    flags = ["--moves", "7", "--piece=-1,-1 0,-2"]
    link = run("silver", "link", BOARD, *flags).out.strip()
    assert run("silver", "odds", link, "--json") == run("silver", "odds", BOARD, *flags, "--json")
    assert "“silver” puzzle" in run("maze", "solve", link).err


@pytest.mark.parametrize(
    ("table", "column", "where", "total"),
    [
        ("split", "winning_walks", {}, 3572),
        ("counts", "walks", {"move": "3"}, 77),
        ("moves", "numerator", {"moves": "8"}, 3572),
        ("walker", "numerator", {"file": "5", "rank": "6"}, 3572),
        ("king", "numerator", {"file": "5", "rank": "1"}, 3572),
    ],
)
def test_tables(run, table, column, where, total):
    rows = csv.DictReader(run("silver", "odds", BOARD, "--moves", "8", "--csv", table).out.split())
    assert sum(int(row[column]) for row in rows if row.items() >= where.items()) == total


def test_too_many_moves(run):
    status, _, err = run("silver", "odds", BOARD, "--moves", "1001")
    assert (status, "limit is 1000" in err) == (1, True)
