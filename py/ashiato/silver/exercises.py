"""Shogi boards for a worksheet."""

from dataclasses import replace
from itertools import compress, islice
from random import Random

from ashiato.core.geometry import point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.spec import Exercise, Request
from ashiato.silver import reports
from ashiato.silver.by_hand import first_tables
from ashiato.silver.counting import Rules, odds_job, tables
from ashiato.silver.model import Board, piece_at
from ashiato.silver.picture import captioned_svg

_FRESH_MOVES = 4


def silver_exercise(board: Board, request: Request) -> Job[Exercise[Board]]:
    if request.is_fresh:
        board = _like(board, request.random)
    odds = yield from odds_job(board)
    questions = [
        (Message("silver.question.safe", moves=moves), f"{sum(table):,}")
        for moves, table in first_tables(board).items()
        if request.with_questions
    ]
    drawing = captioned_svg(board, None, request.language)
    answers = [reports.describe_odds(board, odds), *reports.explain_odds(board, odds)]
    task = [reports.describe_task(board)]
    return Exercise(board, task, drawing, drawing, answers, questions, "guess")


def _like(board: Board, random: Random) -> Board:
    """As many friends, in other places; few enough moves for a pencil; and the king in reach."""
    points = [point_of(board, square) for square in range(board.width * board.height)]
    free = [point for point in points if piece_at(board, point) in (None, "friend")]
    friends = frozenset(random.sample(free, len(board.friends) or len(free) // 8))
    board = replace(board, friends=friends, moves=min(board.moves, _FRESH_MOVES))
    rules = Rules(board)
    walks = next(islice(tables(rules, rules.walker), max(board.moves - 1, 0), None))
    in_reach = [point for point in compress(points, walks) if point != board.walker]
    return replace(board, king=random.choice(in_reach)) if board.king and in_reach else board
