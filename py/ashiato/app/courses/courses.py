"""Courses in the page: the Library's list, the course on show, and the dialog that is open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from ashiato.app.agenda import Agenda
from ashiato.app.courses import course as course_format
from ashiato.app.courses.adding import Adding
from ashiato.app.courses.course import in_language, parse_course
from ashiato.app.courses.dialog import Dialog
from ashiato.app.courses.editing import Editing
from ashiato.app.courses.handing_in import HandingIn
from ashiato.app.courses.marking import Marking
from ashiato.app.courses.result import parse_result, pieces_of
from ashiato.app.courses.review import Review
from ashiato.app.courses.set_step import SetStep, Specs
from ashiato.app.courses.shelf import Shelf
from ashiato.app.courses.visit import Visit
from ashiato.app.library.records import Records
from ashiato.app.library.stored_work import COURSE_ON_SHOW
from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import Sections
from ashiato.app.protocol.shape import Shape, Text
from ashiato.app.registry import spec_of
from ashiato.app.sharing.links import STEP_KEY
from ashiato.app.sharing.recognising import class_paper_in
from ashiato.core.errors import InputError
from ashiato.core.links import is_link, parse_link
from ashiato.core.messages import Message
from ashiato.core.text import decode

if TYPE_CHECKING:
    from ashiato.app.session import Session


class CourseCard(Shape):
    place: str
    title: str
    about: str
    progress: Text
    thumbnail: str


class Courses:
    def __init__(self, session: "Session", records: Records) -> None:
        self.session, self.outbox, self._records = session, session.outbox, records
        self.site, self.is_embedded = session.site, session.is_embedded
        self.shelf = Shelf(records)
        self.specs: Specs = cache(partial(spec_of, fetch=session.fetch))
        self.agenda = Agenda(lambda: self.dialog.waits_for() if self.dialog else ())
        self.visit: Visit | None = None
        self.dialog: Dialog | None = None
        self._last_dialog: Dialog | None = None
        """A field's last change arrives just after its dialog has closed."""
        self._marking: Marking | None = None

    def listeners(self) -> Iterator[object]:
        yield from (self, self.visit)
        yield from self.dialog.listeners() if self.dialog else [self._last_dialog]

    def add_to(self, sections: Sections) -> None:
        if self.visit:
            sections.course = self.visit.bar(self.outbox.language)
            sections.course_link = self.visit.link
        if self.dialog:
            sections.course_dialog = self.dialog.section()
            sections.run = self.dialog.run_request() or sections.run

    # The Library.

    @callback
    def course_cards(self) -> list[CourseCard]:
        return list(map(self._card, self.shelf.places()))

    def _card(self, place: str) -> CourseCard:
        course, language, thumbnail = self.shelf[place], self.outbox.language, ""
        with suppress(InputError, IndexError):
            first = SetStep(course.steps[0], "", self.specs)
            thumbnail = first.spec.thumbnail(first.contents.puzzle)
        count, index = len(course.steps), self.shelf.study(course).index
        progress = Message("course.steps", count=count)
        if 0 < index < count:
            progress = Message("course.steps.at", number=index + 1, count=count)
        title, about = in_language(course.title, language), in_language(course.about, language)
        return CourseCard(place, title, about, progress, thumbnail)

    def open_text(self, text: str, name: str = "") -> None:
        """A course, or any number of results, from a link or a file."""
        if class_paper_in(text) == course_format.KIND:
            step = parse_link(text).view.get(STEP_KEY, "") if is_link(text) else ""
            course = parse_course(text)
            if course.steps:
                self._start(self.shelf.receive(course), int(step[:4]) if step.isdecimal() else None)
            else:
                self.edit_course(self.shelf.receive(course))
        else:
            self._marking_of(self._place_for_results(text)).add_results(text, name)

    @callback
    def open_marking_for(self, source: bytes) -> bool:
        """Returns whether it is a result for a course that is here."""
        with suppress(InputError):
            return bool(self._marking_of(self._place_for_results(decode(source))))
        return False

    def _place_for_results(self, text: str) -> str:
        refusal = None
        for piece in pieces_of(text):
            try:
                result = parse_result(piece)
                if place := self.shelf.with_id(result.course):
                    return place
                raise InputError("result_needs_course", title=result.title[:80])
            except InputError as error:
                refusal = refusal or error
        raise refusal or InputError("not_a_result")

    def forget_course(self, place: str) -> None:
        if self.visit and self.visit.place == place:
            self.leave_course()
        self.shelf.remove(place)
        self.dialog = self._last_dialog = self._marking = None

    # The course on show.

    def resume(self) -> None:
        for place in self._records.read(COURSE_ON_SHOW, str)[:1]:
            if place in self.shelf.places():
                self.start_course(place)

    @callback
    def start_course(self, place: str) -> None:
        self._start(place, None)

    def _start(self, place: str, index: int | None) -> None:
        study = self.shelf.study(self.shelf[place])
        self.show(Visit(self, place, study, study.index if index is None else index))
        self._records.write(COURSE_ON_SHOW, place)

    def show(self, visit: Visit) -> None:
        self.session.put_away()
        self.close_course_dialog()
        self.visit = visit

    def put_away(self) -> None:
        self.close_course_dialog()
        self.visit = None

    def follow_edits(self) -> None:
        """Show the course as it now is, but not under a dialog, which may want the view on show."""
        visit = self.visit
        if self.dialog or not visit or self.shelf.has(visit.place, visit.course):
            return
        place = self.shelf.with_id(visit.course.id)
        self.leave_course()
        if place and self.shelf[place].steps and not isinstance(visit, Review):
            self.visit = Visit(self, place, visit.study, visit.study.index)
            self._records.write(COURSE_ON_SHOW, place)

    @callback
    def move_in_course(self, by: int) -> None:
        if (visit := self.visit) is None:
            return
        if not (by > 0 and visit.is_at_the_end):
            if visit.study.index + by >= 0:
                visit.go_to_step(visit.study.index + by)
        elif isinstance(visit, Review):
            self.mark_course(visit.place)
        else:
            self.dialog = HandingIn(self, visit)

    @callback
    def leave_course(self) -> None:
        self.session.show(self.session.own_kind)

    # The dialogs.

    @callback
    def offer_to_add(self) -> None:
        self.dialog = Adding(self, self.session.workspace)

    @callback
    def edit_course(self, place: str) -> None:
        self.dialog = Editing(self, place)

    @callback
    def mark_course(self, place: str) -> None:
        self._marking_of(place)

    def _marking_of(self, place: str) -> Marking:
        """It keeps its marks while the teacher looks at a cell."""
        marking = self._marking
        if not (marking and marking.place == place and self.shelf.has(place, marking.book.course)):
            marking = Marking(self, place)
        self.dialog = self._marking = marking
        return marking

    @callback
    def close_course_dialog(self) -> None:
        self._last_dialog, self.dialog = self.dialog or self._last_dialog, None
