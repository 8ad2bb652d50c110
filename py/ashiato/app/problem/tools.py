"""Changing a problem: its samples, its texts, and the corrections to how it is understood."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from ashiato.app.problem.strokes import rail_for
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import RailTool
from ashiato.app.tools import Tools
from ashiato.core.errors import InputError
from ashiato.core.files.text import clean_text
from ashiato.core.links import is_link
from ashiato.core.messages import Message
from ashiato.problem.model import Problem
from ashiato.programs.languages import language_of_text
from ashiato.programs.tasks.task import Sample
from ashiato.recognising import document_kind

Text = Literal["input", "reference", "title", "statement", "hints", "starter"]

_EMPTY = Sample("", "")


class ProblemTools(Tools[Problem]):
    _typed: tuple[object, int] = (None, 0)
    """What was typed into last, and the revision that this made."""

    @property
    def rail(self) -> Sequence[RailTool]:
        return rail_for(self.puzzle.shown)

    def _edit(self, problem: Problem, typed_into: object = None) -> None:
        """All the keys that go into one field in a row are one step of Undo."""
        workspace, document = self.workspace, self.workspace.document
        if workspace.is_assigned and problem.as_judged != self.puzzle.as_judged:
            raise InputError("read_only")
        if typed_into and self._typed == (typed_into, document.revision):
            workspace.amend(problem)
        else:
            workspace.edit(problem)
        self._typed = typed_into, document.revision

    @callback
    def type_text(self, field: Text, value: str) -> None:
        change: dict[str, Any] = {field: clean_text(value)}
        problem = self.puzzle
        if language_of_text(value) != language_of_text(getattr(problem, field)):
            problem = problem.with_choice(f"{field}_language", None)
        self._edit(replace(problem, **change), field)

    @callback
    def type_sample(self, index: int, part: Literal["input", "output"], value: str) -> None:
        samples = list(self.puzzle.samples)
        if 0 <= index < len(samples):
            samples[index] = samples[index]._replace(**{part: clean_text(value)})
            self._edit(replace(self.puzzle, samples=tuple(samples)), (index, part))

    @callback
    def show_sample(self, value: str) -> None:
        """Looking is nothing to undo, unless it puts away an input that is kept nowhere else."""
        if value in map(str, range(len(self.puzzle.samples))):
            shown = replace(self.puzzle, sample=int(value), input="")
            (self.workspace.edit if self.puzzle.input else self.workspace.amend)(shown)

    @callback
    def add_sample(self) -> None:
        self._add(Sample(self.puzzle.input, ""))

    def _add(self, sample: Sample) -> None:
        samples = [each for each in self.puzzle.samples if each != _EMPTY]
        self._edit(replace(self.puzzle, samples=(*samples, sample), sample=len(samples), input=""))

    @callback
    def remove_sample(self) -> None:
        samples, index = self.puzzle.samples, self.puzzle.sample
        left = samples[:index] + samples[index + 1 :] or (_EMPTY,)
        self._edit(replace(self.puzzle, samples=left, sample=max(index - 1, 0)))
        self.workspace.outbox.tell(Message("problem.sample.removed"), can_undo=True)

    @callback
    def show_first_board(self) -> None:
        if shown := self.puzzle.shown:
            self._edit(self.puzzle.with_input(shown.form.write([shown.board])))

    @callback
    def correct_problem(self, name: str, value: str) -> None:
        self._edit(self.puzzle.with_choice(name, value))

    def set_aside(self, text: str) -> None:
        self._edit(replace(self.puzzle, set_aside=(*self.puzzle.set_aside, text), input=""))

    def open_own(self, text: str) -> Message | None:
        """It is a sample's output if one is wanted, and the text holds no board."""
        if is_link(text) or document_kind(text):
            return None
        sample, has_board = (
            self.puzzle.samples[self.puzzle.sample],
            Problem((Sample(text, ""),)).shown,
        )
        if sample.input.strip() and not sample.output.strip() and not has_board:
            self.type_sample(self.puzzle.sample, "output", text)
            return Message("problem.opened.output", number=self.puzzle.sample + 1)
        self._add(Sample(clean_text(text), ""))
        return Message("problem.opened.input", number=self.puzzle.sample + 1)
