"""The teacher's table: results, checked against the course and marked afresh."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from ashiato.app.activity import Mark
from ashiato.app.courses.course import Course
from ashiato.app.courses.result import Attempt, Result, identity, parse_result, pieces_of
from ashiato.app.courses.set_step import Score, Specs, as_number, set_steps
from ashiato.core.errors import InputError, LimitError
from ashiato.core.jobs import Job
from ashiato.core.limits import MAX_RESULTS
from ashiato.core.messages import Message
from ashiato.core.tables import Row

_NAMED_HARDEST = 3


class Program(NamedTuple):
    task: str
    source: str


class Student:
    def __init__(self, result: Result) -> None:
        self.result = result
        self.name = result.student
        self.marks: dict[str, list[Mark]] = {}
        self.programs: dict[str, Program] = {}
        self.flags: list[Message] = []


class Markbook:
    def __init__(self, course: Course, specs: Specs) -> None:
        self.course = course
        self.steps = set_steps(course, specs)
        self.numbers = {key: number for number, key in enumerate(self.steps, 1)}
        self.columns: list[str] = []
        """The keys of the steps that have something to mark."""
        self.students: list[Student] = []
        """Those that are marked."""
        self.left_out: list[Message] = []
        self.verdicts: dict[Program, bool] = {}
        self.waiting: list[Student] = []
        self._by_identity: dict[str, list[Student]] = {}

    def add(self, text: str, name: str = "") -> list[Result]:
        """Returns those that it took. ``name`` is the file's."""
        pieces = list(islice(pieces_of(text), MAX_RESULTS + 1))
        self.check_room(len(pieces))
        taken = []
        for number, piece in enumerate(pieces, 1):
            try:
                taken.append(self._take(parse_result(piece)))
            except InputError as error:
                where = Message("marks.where", name=name or Message("marks.pasted"), number=number)
                self.leave_out(name if name and len(pieces) == 1 else where, error)
        return taken

    def check_room(self, count: int) -> None:
        if len(self.students) + len(self.waiting) + count > MAX_RESULTS:
            raise LimitError("too_many_results", limit=MAX_RESULTS)

    def leave_out(self, where: str | Message, error: InputError) -> None:
        self.left_out.append(Message("marks.left_out", where=where, cause=error.message))

    def _take(self, result: Result) -> Result:
        if result.course != self.course.id:
            raise InputError("result_foreign", name=result.student, title=result.title[:80])
        namesakes = self._by_identity.setdefault(identity(result.student), [])
        if any(other.result.attempts == result.attempts for other in namesakes):
            raise InputError("result_repeated", name=result.student)
        namesakes.append(Student(result))
        self.waiting.append(namesakes[-1])
        return result

    def mark(self) -> Job[None]:
        """All that are waiting."""
        if not self.columns:
            columns = []
            for key, step in self.steps.items():
                marks = yield from step.marks(step.contents, Attempt())
                columns += [key] if step.score(marks, None).marks else []
                yield None
            self.columns = columns
        while self.waiting:
            yield from self._mark(self.waiting[0])
            self.students.append(self.waiting.pop(0))
            yield len(self.students) / (len(self.students) + len(self.waiting))

    def _mark(self, student: Student) -> Job[None]:
        attempts, strange = student.result.attempts, []
        for key in self.columns:
            step, attempt = self.steps[key], attempts.get(key)
            contents = step.contents_for(student.name) if attempt else step.contents
            is_theirs = attempt is None or step.board_in(attempt) == contents.puzzle
            if not is_theirs:
                strange.append(str(self.numbers[key]))
            attempt = attempt if attempt and is_theirs else Attempt()
            student.marks[key] = yield from step.marks(contents, attempt)
            if step.program_task and attempt.program is not None:
                student.programs[key] = Program(step.program_task, attempt.program)
        student.flags = [Message("marks.flag.boards", steps=", ".join(strange))] if strange else []
        if attempts.keys() - self.steps.keys():
            student.flags.append(Message("marks.flag.changed"))

    # What it comes to.

    def unchecked(self) -> list[Program]:
        programs = (each for student in self.students for each in student.programs.values())
        return [program for program in dict.fromkeys(programs) if program not in self.verdicts]

    def is_unchecked(self, student: Student, key: str) -> bool:
        return key in student.programs and student.programs[key] not in self.verdicts

    def score(self, student: Student, key: str) -> Score:
        verdict = self.verdicts.get(student.programs[key]) if key in student.programs else None
        return self.steps[key].score(student.marks[key], verdict)

    def written(self, student: Student, key: str) -> str:
        return "?" if self.is_unchecked(student, key) else str(self.score(student, key))

    def total(self, student: Student) -> int | float:
        return as_number(sum((self.score(student, key).share for key in self.columns), Fraction()))

    def flags(self, student: Student) -> list[Message]:
        is_twice = len(self._by_identity[identity(student.name)]) > 1
        return [*student.flags, Message("marks.flag.twice")] if is_twice else student.flags

    def in_order(self) -> list[Student]:
        """Number 9 comes before number 10."""

        def padded(student: Student) -> str:
            return re.sub(r"\d+", lambda digits: digits[0].zfill(20), identity(student.name))

        return sorted(self.students, key=padded)

    def missed(self) -> Counter[str]:
        """For each step, how many made a mistake in it."""
        return Counter(
            key
            for key in self.columns
            for student in self.students
            if False in self.score(student, key).marks
        )

    def hardest(self) -> list[Message]:
        return [
            Message(
                "marks.hardest",
                number=self.numbers[key],
                name=self.steps[key].name,
                count=count,
                total=len(self.students),
            )
            for key, count in self.missed().most_common(_NAMED_HARDEST)
        ]

    def rows(self, language: str) -> Iterator[Row]:
        """For CSV. A step that was not answered, or a program that was not run, is empty."""
        steps = [f"step {self.numbers[key]}" for key in self.columns]
        yield ["name", "score", "out_of", *steps, "flags"]
        for student in self.in_order():
            scores = (self.score(student, key) for key in self.columns)
            cells = [as_number(score.share) if score.answered else "" for score in scores]
            flags = self.flags(student)
            if any(self.is_unchecked(student, key) for key in self.columns):
                flags = [*flags, Message("marks.flag.not_run")]
            said = " ".join(flag.text(language) for flag in flags)
            yield [student.name, self.total(student), len(self.columns), *cells, said]
