"""``ashiato convert``: any file that Ashiato reads, as clean text, a drawing or a link."""

import argparse

from ashiato.app.recognising import LINK, kind_of_link, recognise
from ashiato.cli import arguments, maze_files, silver, tiles
from ashiato.cli.terminal import Terminal
from ashiato.core.links import format_link, parse_link
from ashiato.core.reading import Source
from ashiato.maze import format_maze
from ashiato.maze import links as maze_links
from ashiato.maze.picture import maze_svg
from ashiato.maze.solving import solve_job as solve_maze
from ashiato.silver import format_board, reports
from ashiato.silver import links as silver_links
from ashiato.silver.counting import odds_job
from ashiato.silver.picture import board_svg
from ashiato.tiles import format_puzzle
from ashiato.tiles import links as tiles_links
from ashiato.tiles.model import Frame
from ashiato.tiles.picture import puzzle_svg


def add_commands(commands: arguments.Commands) -> None:
    parser = arguments.add_command(commands, "convert", convert)
    arguments.add_file(parser)
    parser.add_argument("--to", choices=("text", "svg", "link"), default="text")
    parser.add_argument("--solution", action="store_true", help="draw the solution in the SVG")
    parser.add_argument(
        "--kind", choices=tuple(_CONVERTERS), help="what it is, where that is unclear"
    )
    arguments.add_base(parser)
    maze_files.add_maze_flags(parser)
    silver.add_board_flags(parser)


def convert(args: argparse.Namespace, terminal: Terminal) -> None:
    """Read any puzzle, and print it as clean text, an SVG drawing or a link."""
    source = arguments.read_source(args.file)
    has_silver_flags = args.moves is not None or args.piece or args.walker
    found = recognise(source, "silver" if has_silver_flags else "maze")
    kind = args.kind or (kind_of_link(str(source)) if found == LINK else found)
    output = _CONVERTERS[kind](source, args, terminal)
    if args.to == "link":
        view = parse_link(str(source)).view if found == LINK else {}
        output = f"{args.base}{format_link(parse_link(output)._replace(view=view))}\n"
    terminal.write_file(output)


def _maze(source: Source, args: argparse.Namespace, terminal: Terminal) -> str:
    maze, settings = maze_files.open_maze(source, args, terminal)
    if args.to != "svg":
        return format_maze(maze) if args.to == "text" else maze_links.to_link(maze)
    if not args.solution:
        return maze_svg(maze)
    return maze_svg(maze, terminal.run(solve_maze(maze, diagonal=settings["diagonal"] == "1")).path)


def _silver(source: Source, args: argparse.Namespace, terminal: Terminal) -> str:
    board = silver.open_board(source, args, terminal)
    if args.to != "svg":
        return format_board(board) if args.to == "text" else silver_links.to_link(board)
    captions = reports.captions(board, terminal.run(odds_job(board)) if args.solution else None)
    return board_svg(board, terminal.language, [terminal.word(caption) for caption in captions])


def _tiles(source: Source, args: argparse.Namespace, terminal: Terminal) -> str:
    puzzle = tiles.open_puzzle(source, None, terminal)
    if args.to != "svg":
        return format_puzzle(puzzle) if args.to == "text" else tiles_links.to_link(puzzle)
    moves = tiles.solve_in_time(puzzle, None, terminal).blank_moves if args.solution else None
    return puzzle_svg(puzzle, Frame(puzzle).path_of(moves or ""))


_CONVERTERS = {"maze": _maze, "silver": _silver, "tiles": _tiles}
