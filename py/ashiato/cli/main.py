"""The entry point: parse the arguments, run a command, and turn failures into exit statuses."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata

from ashiato.cli import code, convert, course, maze, silver, tiles
from ashiato.cli.arguments import Commands
from ashiato.cli.terminal import Terminal
from ashiato.core.errors import AshiatoError, BudgetError
from ashiato.core.files.questions import UnsureError
from ashiato.core.messages import Message

BAD_INPUT = 1
OUT_OF_BUDGET = 3
INTERRUPTED = 130


def make_parser(add_more: Callable[[Commands], None] | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ashiato", description="Search puzzles: solve them here, or serve the page."
    )
    version = f"ashiato {metadata.version('ashiato')}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    if add_more:
        add_more(commands)
    for group in (maze, silver, tiles, code, course, convert):
        group.add_commands(commands)
    return parser


def main(
    argv: Sequence[str] | None = None, add_more: Callable[[Commands], None] | None = None
) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = make_parser(add_more)
    args = parser.parse_args(argv)
    if args.bom and not args.csv:
        parser.error("--bom needs --csv")
    terminal = Terminal(args.lang, args.bom)
    try:
        args.run(args, terminal)
        sys.stdout.flush()
        terminal.say_notes()
    except UnsureError as error:
        terminal.ask(error)
        return BAD_INPUT
    except AshiatoError as error:
        terminal.complain(error.message)
        return OUT_OF_BUDGET if isinstance(error, BudgetError) else BAD_INPUT
    except MemoryError:
        terminal.complain(Message("error.out_of_memory"))
        return OUT_OF_BUDGET
    except BrokenPipeError:
        # The reader has seen enough, as "head" does. Keep the flush at exit from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        cause = error.strerror or str(error)
        terminal.complain(Message("error.system", name=error.filename or "", cause=cause))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return terminal.status
