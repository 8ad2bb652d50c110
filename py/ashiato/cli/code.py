"""``ashiato code …``."""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ashiato.cli import arguments, code_check
from ashiato.cli.problems import output_beside
from ashiato.cli.processes import Clock, Processes
from ashiato.cli.programs import link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.errors import InputError
from ashiato.core.files.text import half_width
from ashiato.core.geometry import Grid
from ashiato.core.links import is_link
from ashiato.core.messages import Message
from ashiato.core.settings import read_settings
from ashiato.core.spec import CODE
from ashiato.kinds import OWN, spec_of
from ashiato.links import Contents, Script
from ashiato.problem.forms.layout import lines_of
from ashiato.problem.forms.literals import literal_text
from ashiato.problem.model import Problem
from ashiato.problem.task import task_of
from ashiato.programs.drawing.summary import Held, summarise
from ashiato.programs.languages import Source, language_of_file, usual_language
from ashiato.programs.runs.changes import ERRORS
from ashiato.programs.runs.ends import OURS
from ashiato.programs.runs.folders import Launch
from ashiato.programs.runs.recording import Recording
from ashiato.programs.tasks.ours import TASKS, task_on
from ashiato.programs.tasks.task import Sample, Task
from ashiato.recognising import LINK, document_kind, kind_of_link, recognise

_OUR_MAZE = re.compile(r"[#■█.□・2-9SGE\s]+", re.IGNORECASE)


def add_commands(commands: arguments.Commands) -> None:
    group = arguments.add_group(commands, "code", "Run your own program on a board.")
    arguments.add_json(_add_command(group, "trace", trace, "Python runs with your own rights"))
    arguments.add_base(_add_command(group, "link", link, "it is not run"))
    code_check.add_command(group)


def _add_command(
    group: arguments.Commands,
    name: str,
    command: Callable[[argparse.Namespace, Terminal], None],
    about_program: str,
) -> argparse.ArgumentParser:
    parser = arguments.add_command(group, name, command)
    parser.add_argument(
        "program", metavar="PROGRAM", help=f"a .py, .c, .cpp or .cc file; {about_program}"
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="a sample's input, a board's file, a link, or - (default: the board in the program)",
    )
    parser.add_argument("--task", choices=TASKS, help="write the board in this task's form")
    return parser


def link(args: argparse.Namespace, terminal: Terminal) -> None:
    """Print a link that opens Code with a program and a board."""
    source = _read_program(args.program)
    task, puzzle = _read_board(args, source, terminal)
    task.form.write(puzzle)  # Refuses a board that the task's input cannot describe.
    settings = {"task": args.task} if args.task else {}
    contents = Contents(
        puzzle, CODE, settings, script=Script(source.text, language=source.language.key)
    )
    print(args.base + link_to(task.kind, contents))


def trace(args: argparse.Namespace, terminal: Terminal) -> None:
    """Run a program on a board, and say which cells each of its variables held."""
    source = _read_program(args.program)
    task, puzzle = _read_board(args, source, terminal)
    given = task.form.write(puzzle)
    if not (source.reads_input or (isinstance(puzzle, Problem) and puzzle.literal)):
        given = given.undrawn()
    launch = Launch(
        source.text,
        str(Path(args.program).absolute()),
        is_recorded=True,
        longest_side=given.longest_side,
    )
    with source.language.starter(launch) as start, closing(Processes(start, Clock())) as processes:
        run = processes.record(given)
    for line in run.printed[ERRORS].splitlines():
        print(terminal.safe(line.expandtabs()), file=sys.stderr)
    for warning in run.warnings:
        terminal.notes.append(
            Message("code.warned", line=warning.line, advice=[source.advise(warning)])
        )
    readings = summarise(run, given)
    advice = run.failure and source.advise(run.failure)
    if args.json:
        drawn = {name: reading._asdict() for name, reading in readings.items()}
        error = run.failure and run.failure._asdict()
        terminal.print_json(
            {"output": run.output, "lines": run.lines, "drawn": drawn, "error": error}
            | {"advice": advice and advice.text(terminal.language), "is_whole": not run.is_full}
        )
    else:
        _report(run, readings, advice, terminal)


def _read_program(name: str) -> Source:
    language = language_of_file(name) or usual_language()
    return Source(read_program(name, language), language)


def _read_board(args: argparse.Namespace, program: Source, terminal: Terminal) -> tuple[Task, Grid]:
    literal = "" if program.reads_input else literal_text(program.text)
    if args.file is None:
        if args.task or program.reads_input:
            raise InputError("no_file")
        return _as_own(Problem(literal=literal))
    source = arguments.read_source(args.file)
    if isinstance(source, str) and not args.task and _is_a_sample(source):
        problem = Problem((Sample(source, output_beside(Path(args.file))),), literal=literal)
        if isinstance(error := problem.understanding, InputError):
            terminal.notes.append(error.message)
        return _as_own(problem)
    found = recognise(source, TASKS[args.task].kind if args.task else "maze")
    spec = spec_of(kind_of_link(str(source)) if found == LINK else found)
    puzzle = arguments.open_puzzle(spec, source, terminal)
    if spec.kind == OWN and not args.task:
        return _as_own(replace(puzzle, literal=literal))
    name = args.task or spec.program_task(puzzle, read_settings(spec.settings, {}))
    return task_on(spec.kind, name), puzzle


def _as_own(problem: Problem) -> tuple[Task, Grid]:
    return task_of(problem), problem


def _is_a_sample(text: str) -> bool:
    has_numbers = any(line.numbers for line in lines_of(text))
    is_our_maze = _OUR_MAZE.fullmatch(half_width(text)) and not has_numbers
    is_a_drawing = text.lstrip().startswith(("<svg", "<?xml"))
    return not (is_our_maze or is_a_drawing or is_link(text) or document_kind(text))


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
