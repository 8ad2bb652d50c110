"""Mazes: read, generate, solve and share them."""

from ashiato.maze.formats import format_maze, parse_maze
from ashiato.maze.generators import generate
from ashiato.maze.links import from_link, to_link
from ashiato.maze.model import Maze
from ashiato.maze.solving import Solution, solve

__all__ = [
    "Maze",
    "Solution",
    "format_maze",
    "from_link",
    "generate",
    "parse_maze",
    "solve",
    "to_link",
]
