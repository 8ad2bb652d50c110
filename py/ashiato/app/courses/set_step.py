"""A step made ready: the board that each student gets, and the marks for what they did on it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ashiato.app.activity import CODE, TRY, Activity, Mark
from ashiato.app.code.activity import Coding
from ashiato.app.courses.course import Course, Step, keys_of
from ashiato.app.courses.result import Attempt, identity
from ashiato.app.courses.step_workspace import StepWorkspace
from ashiato.app.outbox import Outbox
from ashiato.app.registry import parts_of
from ashiato.app.sharing.links import Contents, Links
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.core.links import Link, format_link, parse_link
from ashiato.core.messages import Message
from ashiato.core.settings import SEED_COUNT
from ashiato.core.spec import Spec

Specs: TypeAlias = Callable[[str], Spec[Any]]


class Score(NamedTuple):
    """A step is worth one mark, shared evenly among its parts. One with no parts is not marked."""

    marks: Sequence[Mark]

    @property
    def right(self) -> int:
        return self.marks.count(True)

    @property
    def answered(self) -> int:
        return len(self.marks) - self.marks.count(None)

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, len(self.marks) or 1)

    def __str__(self) -> str:
        if not self.answered:
            return "–"
        if self.right == len(self.marks):
            return "○"
        return f"{self.right}/{len(self.marks)}" if self.right else "×"


def as_number(total: Fraction) -> int | float:
    return int(total) if total.denominator == 1 else round(float(total), 2)


class SetStep:
    def __init__(self, step: Step, name: str, specs: Specs) -> None:
        """``name`` tells it from every other step of every course."""
        self.step, self._name = step, name
        self._link = parse_link(step.link)
        self.spec = specs(self._link.kind)

    @cached_property
    def links(self) -> Links[Any]:
        return Links(self.spec, list(parts_of(self.spec.kind).activities))

    @cached_property
    def contents(self) -> Contents[Any]:
        return self.links.read(self._link)

    @cached_property
    def activity(self) -> type[Activity[Any, Any]]:
        return parts_of(self.spec.kind).activities[self.links.activity_in(self._link.view)]

    @property
    def name(self) -> Message:
        if self.step.question:
            return Message("course.question")
        return Message(f"{self.spec.kind}.activity.{self.activity.name}")

    @cached_property
    def make_like(self) -> Callable[[Random], Any]:
        return self.spec.likes(self.contents.puzzle)

    def contents_for(self, student: str) -> Contents[Any]:
        if not (self.step.has_own_boards and student):
            return self.contents
        random = Random(f"{self._name} {identity(student)}")
        settings = dict(self.contents.settings)
        if "seed" in self.activity.uses:
            settings["seed"] = str(random.randrange(SEED_COUNT))
        return self.contents._replace(puzzle=self.make_like(random), settings=settings)

    def board_link(self, contents: Contents[Any]) -> str:
        return format_link(Link(self.spec.kind, self.links.write(contents).puzzle, {}))

    def board_in(self, attempt: Attempt) -> Any:
        """None if it is damaged."""
        try:
            return self.spec.unpack(parse_link(attempt.board).puzzle)
        except InputError:
            return None

    @cached_property
    def _rehearsals(self) -> StepWorkspace[Any]:
        step = self.step._replace(question=None)
        return StepWorkspace(self.spec, Outbox(), step, self.contents, Attempt())

    def rehearse(self, contents: Contents[Any], moves: tuple[int, ...] = ()) -> Activity[Any, Any]:
        return self._rehearsals.rehearse(contents, moves)

    @cached_property
    def program_task(self) -> str | None:
        if not (self.step.is_task and self.activity.verb == CODE):
            return None
        activity = self.rehearse(self.contents)
        assert isinstance(activity, Coding)
        return activity.task()

    def marks(self, contents: Contents[Any], attempt: Attempt) -> Job[list[Mark]]:
        """All but a program's. Each part is marked at the first try that answered it."""
        marks: list[Mark] = []
        if question := self.step.question:
            marks.append(None if attempt.choice is None else attempt.choice == question.right)
        if self.step.is_task and self.activity.verb == TRY:
            tries = []
            for moves in attempt.tries or [()]:
                tries.append((yield from self.rehearse(contents, moves).marks()))
                yield None
            for part in zip(*tries, strict=True):
                marks.append(next((mark for mark in part if mark is not None), None))
        return marks

    def score(self, marks: list[Mark], verdict: Mark) -> Score:
        """``verdict`` is on the program, if it has one."""
        return Score([*marks, verdict] if self.program_task else marks)


def set_steps(course: Course, specs: Specs) -> dict[str, SetStep]:
    pairs = zip(keys_of(course), course.steps, strict=True)
    return {key: SetStep(step, f"{course.id} {key}", specs) for key, step in pairs}
