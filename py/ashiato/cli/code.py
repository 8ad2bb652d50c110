"""``ashiato code …``."""

import argparse
from pathlib import Path

from ashiato.app.registry import spec_of
from ashiato.app.sharing.recognising import LINK, kind_of_link, recognise
from ashiato.cli import arguments
from ashiato.cli.terminal import Terminal
from ashiato.core.errors import InputError, LimitError
from ashiato.core.limits import MAX_PROGRAM_BYTES
from ashiato.core.messages import Message
from ashiato.core.text import decode
from ashiato.programs.drawing.readings import Reading, read_variables
from ashiato.programs.mistakes import advise
from ashiato.programs.recording.changes import Run
from ashiato.programs.recording.recorder import record
from ashiato.programs.tasks import TASKS, Given, give

_KIND_OF_TASK = {task: kind for kind, tasks in TASKS.items() for task in tasks}


def add_commands(commands: arguments.Commands) -> None:
    group = arguments.add_group(commands, "code", "Run your own program on a board.")
    parser = arguments.add_command(group, "trace", trace)
    parser.add_argument("program", metavar="PROGRAM.py", help="it runs with your own rights")
    arguments.add_file(parser)
    parser.add_argument("--task", choices=_KIND_OF_TASK, help="default: the board's usual one")
    arguments.add_json(parser)


def trace(args: argparse.Namespace, terminal: Terminal) -> None:
    """Run a program on a board, and say which cells each of its variables held."""
    source, given = _read_program(args.program), _read_board(args, terminal)
    run = record(source, given.text, given.files)
    readings = read_variables(source, run, given)
    if args.json:
        drawn = {name: reading._asdict() for name, reading in readings.items()}
        error = run.failure and run.failure._asdict()
        terminal.print_json(
            {"output": run.output, "lines": run.lines, "drawn": drawn, "error": error}
        )
    else:
        _report(run, readings, terminal)


def _read_program(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_PROGRAM_BYTES + 1)
    except OSError as error:
        raise InputError("cannot_open", name=name, cause=error.strerror) from error
    if len(data) > MAX_PROGRAM_BYTES:
        raise LimitError("program_too_large", limit=MAX_PROGRAM_BYTES // 1000)
    return decode(data)


def _read_board(args: argparse.Namespace, terminal: Terminal) -> Given:
    source = arguments.read_source(args.file)
    found = recognise(source, _KIND_OF_TASK.get(args.task, "maze"))
    spec = spec_of(kind_of_link(str(source)) if found == LINK else found)
    return give(arguments.open_puzzle(spec, source, terminal), args.task)


def _report(run: Run, readings: dict[str, Reading], terminal: Terminal) -> None:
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
        name, message, number = run.failure
        terminal.say(
            Message(
                "code.failed", line=number or "?", error=f"{name}: {message}".removesuffix(": ")
            )
        )
        if advice := advise(run.failure):
            terminal.say(advice)
