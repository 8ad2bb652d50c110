"""``ashiato maze …``."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from ashiato.app.maze.settings import SETTINGS
from ashiato.app.settings import read_settings, write_settings
from ashiato.cli import arguments
from ashiato.cli.terminal import Terminal
from ashiato.core.links import Link, format_link, is_link, parse_link
from ashiato.core.messages import Message
from ashiato.maze import generators, links
from ashiato.maze.formats import characters, format_maze, read_maze, thin_walls
from ashiato.maze.graph import ORDERS
from ashiato.maze.model import Maze, Point, cell_at, has_thin_walls
from ashiato.maze.searches import ALGORITHMS
from ashiato.maze.solving import describe_caveat, describe_solution, is_weighted, solve_job

_WIDEST_DRAWING = 240


def add_commands(commands: arguments.Commands) -> None:
    group = arguments.add_group(commands, "maze", "Solve, share and generate mazes.")

    parser = arguments.add_command(group, "solve", solve)
    _add_maze(parser)
    _add_search(parser)
    arguments.add_json(parser)

    parser = arguments.add_command(group, "link", link)
    _add_maze(parser)
    _add_search(parser)
    arguments.add_base(parser)

    parser = arguments.add_command(group, "generate", generate)
    parser.add_argument(
        "--size", type=arguments.size, default=(21, 21), metavar="WxH", help="default: 21x21"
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


def _add_maze(parser: argparse.ArgumentParser) -> None:
    arguments.add_file(parser)
    parser.add_argument(
        "--start", type=arguments.point, metavar="X,Y", help="from 0,0 at the top left"
    )
    parser.add_argument(
        "--goal", type=arguments.point, metavar="X,Y", action="append", help="may be repeated"
    )


def _add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--algorithm", choices=ALGORITHMS, help="default: one that finds a cheapest route"
    )
    parser.add_argument(
        "--order",
        type=str.upper,
        choices=ORDERS,
        metavar="URDL",
        help="the order in which Up, Right, Down and Left are tried",
    )
    parser.add_argument("--diagonal", action="store_true", help="allow diagonal moves, at √2")


def _load(args: argparse.Namespace, terminal: Terminal) -> tuple[Maze, dict[str, str]]:
    """The maze, and the page's settings if it came in a link."""
    text = arguments.read_source(args.file)
    goals = tuple(args.goal or ())
    if is_link(text):
        maze = links.from_link(text)
        maze = replace(maze, start=args.start or maze.start, goals=goals or maze.goals)
        return maze, read_settings(SETTINGS, parse_link(text).view)
    maze, notes = read_maze(text, args.start, goals)
    terminal.notes += notes
    return maze, read_settings(SETTINGS, {})


def solve(args: argparse.Namespace, terminal: Terminal) -> None:
    """Find a route from the start to a goal."""
    maze, settings = _load(args, terminal)
    diagonal = args.diagonal or settings["diagonal"] == "1"
    order = args.order or settings["order"]
    solution = terminal.run(solve_job(maze, args.algorithm, order=order, diagonal=diagonal))
    if args.json:
        terminal.print_json(
            {
                "solvable": solution.solvable,
                "moves": solution.moves,
                "cost": solution.cost,
                "path": solution.path,
                "algorithm": solution.algorithm,
                "optimal": solution.optimal,
            }
        )
        return
    _draw(maze, solution.path, terminal)
    terminal.say(describe_solution(solution, is_weighted(maze, diagonal)))
    if caveat := describe_caveat(solution):
        terminal.say(caveat)
    terminal.say_notes()


def _draw(maze: Maze, path: Sequence[Point], terminal: Terminal) -> None:
    form = thin_walls if has_thin_walls(maze) else characters
    if maze.width * (4 if form is thin_walls else 1) > _WIDEST_DRAWING:
        terminal.say(Message("cli.too_wide", width=maze.width, height=maze.height))
        return
    symbols = characters.symbols(maze)
    starts = [] if maze.start is None else [maze.start]
    for symbol, points in (("*", path), ("G", maze.goals), ("S", starts)):
        for point in points:
            symbols[cell_at(maze, point)] = symbol
    print(*form.write(maze, symbols), sep="\n")


def link(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a link that opens the maze in the page."""
    maze, settings = _load(args, terminal)
    flags = {"algorithm": args.algorithm, "order": args.order, "diagonal": args.diagonal and "1"}
    settings |= {name: value for name, value in flags.items() if value}
    view = write_settings(SETTINGS, settings)
    print(args.base + format_link(Link(links.KIND, links.pack(maze), view)))


def generate(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a maze made from a seed."""
    width, height = args.size
    job = generators.generate_job(
        width,
        height,
        args.method,
        seed=args.seed,
        thin=args.thin,
        loops=args.loops,
        density=args.density,
    )
    print(format_maze(terminal.run(job)), end="")
