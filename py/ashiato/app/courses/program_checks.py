"""Checks the programs that have no verdict yet, for the teacher's table and for a student's own.

Each gets a box of its own, so that none can spoil another's run.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from ashiato.app.code.box_relay import BoxRelay, new_run_number
from ashiato.app.courses.verdicts import Verdicts
from ashiato.app.protocol.blocks import Group, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import RunRequest
from ashiato.app.protocol.shape import Block
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.courses.assignment import Submission

if TYPE_CHECKING:
    from ashiato.app.code.check import Check
    from ashiato.programs.checking.checker import CheckResult


class ProgramChecks:
    def __init__(self, verdicts: Verdicts, unchecked: Callable[[], list[Submission]]) -> None:
        self._verdicts, self._unchecked = verdicts, unchecked
        self._running: Future[None] | None = None
        self._check: Check | None = None
        self._edition = ""
        self._tried: set[Submission] = set()

    def _waiting(self) -> list[Submission]:
        return [each for each in self._unchecked() if each not in self._tried]

    @callback
    def run_programs(self) -> None:
        self._running, self._check = Future("check", self._run_programs()), None

    @callback
    def stop_programs(self) -> None:
        self._running = self._check = None

    def _run_programs(self) -> Job[None]:
        while submissions := self._waiting():
            self._start_check(submissions[0])
            yield None  # This future is not advanced again until the check is over.
            if submissions[0] not in self._tried:
                return  # The box would not start, and the check has said so.

    def _start_check(self, submission: Submission) -> None:
        from ashiato.app.code.check import Check
        from ashiato.problem.task import task_named
        from ashiato.programs.languages import Source, language_named

        def keep(result: "CheckResult") -> None:
            self._verdicts.keep(submission, result.mark)
            self._tried.add(submission)

        self._edition = str(new_run_number())
        source = Source(submission.source, language_named(submission.language))
        self._check = Check(task_named(submission.task), source, keep)

    def futures(self) -> Iterator[Future[Any]]:
        if self._check and not self._check.is_over:
            yield from self._check.futures()
        elif self._running:
            yield self._running

    @property
    def relay(self) -> BoxRelay | None:
        return BoxRelay(self._check) if self._check and self._check.is_in_the_box else None

    def run_request(self) -> RunRequest | None:
        return self.relay.request(self._edition) if self.relay else None

    def blocks(self, note: str, button: str) -> list[Block]:
        """The arguments are the codes of what is said while some are unchecked."""
        if not (count := len(self._waiting())):
            undecided = len(self._unchecked())
            return [Note(Message("marks.undecided", count=undecided))] * bool(undecided)
        if self._running and not self._running.is_over:
            stop = Button(Message("work.cancel"), action(self.stop_programs), "stop-programs")
            said = (self._check and self._check.preparing) or Message("marks.running", count=count)
            return [Group("with-buttons", [Note(said), stop])]
        run = Button(Message(button), action(self.run_programs), "run-programs", "play")
        return [Group("with-buttons", [Note(Message(note, count=count)), run])]
