"""``ashiato code …``."""

import argparse
from collections.abc import Callable
from typing import Any

from ashiato.cli import arguments, code_check
from ashiato.cli.programs import KIND_OF_TASK, link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.geometry import Grid
from ashiato.core.messages import Message
from ashiato.core.spec import CODE, Spec
from ashiato.kinds import spec_of
from ashiato.links import Contents, Script
from ashiato.programs.drawing.summary import Held, summarise
from ashiato.programs.mistakes import advise
from ashiato.programs.recording.changes import Run
from ashiato.programs.recording.recorder import record
from ashiato.programs.tasks import give
from ashiato.recognising import LINK, kind_of_link, recognise


def add_commands(commands: arguments.Commands) -> None:
    group = arguments.add_group(commands, "code", "Run your own program on a board.")
    arguments.add_json(_add_command(group, "trace", trace, "it runs with your own rights"))
    arguments.add_base(_add_command(group, "link", link, "it is not run"))
    code_check.add_command(group)


def _add_command(
    group: arguments.Commands,
    name: str,
    command: Callable[[argparse.Namespace, Terminal], None],
    about_program: str,
) -> argparse.ArgumentParser:
    parser = arguments.add_command(group, name, command)
    parser.add_argument("program", metavar="PROGRAM.py", help=about_program)
    arguments.add_file(parser)
    parser.add_argument("--task", choices=KIND_OF_TASK, help="default: the board's usual one")
    return parser


def link(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a link that opens Code with a program and a board."""
    script, (spec, puzzle) = Script(read_program(args.program)), _read_board(args, terminal)
    give(puzzle, args.task)  # Refuses a board that the page could not run it on.
    settings = {"task": args.task} if args.task else {}
    print(args.base + link_to(spec.kind, Contents(puzzle, CODE, settings, script=script)))


def trace(args: argparse.Namespace, terminal: Terminal) -> None:
    """Run a program on a board, and say which cells each of its variables held."""
    source, given = read_program(args.program), give(_read_board(args, terminal)[1], args.task)
    run = record(source, given.text, given.files)
    readings = summarise(run, given)
    if args.json:
        drawn = {name: reading._asdict() for name, reading in readings.items()}
        error = run.failure and run.failure._asdict()
        terminal.print_json(
            {"output": run.output, "lines": run.lines, "drawn": drawn, "error": error}
        )
    else:
        _report(run, readings, terminal)


def _read_board(args: argparse.Namespace, terminal: Terminal) -> tuple[Spec[Any], Grid]:
    source = arguments.read_source(args.file)
    found = recognise(source, KIND_OF_TASK.get(args.task, "maze"))
    spec = spec_of(kind_of_link(str(source)) if found == LINK else found)
    return spec, arguments.open_puzzle(spec, source, terminal)


def _report(run: Run, readings: dict[str, Held], terminal: Terminal) -> None:
    for line in run.output.splitlines():
        print(terminal.safe(line.expandtabs()))
    print()
    terminal.say(Message("code.lines", count=run.lines))
    for name, reading in readings.items():
        count = reading.boards or len(reading.cells)
        terminal.say(
            Message(f"code.drawn.{reading.form}", name=name, way=reading.convention, count=count)
        )
    if run.failure:
        terminal.say(Message("code.failed", line=run.failure.line or "?", error=str(run.failure)))
        if advice := advise(run.failure):
            terminal.say(advice)
