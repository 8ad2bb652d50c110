"""``ashiato code check``."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ashiato.cli import arguments
from ashiato.cli.processes import Processes, located
from ashiato.cli.programs import KIND_OF_TASK, link_to, read_program
from ashiato.cli.terminal import Terminal
from ashiato.core.messages import Message
from ashiato.core.spec import CODE
from ashiato.links import Contents, Script
from ashiato.maze.lessons.printed import form_of
from ashiato.programs.checking.checker import Checker, Result
from ashiato.programs.checking.exercises import EXERCISES
from ashiato.programs.checking.trials import Trial
from ashiato.programs.recording.streams import folder_with

FAILED = 4

_USUAL_SECONDS = 3.0
_SHOWN_LINES = 60


def add_command(group: arguments.Commands) -> None:
    parser = arguments.add_command(group, "check", check)
    parser.add_argument("task", metavar="TASK", choices=EXERCISES, help=", ".join(EXERCISES))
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
    is_python = len(args.command) == 1 and args.command[0].lower().endswith(".py")
    source = read_program(args.command[0]) if is_python else None
    if source is None:
        result = _check_command(args.task, located(args.command), terminal, args.time_limit)
    else:
        result = check_python(args.task, source, terminal, args.time_limit)
    link = args.base + _link(args.task, result.failed, source) if result.failed else ""
    if args.json:
        terminal.print_json(_as_json(result, link, terminal))
    else:
        _report(result, link, terminal)
    terminal.status = FAILED if result.failed else 0


def check_python(
    task: str, source: str, terminal: Terminal, seconds: float = _USUAL_SECONDS
) -> Result:
    with folder_with({"program.py": source}) as folder:
        command = [sys.executable, str(Path(folder, "program.py"))]
        return _check_command(task, command, terminal, seconds)


def _check_command(task: str, command: list[str], terminal: Terminal, seconds: float) -> Result:
    with _ending_gently(), closing(Processes(command, seconds)) as processes:
        return terminal.run(Checker(EXERCISES[task], processes.run).check())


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


def _link(task: str, failed: Trial, source: str | None) -> str:
    """To the board: with a Python program on it, or else with what was printed, if that plays."""
    kind = KIND_OF_TASK[task]
    contents = Contents(failed.puzzle, "", {})
    if source is not None:
        contents = Contents(failed.puzzle, CODE, {"task": task}, script=Script(source))
    elif task in ("route", "exam", "maze1", "maze2") and form_of(failed.got):
        contents = contents._replace(activity="printed", printed=failed.got[:20_000])
    return link_to(kind, contents)


def _as_json(result: Result, link: str, terminal: Terminal) -> dict[str, object]:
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


def _report(result: Result, link: str, terminal: Terminal) -> None:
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
