"""``ashiato code …``."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from ashiato.cli import arguments, code_check
from ashiato.cli.processes import Clock, Processes
from ashiato.cli.programs import link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.geometry import Grid
from ashiato.core.messages import Message
from ashiato.core.settings import read_settings
from ashiato.core.spec import CODE, Spec
from ashiato.kinds import spec_of
from ashiato.links import Contents, Script
from ashiato.programs.drawing.summary import Held, summarise
from ashiato.programs.languages import Source, language_of_file, usual_language
from ashiato.programs.runs.changes import ERRORS
from ashiato.programs.runs.ends import OURS
from ashiato.programs.runs.folders import Launch
from ashiato.programs.runs.inputs import Given
from ashiato.programs.runs.recording import Recording
from ashiato.programs.tasks.ours import TASKS, task_on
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
    parser.add_argument("--task", choices=TASKS, help="default: the board's usual one")
    return parser


def link(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a link that opens Code with a program and a board."""
    script = Script(read_program(args.program, language_of_file(args.program) or usual_language()))
    spec, puzzle, _ = _read_board(args, terminal)
    settings = {"task": args.task} if args.task else {}
    print(args.base + link_to(spec.kind, Contents(puzzle, CODE, settings, script=script)))


def trace(args: argparse.Namespace, terminal: Terminal) -> None:
    """Run a program on a board, and say which cells each of its variables held."""
    language = language_of_file(args.program) or usual_language()
    source, (_, _, given) = read_program(args.program, language), _read_board(args, terminal)
    launch = Launch(source, str(Path(args.program).absolute()), is_recorded=True)
    with language.starter(launch) as start, closing(Processes(start, Clock())) as processes:
        run = processes.record(given)
    for line in run.printed[ERRORS].splitlines():
        print(terminal.safe(line.expandtabs()), file=sys.stderr)
    readings = summarise(run, given)
    advice = run.failure and Source(source, language).advise(run.failure)
    if args.json:
        drawn = {name: reading._asdict() for name, reading in readings.items()}
        error = run.failure and run.failure._asdict()
        terminal.print_json(
            {"output": run.output, "lines": run.lines, "drawn": drawn, "error": error}
            | {"advice": advice and advice.text(terminal.language), "is_whole": not run.is_full}
        )
    else:
        _report(run, readings, advice, terminal)


def _read_board(args: argparse.Namespace, terminal: Terminal) -> tuple[Spec[Any], Grid, Given]:
    """Refuses a board that the task's input cannot describe."""
    source = arguments.read_source(args.file)
    found = recognise(source, TASKS[args.task].kind if args.task else "maze")
    spec = spec_of(kind_of_link(str(source)) if found == LINK else found)
    puzzle = arguments.open_puzzle(spec, source, terminal)
    name = args.task or spec.program_task(puzzle, read_settings(spec.settings, {}))
    return spec, puzzle, task_on(spec.kind, name).form.write(puzzle)


def _report(
    run: Recording, readings: dict[str, Held], advice: Message | None, terminal: Terminal
) -> None:
    for line in run.output.splitlines():
        print(terminal.safe(line.expandtabs()))
    print()
    terminal.say(Message("code.full" if run.is_full else "code.lines", count=run.lines))
    for name, reading in readings.items():
        count = reading.boards or len(reading.cells)
        terminal.say(
            Message(f"code.drawn.{reading.form}", name=name, way=reading.convention, count=count)
        )
    if run.failure and advice:
        error = "" if run.failure.name in OURS else str(run.failure)
        terminal.say(Message("code.failed", line=run.failure.line or "?", error=error))
        terminal.say(advice)
