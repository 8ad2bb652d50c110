"""What the commands print: messages, JSON and progress."""

import json
import sys
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Any, TypeVar

from ashiato.core.files.reading import Reading
from ashiato.core.files.tables import Row, csv_line
from ashiato.core.jobs import Job, Progress, finish
from ashiato.core.messages import Message

T = TypeVar("T")

_PROGRESS_INTERVAL = 0.25
_FLAGS = {"wall": "--invert", "case": "--case", "counting": "--counting", "wide": "--narrow"}
"""By the topic of the choices that they make."""


class Terminal:
    def __init__(self, language: str, with_bom: bool = False) -> None:
        self.language = language
        self._before_csv = "\N{BYTE ORDER MARK}" if with_bom else ""
        self.status = 0
        """To exit with, once the command has answered."""
        self.notes: list[Message] = []
        """For standard error. They wait for the answer, so that a failure is one message."""

    def word(self, message: Message) -> str:
        return self.safe(message.text(self.language))

    @staticmethod
    def safe(text: str) -> str:
        """A user's control characters never reach the terminal. Emoji keep their joiners."""
        return "".join(
            character
            if character.isprintable() or character == "\N{ZERO WIDTH JOINER}"
            else ascii(character)[1:-1]
            for character in text
        )

    def say(self, message: Message) -> None:
        print(self.word(message), flush=True)

    def say_notes(self) -> None:
        for note in self.notes:
            print(self.word(note), file=sys.stderr)

    def complain(self, message: Message) -> None:
        print(f"ashiato: {self.word(message)}", file=sys.stderr)

    def note_reading(self, reading: Reading[Any]) -> None:
        """Say how a file was read, where that took a guess. With no way to guess, ask."""
        if reading.doubt:
            raise reading.doubt
        self.notes += reading.notes
        if reading.legend:
            self.notes.append(Message("cli.legend", legend=reading.legend))
        # --invert leads only away from the usual wall, which is offered first.
        unusual_walls = [choice for choice in reading.choices if choice.topic == "wall"][1:]
        for choice in reading.choices:
            is_left_to_legend = reading.legend and choice in unusual_walls
            if choice.is_chosen and not is_left_to_legend and (flag := _FLAGS.get(choice.topic)):
                self.notes.append(Message("cli.guessed", guess=choice.label, flag=flag))

    def note_unused(self, flag: str, reason: str, other: str = "") -> None:
        """A flag with no effect is no error, since scripts may pass it. ``reason`` ends a code."""
        self.notes.append(Message(f"cli.unused.{reason}", flag=flag, other=other))

    def write_file(self, text: str) -> None:
        """What is meant for a file is UTF-8, whatever the terminal's encoding."""
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())

    def print_csv(self, rows: Iterable[Row]) -> None:
        for row in rows:
            line = csv_line([self.safe(each) if isinstance(each, str) else each for each in row])
            sys.stdout.buffer.write((self._before_csv + line).encode())
            self._before_csv = ""

    def print_json(self, answer: dict[str, object]) -> None:
        print(json.dumps(answer))

    def stream_json(
        self, key: str, items: Iterable[object], rest: Callable[[], dict[str, object]]
    ) -> None:
        """An object whose first value is a list that may be too long to hold in memory."""
        print(f"{{{json.dumps(key)}: [", end="")
        for index, item in enumerate(items):
            print(", " if index else "", json.dumps(item), sep="", end="")
        print("], " + json.dumps(rest()).removeprefix("{"))

    def run(self, job: Job[T]) -> T:
        """Finish a job, showing its progress if it takes a while and somebody is watching."""
        if not sys.stderr.isatty():
            return finish(job)
        began = shown = monotonic()

        def report(progress: Progress) -> None:
            nonlocal shown
            if monotonic() - shown >= _PROGRESS_INTERVAL:
                shown = monotonic()
                share = "" if progress is None else f"{progress:.0%}"
                line = self.word(Message("cli.working", share=share, seconds=shown - began))
                print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)

        try:
            return finish(job, report)
        finally:
            if shown > began:
                print("\r\x1b[K", end="", file=sys.stderr, flush=True)
