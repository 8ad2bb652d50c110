"""Arguments that several commands share."""

import argparse
import os
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from ashiato.cli.terminal import Terminal
from ashiato.core.budget import DEFAULT_MEGABYTES
from ashiato.core.errors import InputError
from ashiato.core.files.disk import read_file
from ashiato.core.files.reading import Source, as_source
from ashiato.core.files.text import half_width
from ashiato.core.limits import MAX_FILE_BYTES
from ashiato.core.links import is_link, parse_link, puzzle_in
from ashiato.core.messages import LANGUAGES, Message
from ashiato.core.spec import P, Spec
from ashiato.recognising import LINK, recognise

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

Command: TypeAlias = Callable[[argparse.Namespace, Terminal], None]


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    group = commands.add_parser(name, help=summary, description=summary)
    return group.add_subparsers(required=True, metavar="COMMAND")


def add_command(commands: Commands, name: str, run: Command) -> argparse.ArgumentParser:
    """Add a command whose help is the docstring of the function that runs it."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=_locale_language(),
        help="the language of answers and errors (default: from the locale)",
    )
    parser.set_defaults(run=run, bom=False)
    return parser


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a path, - for standard input, or a link")


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def add_json_or_csv(parser: argparse.ArgumentParser, table: str) -> None:
    output = parser.add_mutually_exclusive_group()
    add_json(output)
    output.add_argument("--csv", action="store_true", help=f"print {table} as CSV")
    add_bom(parser)


def add_bom(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bom",
        action="store_true",
        help="begin the CSV with the byte-order mark that Excel needs to read Japanese",
    )


def add_base(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base",
        metavar="URL",
        default="",
        type=lambda url: url.partition("#")[0],
        help="the address of a site, to put before the fragment",
    )


def add_budget(parser: argparse.ArgumentParser, usual_time: str = "none") -> None:
    parser.add_argument(
        "--time-limit", type=float, metavar="SECONDS", help=f"default: {usual_time}"
    )
    parser.add_argument(
        "--memory", type=int, default=DEFAULT_MEGABYTES, metavar="MB", help="default: %(default)s"
    )


def natural(text: str) -> int:
    if not text.isdecimal() or int(text) > sys.maxsize:
        raise argparse.ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)


def point(text: str) -> tuple[int, int]:
    return _pair(half_width(text).split(","), "X,Y such as 3,0")


def size(text: str) -> tuple[int, int]:
    return _pair(half_width(text).lower().replace("×", "x").split("x"), "WxH such as 21x15")


def _pair(parts: list[str], form: str) -> tuple[int, int]:
    try:
        first, second = map(int, parts)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected {form}") from None
    return first, second


def read_source(name: str) -> Source:
    """What a FILE argument stands for. A link, or the address of a shogi position, is itself."""
    if is_link(name) or name.startswith(("https://", "http://")):
        return name
    if name == "-":
        return as_source(sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b"")
    return as_source(read_file(name))


def link_in(source: Source, kind: str) -> str | None:
    """The source if it is a link. A file that is surely another puzzle's is refused."""
    found = recognise(source, kind)
    if found not in (kind, LINK):
        raise InputError("other_kind", found=Message(f"{found}.board"), command=f"ashiato {found}")
    return str(source) if found == LINK else None


def open_puzzle(spec: Spec[P], source: Source, terminal: Terminal) -> P:
    if link := link_in(source, spec.kind):
        return spec.unpack(puzzle_in(link, spec.kind))
    reading = spec.read(source)
    terminal.note_reading(reading)
    return reading.puzzle


def view_in(source: Source) -> Mapping[str, str]:
    """What a link says besides its puzzle. A file says nothing."""
    return parse_link(str(source)).view if recognise(source, "maze") == LINK else {}


def _locale_language() -> str:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return "ja" if locale.startswith("ja") else "en"
