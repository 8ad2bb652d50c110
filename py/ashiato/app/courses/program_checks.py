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


class ProgramChecks:
    def __init__(self, verdicts: Verdicts, unchecked: Callable[[], list[Submission]]) -> None:
        self._verdicts, self._unchecked = verdicts, unchecked
        self._running: Future[None] | None = None
        self._check: Check | None = None
        self._edition = ""

    @callback
    def run_programs(self) -> None:
        self._running, self._check = Future("check", self._run_programs()), None

    @callback
    def stop_programs(self) -> None:
        self._running = self._check = None

    def _run_programs(self) -> Job[None]:
        while submissions := self._unchecked():
            self._start_check(submissions[0])
            yield None  # This future is not advanced again until the check is over.
            if self._verdicts.on(submissions[0]) is None:
                return  # The box would not start, and the check has said so.

    def _start_check(self, submission: Submission) -> None:
        from ashiato.app.code.check import Check
        from ashiato.problem.task import task_named
        from ashiato.programs.languages import usual_language

        keep = self._verdicts.keep
        self._edition = str(new_run_number())
        self._check = Check(
            task_named(submission.task),
            submission.source,
            usual_language(),
            lambda result: keep(submission, not result.failed),
        )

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
        if not (count := len(self._unchecked())):
            return []
        if self._running and not self._running.is_over:
            stop = Button(Message("work.cancel"), action(self.stop_programs), "stop-programs")
            return [Group("with-buttons", [Note(Message("marks.running", count=count)), stop])]
        run = Button(Message(button), action(self.run_programs), "run-programs", "play")
        return [Group("with-buttons", [Note(Message(note, count=count)), run])]
