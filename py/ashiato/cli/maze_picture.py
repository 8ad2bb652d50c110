"""``ashiato maze picture``."""

import argparse
from pathlib import Path

from ashiato.cli import arguments
from ashiato.cli.maze_files import add_maze, load_maze
from ashiato.cli.terminal import Terminal
from ashiato.core.errors import InputError
from ashiato.maze.clean import to_png, to_svg
from ashiato.maze.clean.style import ENDS, SHADED, Options, Style


def add_commands(group: arguments.Commands) -> None:
    parser = arguments.add_command(group, "picture", picture)
    add_maze(parser)
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="an .svg or a .png (default: print the SVG)"
    )
    parser.add_argument("--ends", choices=ENDS, default=Style.ends, help="default: %(default)s")
    parser.add_argument(
        "--wall",
        type=float,
        default=Style.wall,
        metavar="SHARE",
        help="of a cell (default: %(default)s)",
    )
    parser.add_argument(
        "--width-mm", type=float, default=Style.width_mm, metavar="MM", help="default: %(default)s"
    )
    parser.add_argument("--solution", action="store_true", help="draw the solution as a line")
    parser.add_argument("--shaded", action="store_true", help="shade the solution's cells")
    parser.add_argument("--diagonal", action="store_true", help="allow it diagonal moves")
    parser.add_argument("--grid", action="store_true", help="draw the cells' borders")
    parser.add_argument("--axes", action="store_true", help="number the columns and rows")


def picture(args: argparse.Namespace, terminal: Terminal) -> None:
    """Draw a clean picture of a maze, to publish or to cut."""
    suffix = args.out.suffix.lower() if args.out else ".svg"
    if suffix not in (".svg", ".png"):
        raise InputError("picture_suffix")
    maze = load_maze(args, terminal)
    options = Options(
        ends=args.ends,
        wall=args.wall,
        width_mm=args.width_mm,
        solution=SHADED if args.shaded else args.solution,
        diagonal=args.diagonal,
        grid=args.grid,
        axes=args.axes,
    )
    if args.out is None:
        terminal.write_file(to_svg(maze, **options))
        return
    content = to_png(maze, **options) if suffix == ".png" else to_svg(maze, **options).encode()
    try:
        args.out.write_bytes(content)
    except OSError as error:
        raise InputError("cannot_write", name=str(args.out), cause=error.strerror) from error
