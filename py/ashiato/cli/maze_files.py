"""Mazes in and out of the terminal."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from ashiato.cli import arguments
from ashiato.cli.terminal import Terminal
from ashiato.core.geometry import Point, cell_at
from ashiato.core.messages import Message
from ashiato.core.reading import Source
from ashiato.maze import links
from ashiato.maze.formats import characters, draw, read_maze
from ashiato.maze.formats.contest import check_declared_size
from ashiato.maze.model import Maze, has_thin_walls

_WIDEST_DRAWING = 240


def add_maze(parser: argparse.ArgumentParser) -> None:
    arguments.add_file(parser)
    add_maze_flags(parser)


def add_maze_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--invert", action="store_true", help="0 in a table, or light in a picture, is a wall"
    )
    parser.add_argument(
        "--start", type=arguments.point, metavar="X,Y", help="from 0,0 at the top left"
    )
    parser.add_argument(
        "--goal", type=arguments.point, metavar="X,Y", action="append", help="may be repeated"
    )
    parser.add_argument(
        "--size", type=arguments.size, metavar="WxH", help="refuse a map of any other size"
    )


def load_maze(args: argparse.Namespace, terminal: Terminal) -> Maze:
    return open_maze(arguments.read_source(args.file), args, terminal)


def open_maze(source: Source, args: argparse.Namespace, terminal: Terminal) -> Maze:
    goals = tuple(args.goal or ())
    if link := arguments.link_in(source, links.KIND):
        maze = links.from_link(link)
        if args.size:
            check_declared_size(args.size, (maze.width, maze.height), len(maze.costs))
        return replace(maze, start=args.start or maze.start, goals=goals or maze.goals)
    reading = read_maze(source, args.start, goals, args.size, args.invert)
    terminal.note_reading(reading)
    return reading.puzzle


def draw_maze(maze: Maze, path: Sequence[Point], terminal: Terminal) -> None:
    if maze.width * (4 if has_thin_walls(maze) else 1) > _WIDEST_DRAWING:
        terminal.say(Message("cli.too_wide", width=maze.width, height=maze.height))
        return
    symbols = characters.symbols(maze)
    starts = [] if maze.start is None else [maze.start]
    for symbol, points in (("*", path), ("G", maze.goals), ("S", starts)):
        for point in points:
            symbols[cell_at(maze, point)] = symbol
    print(*draw(maze, symbols), sep="\n")
