"""What the browser keeps of courses. A stored format: see docs/formats.md before changing it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ashiato.app.courses import envelope
from ashiato.app.courses.course import OURS, Course, as_document, is_ours, our_course, read_course
from ashiato.app.courses.envelope import must_be
from ashiato.app.courses.result import Attempt, Result, attempt_fields, read_attempt, result_link
from ashiato.app.library.records import Records
from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_COURSE_STEPS

SHIPPED, OWN, RECEIVED = "ours", "own", "received"

_KEPT_RESULT_CHARACTERS = 1_000_000


@dataclass
class Study:
    """One student's progress through one course."""

    student: str = ""
    index: int = 0
    attempts: dict[str, Attempt] = field(default_factory=dict)
    verdicts: dict[str, bool] = field(default_factory=dict)
    """On the programs, for the student's own eyes. A result leaves them out."""


class Shelf:
    """A course's *place* is its origin and its id, as in ``own.3f9a``."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.courses: dict[str, Course] = {}
        for name in reversed(records.names("course.")):
            if versions := records.read(name, read_course):
                self.courses[name.removeprefix("course.")] = _joined(versions)
        self._result_characters = 0

    def places(self) -> list[str]:
        """The newest first, and then ours."""
        return [*reversed(self.courses), *(f"{SHIPPED}.{name}" for name in OURS)]

    def own_places(self) -> list[str]:
        return [place for place in self.places() if is_own(place)]

    def __getitem__(self, place: str) -> Course:
        if place not in self.places():
            raise InputError("course_gone")
        return self.courses.get(place) or our_course(place.partition(".")[2])

    def has(self, place: str, course: Course) -> bool:
        """Not once it has been edited, adopted or removed."""
        return place in self.places() and self[place] == course

    def receive(self, course: Course) -> str:
        """Never in place of one's own, which may have been edited since the link was made."""
        if is_ours(course):
            return f"{SHIPPED}.{course.id}"
        if self.has(f"{OWN}.{course.id}", course):
            return f"{OWN}.{course.id}"
        return self.keep(course, RECEIVED)

    def keep(self, course: Course, origin: str = OWN) -> str:
        place = f"{origin}.{course.id}"
        self.courses.pop(place, None)
        self.courses[place] = course
        self._records.write(f"course.{place}", as_document(course))
        return place

    def adopt(self, place: str) -> str:
        """To edit it. A teacher's own, brought from another computer, goes on with its results."""
        course = self[place]
        if course.id in OURS or f"{OWN}.{course.id}" in self.courses:
            return self.keep(course._replace(id=new_id(), about=""))
        adopted = self.keep(course)
        self.remove(place)
        return adopted

    def remove(self, place: str) -> None:
        course = self.courses.pop(place)
        self._records.remove(f"course.{place}")
        if all(self[other].id != course.id for other in self.places()):
            self.forget_study(course)
            self.forget_results(course)

    def with_id(self, course_id: str) -> str | None:
        places = sorted(self.places(), key=lambda place: place.startswith(RECEIVED))
        return next((place for place in places if self[place].id == course_id), None)

    def study(self, course: Course) -> Study:
        """If two tabs have each gone on, it has the work of both."""
        study = Study()
        for version in reversed(self._records.read(f"study.{course.id}", _read_study)):
            study.student, study.index = version.student or study.student, version.index
            study.attempts |= version.attempts
            study.verdicts |= version.verdicts
        return study

    def keep_study(self, course: Course, study: Study) -> None:
        attempts = {key: attempt_fields(attempt) for key, attempt in study.attempts.items()}
        self._records.write(f"study.{course.id}", vars(study) | {"attempts": attempts})

    def forget_study(self, course: Course) -> None:
        self._records.remove(f"study.{course.id}")

    def results(self, course: Course) -> list[str]:
        names = reversed(self._records.names(f"result.{course.id}."))
        links = [link for name in names for link in self._records.read(name, str)[:1]]
        self._result_characters = sum(map(len, links))
        return links

    def keep_results(self, course: Course, results: Iterable[Result]) -> bool:
        """Returns whether there was room. They must not crowd out the user's own work."""
        for link in map(result_link, results):
            self._result_characters += len(link)
            if self._result_characters > _KEPT_RESULT_CHARACTERS:
                return False
            self._records.write(f"result.{course.id}.{envelope.checksum(link)}", link)
        return True

    def forget_results(self, course: Course) -> None:
        for name in self._records.names(f"result.{course.id}."):
            self._records.remove(name)


def is_own(place: str) -> bool:
    return place.startswith(f"{OWN}.")


def new_id() -> str:
    return f"{Random().getrandbits(40):010x}"


def _joined(versions: list[Course]) -> Course:
    """The newest, and after its steps any that only another tab's version has."""
    newest, *older = versions
    steps = list(newest.steps)
    steps += (step for course in older for step in course.steps if step not in steps)
    return newest._replace(steps=tuple(steps[:MAX_COURSE_STEPS]))


def _read_study(record: Any) -> Study:
    return Study(
        must_be(str, record["student"]),
        must_be(int, record["index"]),
        {key: read_attempt(fields) for key, fields in record["attempts"].items()},
        {key: bool(verdict) for key, verdict in record["verdicts"].items()},
    )
