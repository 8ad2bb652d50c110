"""``ashiato convert``: any file that Ashiato reads, as clean text, a drawing or a link."""

import argparse
from collections.abc import Callable
from functools import partial

from ashiato.cli import arguments, maze_files, silver
from ashiato.cli.terminal import Terminal
from ashiato.core.files.reading import Source
from ashiato.core.links import Link, format_link
from ashiato.core.settings import read_settings
from ashiato.kinds import KINDS, spec_of
from ashiato.recognising import LINK, kind_of_link, recognise

_READERS_WITH_FLAGS: dict[str, Callable[[Source, argparse.Namespace, Terminal], object]] = {
    "maze": partial(maze_files.open_maze, corners=False),
    "silver": silver.open_board,
}


def add_commands(commands: arguments.Commands) -> None:
    parser = arguments.add_command(commands, "convert", convert)
    arguments.add_file(parser)
    parser.add_argument("--to", choices=("text", "svg", "link"), default="text")
    parser.add_argument("--solution", action="store_true", help="draw the solution in the SVG")
    parser.add_argument("--kind", choices=KINDS, help="what it is, where that is unclear")
    arguments.add_base(parser)
    maze_files.add_maze_flags(parser)
    silver.add_board_flags(parser)


def convert(args: argparse.Namespace, terminal: Terminal) -> None:
    """Read any puzzle, and print it as clean text, an SVG drawing or a link."""
    source = arguments.read_source(args.file)
    has_silver_flags = args.moves is not None or args.piece or args.walker
    has_maze_flags = args.legend or args.start or args.goal or args.invert or args.size
    found = recognise(source, "silver" if has_silver_flags else "maze" if has_maze_flags else "")
    kind = args.kind or (kind_of_link(str(source)) if found == LINK else found)
    _note_unused(args, kind, terminal)
    spec = spec_of(kind)
    if kind in _READERS_WITH_FLAGS:
        puzzle = _READERS_WITH_FLAGS[kind](source, args, terminal)
    else:
        puzzle = arguments.open_puzzle(spec, source, terminal)
    view = arguments.view_in(source)

    if args.to == "text":
        output = spec.write(puzzle)
    elif args.to == "link":
        output = f"{args.base}{format_link(Link(kind, spec.pack(puzzle), view))}\n"
    elif args.solution:
        settings = read_settings(spec.settings, view)
        output = terminal.run(spec.solved_picture(puzzle, settings, terminal.language))
    else:
        output = spec.picture(puzzle, terminal.language)
    terminal.write_file(output)


def _note_unused(args: argparse.Namespace, kind: str, terminal: Terminal) -> None:
    if args.solution and args.to != "svg":
        terminal.note_unused("--solution", "needs", "--to svg")
    if args.base and args.to != "link":
        terminal.note_unused("--base", "needs", "--to link")
    for_other_kinds = []
    if kind != "maze":
        for_other_kinds += maze_files.given_guesses(args) + _given(args, "start", "goal", "size")
    if kind != "silver":
        for_other_kinds += _given(args, "walker", "moves", "piece")
    for flag in for_other_kinds:
        terminal.note_unused(flag, "source")


def _given(args: argparse.Namespace, *names: str) -> list[str]:
    return [f"--{name}" for name in names if getattr(args, name) not in (None, "")]
