"""What is said of a run: the answer, its output, and what went wrong."""

from collections import Counter

from ashiato.app.code.run import LiveRun
from ashiato.app.protocol.calls import action
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.sections import CompilerWarning, Console
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.programs.runs.changes import Failure
from ashiato.programs.runs.ends import ENDLESS, LACKING, OURS, repeating_lines

_SHOWN_CHARACTERS = 20_000
_LONGEST_ANSWER, _LONGEST_QUOTE = 30, 200
_RECENT_STEPS, _OFTEN, _NAMED_CELLS = 2000, 3, 4


class Report:
    def __init__(self, run: LiveRun) -> None:
        self._run = run

    @property
    def _is_outdated(self) -> bool:
        return self._run.source != self._run.program.source

    def answer(self) -> list[Message]:
        recording = self._run.recording
        if not recording.is_over:
            said = [self._run.preparing or Message("code.answer.running")]
            if recording.is_full:
                return [*said, Message("code.going_on")]
            return said + [Message("code.so_far", count=recording.steps)] * bool(recording.steps)
        if self._is_outdated:
            return [Message("code.answer.changed")]
        remarks = self._what_repeats()
        if wrap := self._run.recording.first_wrap(self._run.puzzle):
            remarks.append(Message("code.wrap", line=wrap.line, index=wrap.used))
        length = Message("code.full" if recording.is_full else "code.lines", count=recording.lines)
        return [self._headline(), *(remarks or [length])]

    def _headline(self) -> Message:
        failure, printed = self._run.recording.failure, self._run.recording.output.strip()
        if failure:
            code = "code.answer.stopped" if failure.name in OURS else "code.answer.failed"
            code = "code.answer.exited" if failure.is_exit else code
            return (
                Message(code, line=failure.line) if failure.line else Message("code.answer.no_run")
            )
        if printed and len(printed) <= _LONGEST_ANSWER and "\n" not in printed:
            return Message("code.answer.printed", text=printed)
        lines = printed.count("\n") + 1
        return (
            Message("code.answer.lines", count=lines) if printed else Message("code.answer.silent")
        )

    def _repeating(self) -> list[int]:
        recording = self._run.recording
        is_endless = recording.failure and recording.failure.name in (*ENDLESS, "Interrupted")
        return repeating_lines(recording.last_lines) if is_endless else []

    def _what_repeats(self) -> list[Message]:
        lines, run = self._repeating(), self._run
        if not lines:
            return []
        code = "code.repeats.lines" if len(lines) > 1 else "code.repeats.line"
        said = [Message(code, first=lines[0], last=lines[-1])]
        if run.given.terrain and run.moments and run.moments.result:
            visits = Counter(run.moments.result.since(run.recording.steps - _RECENT_STEPS))
            width = run.given.terrain.width
            often = [cell for cell, count in visits.most_common(_NAMED_CELLS) if count >= _OFTEN]
            names = " ".join(f"({cell % width},{cell // width})" for cell in often)
            said += [Message("code.repeats.cells", cells=names)] if often else []
        return said

    def details(self) -> list[Block]:
        player, wrap = self._run.player, self._run.recording.first_wrap(self._run.puzzle)
        if not (player and wrap) or self._is_outdated:
            return []
        return [Row([Button(Message("code.wrap.show"), action(player.seek, step=wrap.step))])]

    def console(self) -> Console:
        run, machine = self._run, self._run.machine
        failure = run.recording.failure
        is_at_end = not (run.player and machine) or (run.player.target or 0) >= run.recording.steps
        printed, errors = (
            text if is_at_end or not machine else text[: machine.printed[stream]]
            for stream, text in run.recording.printed.items()
        )
        console = Console(printed[-_SHOWN_CHARACTERS:], errors[-_SHOWN_CHARACTERS:])
        console.is_running = run.is_in_the_box
        if len(printed) > _SHOWN_CHARACTERS:
            console.left_out = Message("code.left_out", count=len(printed) - _SHOWN_CHARACTERS)
        if failure and is_at_end:
            console.error = "" if failure.name in OURS else str(failure)
            console.advice = run.source.advise(failure)
            if failure.line and (console.error or failure.name in LACKING):
                console.quoted = self._quote(failure)
        if not self._is_outdated:
            console.line = machine.line if machine else None
            console.repeating = self._repeating()
            console.warnings = [
                CompilerWarning(each.line or 0, self._quote(each), run.source.advise(each))
                for each in run.recording.warnings
                if not (failure and failure.line == each.line)
            ]
            if failure and is_at_end and failure.line:
                console.line, console.has_failed = failure.line, True
        return console

    def _quote(self, failure: Failure) -> str:
        return f"{failure.line}: {self._run.source.line(failure).strip()[:_LONGEST_QUOTE]}"
