"""Beside the editor: a problem's samples, how they were understood, and what makes it a task."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, cast

from ashiato.app.code.brief import Brief, language_options
from ashiato.app.problem.corrections import Corrections, numbers_as_read
from ashiato.app.problem.tools import ProblemTools, Text
from ashiato.app.protocol.blocks import Group, Headline, Hint, Note, Prose
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Fold, Option, Row, Select, TextArea, TextLine
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.courses.course import with_code_spans
from ashiato.links import Script
from ashiato.problem.model import Problem
from ashiato.problem.understanding import Understanding
from ashiato.programs.languages import Role
from ashiato.programs.runs.inputs import Given


class ProblemBrief(Brief):
    _puzzle: Problem

    @property
    def _tools(self) -> ProblemTools:
        return cast(ProblemTools, self._workspace.tools)

    @cached_property
    def _our_programs(self) -> list[str]:
        return [self._program.first, self._puzzle.starter, self._puzzle.reference]

    def starter(self) -> Script:
        return self._script_of("starter")

    def model(self) -> str:
        return self._puzzle.reference

    def statement(self) -> list[Block]:
        return [*self._task_as_set(), *map(self._sample_shown, self._task.samples[:1])]

    def _script_of(self, part: Literal["reference", "starter"]) -> Script:
        return Script(getattr(self._puzzle, part), language=self._puzzle.language_of(part))

    def _choice_of_language_for(self, part: Literal["reference", "starter"]) -> list[Block]:
        text, _, language = self._script_of(part)
        choose = action(self._tools.correct_problem, name=f"{part}_language", value="")
        label = Message("code.language")
        return [Select(f"{part}-language", label, language, choose, language_options())] * bool(
            text
        )

    @callback
    def open_listing(self, which: Role) -> None:
        self._workspace.open_program(
            self._script_of("starter" if which == "starter" else "reference")
        )
        self._workspace.tell_way_back()

    def ways_back(self) -> list[Block]:
        back = action(self._tools.show_sample, value=str(self._puzzle.sample))
        is_away = self._puzzle.input and not self._workspace.document.is_locked
        buttons: list[Block] = (
            [Button(Message("problem.back"), back, "my-board")] if is_away else []
        )
        return buttons + super().ways_back()

    def blocks(self, about: Hint, given: Given | Message, notes: list[Block]) -> list[Block]:
        """Each part is a group, so that a field stays in its place while it is typed into."""
        problem, is_free = self._puzzle, not self._workspace.is_assigned
        parts = {
            "choice": self._choice_of_task(),
            "statement": self._task_as_set(),
            "input": self._inputs(is_free),
            "reading": self._reading() if is_free and problem.text.strip() else (),
            "authoring": self._authoring() if is_free and not problem.literal else (),
            "others": self._others_to_choose(),
        }
        return [Group(f"brief brief-{name}", list(blocks)) for name, blocks in parts.items()]

    def _task_as_set(self) -> Iterator[Block]:
        problem = self._puzzle
        if problem.title:
            yield Headline(problem.title)
        if problem.statement:
            yield Prose(with_code_spans(problem.statement, ""))
        if problem.starter:
            starter = action(self.open_listing, which="starter")
            yield Row([Button(Message("task.starter"), starter, "starter")])
        if problem.hints.strip():
            yield self._hints(has_model=bool(problem.reference))

    def _inputs(self, is_free: bool) -> Iterator[Block]:
        problem = self._puzzle
        if problem.literal:
            yield Hint(Message("problem.literal"))
            return
        is_blank = len(problem.samples) == 1 and not problem.text
        yield Row([] if is_blank else list(self._choice_of_sample(is_free)))
        sample = problem.samples[problem.sample]
        if problem.input:
            yield self._area("input", Message("code.input.standard"), rows=6)
        elif is_free:
            yield self._sample_area("input", sample.input, rows=7)
            yield self._sample_area("output", sample.output, rows=1)
        else:
            yield self._sample_shown(sample)
        if is_free and not problem.text.strip():
            example = action(self._workspace.show_example, name="cave")
            yield Row([Button(Message("problem.example"), example, "example")])

    def _choice_of_sample(self, is_free: bool) -> Iterator[Block]:
        problem, tools = self._puzzle, self._tools
        indexes = range(len(problem.samples))
        choices = [
            Option(str(each), Message("problem.sample", number=each + 1)) for each in indexes
        ]
        choices += [Option("", Message("problem.sample.other"))] * bool(problem.input)
        chosen, show = (
            "" if problem.input else str(problem.sample),
            action(tools.show_sample, value=""),
        )
        yield Select(
            "sample", Message("problem.on_board"), chosen, show, choices, shows_label=False
        )
        if is_free and problem.text.strip():
            add = Message("problem.sample.add")
            yield Button(add, action(tools.add_sample), "add-sample", "plus", "icon")
        if is_free and not problem.input:
            remove = Message("problem.sample.remove")
            yield Button(remove, action(tools.remove_sample), "remove-sample", "clear", "icon")

    def _sample_area(self, part: Literal["input", "output"], text: str, rows: int) -> TextArea:
        send = action(self._tools.type_sample, index=self._puzzle.sample, part=part, value="")
        label = Message(f"problem.sample.{part}")
        return TextArea(f"sample-{part}", label, text, send, is_live=True, rows=rows)

    def _area(self, field: Text, label: Message, rows: int, is_prose: bool = False) -> TextArea:
        send, text = (
            action(self._tools.type_text, field=field, value=""),
            getattr(self._puzzle, field),
        )
        return TextArea(f"problem-{field}", label, text, send, is_prose, is_live=True, rows=rows)

    def _reading(self) -> Iterator[Block]:
        problem, corrections = self._puzzle, Corrections(self._tools)
        shown, understanding = problem.shown, problem.understanding
        walls = list(corrections.of_the_wall(shown)) if shown else []
        if problem.literal:
            yield from walls
            return
        yield from numbers_as_read(shown) if shown else ()
        yield from map(Note, self._task.notes)
        if isinstance(understanding, Understanding):
            yield from (
                () if problem.reference.strip() else corrections.of_the_question(understanding)
            )
            yield Fold(
                Message("problem.correct"), [*corrections.of_the_form(understanding), *walls]
            )
            yield Fold(
                Message("problem.promises"), list(corrections.of_the_promises(understanding))
            )

    def _authoring(self) -> Iterator[Block]:
        about = Hint(Message("problem.reference.about"))
        reference = self._area("reference", Message("problem.reference.field"), rows=8)
        yield Fold(
            Message("problem.reference"),
            [about, reference, *self._choice_of_language_for("reference")],
        )
        title = action(self._tools.type_text, field="title", value="")
        fields: list[Block] = [
            TextLine("problem-title", Message("problem.title"), self._puzzle.title, title, True),
            self._area("statement", Message("problem.statement"), rows=5, is_prose=True),
            self._area("hints", Message("problem.hints"), rows=3, is_prose=True),
            self._area("starter", Message("problem.starter"), rows=6),
            *self._choice_of_language_for("starter"),
            Note(Message("problem.model_travels")),
            Hint(Message("problem.handing_out")),
        ]
        yield Fold(Message("problem.make_task"), fields)
