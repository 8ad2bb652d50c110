"""``ashiato code check``."""

import argparse
from contextlib import closing
from pathlib import Path

from ashiato.cli import arguments
from ashiato.cli.processes import Clock, Processes, command_starter
from ashiato.cli.programs import link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.messages import Message
from ashiato.core.spec import CODE
from ashiato.links import Contents, Script
from ashiato.maze.lessons.printed import form_of
from ashiato.programs.checking.checker import Checker, CheckResult
from ashiato.programs.checking.trials import Trial
from ashiato.programs.languages import Language, Source, language_of_file
from ashiato.programs.runs.folders import Launch, Starter
from ashiato.programs.tasks.ours import TASKS
from ashiato.programs.tasks.task import Task

FAILED = 4

_USUAL_SECONDS = 3
_PATIENCE_SECONDS = 30
_SHOWN_LINES = 60


def add_command(group: arguments.Commands) -> None:
    parser = arguments.add_command(group, "check", check)
    parser.add_argument("task", metavar="TASK", choices=TASKS, help=", ".join(TASKS))
    parser.add_argument(
        "command",
        nargs="+",
        metavar="PROGRAM.py | -- COMMAND",
        help="it runs with your own rights",
    )
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help=f"for each case (default: {_USUAL_SECONDS}, or for Python a limit of lines)",
    )
    arguments.add_json(parser)
    arguments.add_base(parser)


def _seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("expected a number of seconds, more than 0")
    return float(text)


def check(args: argparse.Namespace, terminal: Terminal) -> None:
    """Check a program in any language, and find the smallest board on which it fails."""
    task, (first, *others) = TASKS[args.task], args.command
    language = None if others else language_of_file(first)
    source = read_program(first, language) if language else None
    if language and source is not None:
        launch = Launch(source, str(Path(first).absolute()))
        result = check_source(task, launch, language, terminal, args.time_limit)
    else:
        clock = Clock(args.time_limit or _USUAL_SECONDS)
        result = _check(task, command_starter(args.command), clock, None, terminal)
    link = args.base + _link(task, result.failed, source) if result.failed else ""
    if args.json:
        terminal.print_json(_as_json(result, link, terminal))
    else:
        _report(result, link, terminal)
    terminal.status = FAILED if result.failed else 0


def check_source(
    task: Task, launch: Launch, language: Language, terminal: Terminal, seconds: float | None = None
) -> CheckResult:
    """Its lines are counted as in the page, unless the user asks for a limit of ``seconds``."""
    clock = Clock(seconds) if seconds else Clock(_PATIENCE_SECONDS, "Stuck")
    with language.starter(launch._replace(is_counted=not seconds)) as start:
        return _check(task, start, clock, Source(launch.source, language), terminal)


def _check(
    task: Task, start: Starter, clock: Clock, source: Source | None, terminal: Terminal
) -> CheckResult:
    with closing(Processes(start, clock)) as processes:
        return terminal.run(Checker(task, processes.run, source).check())


def _link(task: Task, failed: Trial, source: str | None) -> str:
    """To the board: with the program on it, or else with what was printed, if that plays."""
    contents = Contents(failed.puzzle, "", {})
    if source is not None:
        contents = Contents(failed.puzzle, CODE, {"task": task.name}, script=Script(source))
    elif task.prints_moves and form_of(failed.got):
        contents = contents._replace(activity="printed", printed=failed.got[:20_000])
    return link_to(task.kind, contents)


def _as_json(result: CheckResult, link: str, terminal: Terminal) -> dict[str, object]:
    failed = result.failed
    summary = {"passed": not failed, "cases": result.cases, "passed_over": result.passed_over}
    if failed is None:
        return {**summary}
    return {
        **summary,
        "verdict": failed.verdict,
        "input": failed.given.shown,
        "expected": failed.expected,
        "got": failed.got,
        "error": failed.error or None,
        "remark": result.remark and result.remark.text(terminal.language),
        "link": link,
    }


def _report(result: CheckResult, link: str, terminal: Terminal) -> None:
    for message in result.headlines():
        terminal.say(message)
    if failed := result.failed:
        texts = {"input": failed.given.shown, "expected": failed.expected, "got": failed.got}
        for name, text in (texts | {"crash": failed.error}).items():
            if lines := text.splitlines():
                print()
                terminal.say(Message(f"check.{name}"))
                for line in lines[:_SHOWN_LINES] + ["…"] * (len(lines) > _SHOWN_LINES):
                    print(" ", terminal.safe(line.expandtabs()))
        print(f"\n{link}")
