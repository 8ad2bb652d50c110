"""``ashiato silver …``."""

import argparse
from collections.abc import Iterable
from dataclasses import replace

from ashiato.cli import arguments
from ashiato.cli.terminal import Terminal
from ashiato.core.display.numbers import digits, fraction_text, percent
from ashiato.core.files.reading import Source
from ashiato.core.files.tables import Row
from ashiato.core.messages import Message
from ashiato.silver import counting, links, reports, what_if
from ashiato.silver.formats import format_board, read_board
from ashiato.silver.model import Board
from ashiato.silver.pieces import PIECES, parse_piece

_TABLES = ("counts", "split", "moves", "walker", "king")


def add_commands(commands: arguments.Commands) -> None:
    group = arguments.add_group(commands, "silver", "The odds of a random walk on a shogi board.")

    parser = arguments.add_command(group, "odds", odds)
    _add_board(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--csv", choices=_TABLES, help="print one of the tables instead")
    arguments.add_json(output)
    arguments.add_bom(parser)

    parser = arguments.add_command(group, "link", link)
    _add_board(parser)
    arguments.add_base(parser)


def _add_board(parser: argparse.ArgumentParser) -> None:
    arguments.add_file(parser)
    add_board_flags(parser)


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--walker", default="", metavar="SQUARE", help="which silver of a real position, such as 7i"
    )
    parser.add_argument("--moves", type=int, metavar="N", help="default: the file's, or 20")
    parser.add_argument(
        "--piece", help=f"{', '.join(PIECES)}, or steps such as '0,-1 1,1' (dy = -1 is forward)"
    )


def _load(args: argparse.Namespace, terminal: Terminal) -> Board:
    return open_board(arguments.read_source(args.file), args, terminal)


def open_board(source: Source, args: argparse.Namespace, terminal: Terminal) -> Board:
    if link := arguments.link_in(source, links.KIND):
        board = links.from_link(link)
    else:
        reading = read_board(str(source), args.walker)
        terminal.note_reading(reading._replace(choices=()))  # Its notes name the silver already.
        board = reading.puzzle
    moves = board.moves if args.moves is None else args.moves
    steps = board.steps if args.piece is None else parse_piece(args.piece)
    return replace(board, moves=moves, steps=steps)


def odds(args: argparse.Namespace, terminal: Terminal) -> None:
    """Work out the exact chance that the walk captures the king and stays safe."""
    board = _load(args, terminal)
    if args.csv:
        terminal.print_csv(_table(args.csv, board, terminal))
        return

    found = terminal.run(counting.odds_job(board))
    chances = {name: getattr(found, name) for name in reports.OUTCOMES}
    if args.json:
        fractions = {name: fraction_text(chance) for name, chance in chances.items()}
        counts = {"winning_walks": digits(found.winning_walks), "walks": digits(found.walks)}
        terminal.print_json({**fractions, **counts, "moves": board.moves})
        return
    print(format_board(board), end="")
    for message in (reports.describe_odds(board, found), *reports.explain_odds(board, found)):
        terminal.say(message)
    for _, outcome, chance in reports.outcomes(board, found):
        values = {"percent": percent(chance), "fraction": fraction_text(chance)}
        terminal.say(Message("cli.outcome", outcome=outcome, **values))


def _table(name: str, board: Board, terminal: Terminal) -> Iterable[Row]:
    if name == "counts":
        rules = counting.Rules(board)
        return reports.count_rows(board, counting.tables(rules, rules.walker))
    if name == "split":
        return reports.split_rows(terminal.run(counting.split_job(board)))
    if name == "moves":
        return reports.by_moves_rows(terminal.run(counting.odds_job(board)))
    chances: what_if.Chances = {}
    fill = what_if.fill_king_chances if name == "king" else what_if.fill_walker_chances
    terminal.run(fill(board, chances))
    return reports.what_if_rows(board, chances)


def link(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a link that opens the board in the page."""
    print(args.base + links.to_link(_load(args, terminal)))
