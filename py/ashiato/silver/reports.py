"""The odds in words and in tables, for the page and the command alike."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from ashiato.core.geometry import point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.numbers import Count, is_exact_percent, percent
from ashiato.core.tables import Field
from ashiato.silver.counting import Capture, Odds, Rules, tables
from ashiato.silver.model import Board
from ashiato.silver.what_if import Chances

Rows: TypeAlias = list[Sequence[Field]]

OUTCOMES = ("success", "missed_king", "fell_off", "hit_friend")

_MOST_SHOWN_DIGITS = 24


def describe_odds(board: Board, odds: Odds) -> Message:
    aim = "safe" if board.king is None else "win"
    precision = "exact" if is_exact_percent(odds.success) else "about"
    return Message(f"silver.answer.{aim}_{precision}", percent=percent(odds.success))


def explain_odds(board: Board, odds: Odds) -> list[Message]:
    """One in how many, or why never; and the winning walks among all."""
    walks = Message(
        "silver.answer.walks",
        winning=Count(odds.winning_walks, _MOST_SHOWN_DIGITS),
        walks=Count(odds.walks, _MOST_SHOWN_DIGITS),
    )
    if not odds.success:
        return [_why_never(board), walks]
    one_in = 1 / odds.success
    is_small = one_in < 10 and one_in.denominator > 1
    number = f"{float(one_in):.1f}" if is_small else Count(round(one_in), 16)
    precision = "exact" if one_in.denominator == 1 else "about"
    return [Message(f"silver.answer.one_in_{precision}", number=number), walks]


def _why_never(board: Board) -> Message:
    rules = Rules(board)
    if rules.king is None:
        return Message("silver.never.safe", moves=board.moves)
    seen, wave, distance = {rules.walker}, {rules.walker}, 0
    while wave and rules.king not in wave:
        wave = {target for square in wave for target in rules.targets[square]} - seen
        seen |= wave
        distance += 1
    if not wave:
        return Message("silver.never.unreachable")
    if distance > board.moves:
        return Message("silver.never.too_far", distance=distance, moves=board.moves)
    return Message("silver.never.afterwards", distance=distance, moves=board.moves)


def split_rows(captures: Sequence[Capture]) -> Rows:
    head = ("move", "first_arrivals", "safe_afterwards", "winning_walks")
    return [head, *((*capture, capture.walks) for capture in captures)]


def by_moves_rows(odds: Odds) -> Rows:
    rows = ((moves, *_chance(chance)) for moves, chance in enumerate(odds.by_moves))
    return [("moves", *_CHANCE_HEAD), *rows]


def what_if_rows(board: Board, chances: Chances) -> Rows:
    points = sorted(chances, key=lambda point: point[::-1])
    rows = ((board.width - x, y + 1, *_chance(chances[x, y])) for x, y in points)
    return [("file", "rank", *_CHANCE_HEAD), *rows]


def table_rows(board: Board, move: int, table: Sequence[int]) -> Rows:
    """The squares that hold any walks after one move."""
    squares = ((point_of(board, square), walks) for square, walks in enumerate(table) if walks)
    return [(move, board.width - x, y + 1, walks) for (x, y), walks in squares]


TABLE_HEAD = ("move", "file", "rank", "walks")


def counts_rows(board: Board) -> Job[Rows]:
    rules = Rules(board)
    rows: Rows = [TABLE_HEAD]
    for move, table in enumerate(islice(tables(rules, rules.walker), board.moves + 1)):
        rows += table_rows(board, move, table)
        yield move / (board.moves + 1)
    return rows


# Two columns, since a spreadsheet would take "3/25" for a date.
_CHANCE_HEAD = ("numerator", "denominator", "chance")


def _chance(chance: Fraction) -> tuple[int, int, Fraction]:
    return chance.numerator, chance.denominator, chance
