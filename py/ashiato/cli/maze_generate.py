"""``ashiato maze generate``."""

import argparse
import os
import re
from pathlib import Path

from ashiato.cli import arguments
from ashiato.cli.terminal import Terminal
from ashiato.core.files.pictures import Picture
from ashiato.maze import generators
from ashiato.maze.formats import format_maze

_USUAL_SIZE = (21, 21)
_FILE_NAME = re.compile(r"[/\\]|\.[A-Za-z][A-Za-z0-9]{2,3}$")


def add_commands(group: arguments.Commands) -> None:
    parser = arguments.add_command(group, "generate", generate)
    parser.add_argument(
        "--size", type=arguments.size, metavar="WxH", help="default: 21x21, or to suit the picture"
    )
    parser.add_argument("--method", choices=generators.METHODS, default="backtracker")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--thin", action="store_true", help="thin walls instead of blocks")
    parser.add_argument("--loops", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--density",
        type=int,
        default=generators.DEFAULT_DENSITY,
        metavar="PERCENT",
        help="of obstacles, for the scatter method (default: %(default)s)",
    )
    for flag, summary in (("--shape", "what the maze fills"), ("--reveal", "what its route draws")):
        parser.add_argument(flag, type=_file_or_word, metavar="PICTURE_OR_WORD", help=summary)
    parser.add_argument("--font", metavar="FILE", help="for a word (default: a bold system font)")
    parser.add_argument("--moves", type=int, metavar="N", help="the length of the solution")
    parser.add_argument(
        "--difficulty",
        choices=generators.DIFFICULTIES,
        help="by the number of wrong turns that open off the solution",
    )


def _file_or_word(text: str) -> Path | str:
    """What looks like a file's name is one, so that a slip does not become a maze of the name."""
    # Unlike Path.is_file, this does not raise on a word that is too long to be a name.
    return Path(text) if _FILE_NAME.search(text) or os.path.isfile(text) else text  # noqa: PTH113


def generate(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a maze made from a seed."""
    if args.method == "scatter" and args.loops:
        terminal.note_unused("--loops", "beside", "--method scatter")
    if args.method != "scatter" and args.density != generators.DEFAULT_DENSITY:
        terminal.note_unused("--density", "needs", "--method scatter")
    shape = reveal = None
    if (args.shape, args.reveal, args.font) != (None, None, None):
        from ashiato.maze.generators.lettering import as_pictures

        shape, reveal = as_pictures(args.shape, args.reveal, args.font)
    width, height = args.size or _size_to_suit(shape, reveal, args.thin, terminal)
    job = generators.generate_job(
        width,
        height,
        args.method,
        seed=args.seed,
        thin=args.thin,
        loops=args.loops,
        density=args.density,
        shape=shape,
        reveal=reveal,
        moves=args.moves,
        difficulty=args.difficulty,
    )
    print(format_maze(terminal.run(job)), end="")


def _size_to_suit(
    shape: Picture | None, reveal: Picture | None, thin: bool, terminal: Terminal
) -> tuple[int, int]:
    picture = shape or reveal
    if picture is None:
        return _USUAL_SIZE
    from ashiato.maze.generators.fitting import HIDDEN, SHAPE, size_to_suit

    return terminal.run(size_to_suit(picture, SHAPE if shape else HIDDEN, thin))
