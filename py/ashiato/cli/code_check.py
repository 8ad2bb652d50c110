"""``ashiato code check``."""

import argparse
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ashiato.cli import arguments
from ashiato.cli.processes import Processes, located
from ashiato.cli.programs import link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.messages import Message
from ashiato.core.spec import CODE
from ashiato.links import Contents, Script
from ashiato.maze.lessons.printed import form_of
from ashiato.programs.checking.checker import Checker, CheckResult
from ashiato.programs.checking.trials import Trial
from ashiato.programs.languages import Language, language_of_file
from ashiato.programs.runs.folders import folder_with
from ashiato.programs.tasks.ours import TASKS
from ashiato.programs.tasks.task import Task

FAILED = 4

_USUAL_SECONDS = 3.0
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
        default=_USUAL_SECONDS,
        metavar="SECONDS",
        help="for each case (default: %(default)s)",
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
    source = read_program(first) if language else None
    if language and source is not None:
        result = check_source(task, source, language, terminal, args.time_limit)
    else:
        result = _check_command(task, located(args.command), None, terminal, args.time_limit)
    link = args.base + _link(task, result.failed, source) if result.failed else ""
    if args.json:
        terminal.print_json(_as_json(result, link, terminal))
    else:
        _report(result, link, terminal)
    terminal.status = FAILED if result.failed else 0


def check_source(
    task: Task, source: str, language: Language, terminal: Terminal, seconds: float = _USUAL_SECONDS
) -> CheckResult:
    name = f"program{language.suffix}"
    with folder_with({name: source}) as folder:
        command = language.command(str(Path(folder, name)))
        return _check_command(task, command, language, terminal, seconds)


def _check_command(
    task: Task, command: list[str], language: Language | None, terminal: Terminal, seconds: float
) -> CheckResult:
    with _ending_gently(), closing(Processes(command, seconds)) as processes:
        return terminal.run(Checker(task, processes.run, language).check())


@contextmanager
def _ending_gently() -> Iterator[None]:
    """The program has a session of its own, so it would outlive a signal that ended us at once."""
    names = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {name: signal.signal(name, signal.default_int_handler) for name in names}
    try:
        yield
    finally:
        for name, handler in before.items():
            signal.signal(name, handler)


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
