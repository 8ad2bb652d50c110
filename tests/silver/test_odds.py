from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest
from hypothesis import given

from ashiato import silver
from ashiato.silver.counting import Rules, tables
from ashiato.silver.reports import OUTCOMES, describe_odds, explain_odds
from support.known import SILVER_WALKS
from support.samples import sample
from support.shogi import boards, every_walk

ORIGINAL = silver.parse_board(sample("silver.txt"))


def board_of(rows):
    return silver.parse_board(rows.replace("/", "\n"))


def test_the_exercises_figures():
    odds = silver.odds(ORIGINAL)
    assert (odds.walks, len(ORIGINAL.friends)) == (95367431640625, 19)
    walks = [getattr(odds, outcome) * odds.walks for outcome in OUTCOMES]
    assert walks == SILVER_WALKS
    assert "0.2317%" in describe_odds(ORIGINAL, odds).text("en")
    assert silver.odds(replace(ORIGINAL, moves=8)).winning_walks == 3572
    assert sum(capture.walks for capture in silver.split_by_capture(ORIGINAL)) == 221000504017


def test_the_originals_first_three_tables():
    rules = Rules(ORIGINAL)

    def written(table):
        rows = (" ".join(str(n) for n in table[top : top + 9] if n) for top in range(0, 81, 9))
        return " / ".join(filter(None, rows))

    assert [written(table) for table in islice(tables(rules, rules.walker), 1, 4)] == [
        "1 1 1 / 1",
        "1 2 3 2 1 / 1 3 2 / 1 1",
        "1 3 6 7 6 3 1 / 1 3 8 8 9 4 / 2 7 1 3 / 1 2 1",
    ]


def test_a_chess_knight_in_the_corner():
    assert silver.odds(board_of("S../.../.../moves 2/piece chess-knight")).success == Fraction(
        1, 16
    )


@given(boards())
def test_the_direct_count_and_the_split_agree_with_brute_force(board):
    walks = list(every_walk(board))
    outcomes = Counter(outcome for outcome, _ in walks)
    odds = silver.odds(board)
    for outcome in OUTCOMES:
        assert getattr(odds, outcome) == Fraction(outcomes[outcome], len(walks))
    assert odds.by_moves == tuple(
        silver.odds(replace(board, moves=moves)).success for moves in range(board.moves + 1)
    )
    if board.king:
        captures = Counter(
            path.index(board.king) for outcome, path in walks if outcome == "success"
        )
        assert +Counter({c.move: c.walks for c in silver.split_by_capture(board)}) == captures


@given(boards(max_moves=9))
def test_what_if_maps_agree_with_moving_the_piece(board):
    free = board.width * board.height - len(board.friends)
    by_walker, by_king = silver.what_if_walker(board), silver.what_if_king(board)
    assert (len(by_walker), len(by_king)) == (free - bool(board.king), free - 1)
    for point, chance in by_walker.items():
        assert chance == silver.odds(replace(board, walker=point)).success
    for point, chance in by_king.items():
        assert chance == silver.odds(replace(board, king=point)).success


@given(boards())
def test_drawn_walks_are_real_walks(board):
    walks = set(every_walk(board))
    walk = silver.random_walk(board, 1)
    assert (walk.outcome, walk.path) in walks
    winner = silver.winning_walk(board, 1)
    assert (winner is None) == (silver.odds(board).success == 0)
    assert winner is None or ("success", winner.path) in walks


def test_winning_walks_are_uniform():
    board = board_of("..../.K../..../.S../moves 4")
    winners = sum(outcome == "success" for outcome, _ in every_walk(board))
    drawn = Counter(silver.winning_walk(board, seed).path for seed in range(100 * winners))
    assert len(drawn) == winners
    assert 65 < min(drawn.values()) <= max(drawn.values()) < 140


def test_a_winning_walk_longer_than_its_checkpoints():
    path = silver.winning_walk(replace(ORIGINAL, moves=100), 3).path
    assert (len(path), ORIGINAL.king in path, ORIGINAL.friends & set(path)) == (101, True, set())


def test_the_simulations_band_closes_in_on_the_exact_value():
    few, many = (silver.simulate(ORIGINAL, walks, seed=1) for walks in (100, 100_000))
    assert few.low <= many.low < silver.odds(ORIGINAL).success < many.high < few.high
    assert many.high - many.low < 0.001


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("K/F/S", "No safe walk reaches"),
        ("K/./S/moves 1", "2 moves away"),
        ("K/S/moves 2", "captured at move 1, but"),
        ("./S/moves 2", "Every walk leaves"),
    ],
)
def test_a_chance_of_0_says_why(rows, words):
    board = board_of(rows)
    assert words in explain_odds(board, silver.odds(board))[0].text("en")


def test_a_chance_too_tiny_for_a_float_does_not_show_as_0():
    board = board_of("../S./moves 1000/piece 0,-1 0,1 -2,0 2,0 2,2 -2,2")
    odds = silver.odds(board)
    assert odds.success == Fraction(1, 6**1000)
    assert "7.06 × 10⁻⁷⁷⁷%" in describe_odds(board, odds).text("en")
