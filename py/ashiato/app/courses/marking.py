"""The dialog in which results come back, and become the table."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from ashiato.app.code.box_line import BoxLine
from ashiato.app.code.program import new_run_number
from ashiato.app.courses.course import in_language
from ashiato.app.courses.dialog import Dialog, file_name
from ashiato.app.courses.markbook import Markbook, Program, Student
from ashiato.app.courses.review import Review
from ashiato.app.protocol.blocks import Grade, Gradebook, GradeRow, Group, Hint, Inbox, Note
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button
from ashiato.app.protocol.sections import CourseDialog, File, RunRequest
from ashiato.app.protocol.shape import Block
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job, Task
from ashiato.core.limits import check_file_size
from ashiato.core.messages import Message
from ashiato.core.tables import csv_file, csv_line
from ashiato.core.text import decode

if TYPE_CHECKING:
    from ashiato.app.code.check import Check
    from ashiato.app.courses.courses import Courses

_ROWS_PER_PAGE, _CELLS_PER_PAGE = 50, 1000
_SHOWN_LEFT_OUT = 20


class Marking(Dialog):
    def __init__(self, courses: "Courses", place: str) -> None:
        super().__init__(courses)
        self.place = place
        self._begin()

    def _begin(self) -> None:
        self.book = Markbook(self.shelf[self.place], self.courses.specs)
        for link in self.shelf.results(self.book.course):
            self.book.add(link)
        self._marking = Task("mark", self.book.mark())
        self._running: Task[None] | None = None
        self._check: Check | None = None
        self._edition = ""
        self._page, self._is_all_kept = 0, True

    def waits_for(self) -> Iterator[Task[Any]]:
        yield self._marking
        if self._check and not self._check.is_over:
            yield from self._check.tasks()
        elif self._running:
            yield self._running

    @callback
    def expect_results(self, count: int) -> bool:
        self.book.check_room(count)
        return True

    @callback
    def add_results(self, source: str | bytes, name: str = "") -> bool:
        check_file_size(len(source))
        try:
            text = decode(source)
        except InputError as error:
            self.book.leave_out(name, error)
            return True
        self._is_all_kept &= self.shelf.keep_results(self.book.course, self.book.add(text, name))
        if self._marking.is_over:
            self._marking = Task("mark", self.book.mark())
        return True

    @callback
    def clear_results(self) -> None:
        self.shelf.forget_results(self.book.course)
        self._begin()

    @callback
    def turn_page(self, by: int) -> None:
        self._page = max(0, self._page + by)

    @callback
    def open_cell(self, student: int, index: int) -> None:
        if student < len(self.book.students):
            book = self.book
            self.courses.show(Review(self.courses, self.place, book, book.students[student], index))

    @callback
    def save_marks(self) -> None:
        language = self.outbox.language
        name = file_name(in_language(self.book.course.title, language), "marks.csv")
        text = csv_file(map(csv_line, self.book.rows(language)))
        self.outbox.hand_over(File(name, "text/csv", text))

    # The programs. Each gets a box of its own, so that none can spoil another's run.

    @callback
    def run_programs(self) -> None:
        self._running, self._check = Task("check", self._run_programs()), None

    @callback
    def stop_programs(self) -> None:
        self._running = self._check = None

    def _run_programs(self) -> Job[None]:
        while programs := self.book.unchecked():
            self._start_check(programs[0])
            yield None  # This task is not advanced again until the check is over.
            if programs[0] not in self.book.verdicts:
                return  # The box would not start, and the check has said so.

    def _start_check(self, program: Program) -> None:
        from ashiato.app.code.check import Check

        verdicts = self.book.verdicts
        self._edition = str(new_run_number())
        self._check = Check(*program, lambda result: verdicts.update({program: not result.failed}))

    @property
    def _box_line(self) -> BoxLine | None:
        return BoxLine(self._check) if self._check and self._check.is_in_the_box else None

    def listeners(self) -> Iterable[object]:
        return self, self._box_line

    def run_request(self) -> RunRequest | None:
        return self._box_line.request(self._edition) if self._box_line else None

    # The dialog.

    def section(self) -> CourseDialog:
        book = self.book
        title = Message("marks.of", title=in_language(book.course.title, self.outbox.language))
        left_out: list[Block] = [Note(each) for each in book.left_out[-_SHOWN_LEFT_OUT:]]
        if (more := len(book.left_out) - len(left_out)) > 0:
            left_out.append(Note(Message("marks.more_left_out", count=more)))
        blocks: list[Block] = [Inbox(), Group("left-out", left_out)]
        if book.waiting:
            done, count = len(book.students), len(book.students) + len(book.waiting)
            blocks.append(Note(Message("marks.working", done=done, count=count)))
        elif book.students:
            blocks += [*self._programs(), *self._table(), self._buttons()]
        if not self._is_all_kept:
            blocks.append(Note(Message("marks.not_kept")))
        return CourseDialog("marking", title, [*blocks, Hint(Message("marks.for_practice"))])

    def _programs(self) -> list[Block]:
        if not (count := len(self.book.unchecked())):
            return []
        if self._running and not self._running.is_over:
            stop = Button(Message("work.cancel"), action(self.stop_programs), "stop-programs")
            return [Group("with-buttons", [Note(Message("marks.running", count=count)), stop])]
        run = Button(Message("marks.run"), action(self.run_programs), "run-programs", "play")
        return [Group("with-buttons", [Note(Message("marks.unchecked", count=count)), run])]

    def _table(self) -> list[Block]:
        book, students = self.book, self.book.in_order()
        size = min(_ROWS_PER_PAGE, _CELLS_PER_PAGE // (len(book.columns) or 1))
        self._page = min(self._page, (len(students) - 1) // size)
        first, last = self._page * size, min((self._page + 1) * size, len(students))
        missed = book.missed()
        table = Gradebook(
            [Grade(str(book.numbers[key]), book.steps[key].name) for key in book.columns],
            [self._row(student) for student in students[first:last]],
            [str(missed[key]) for key in book.columns],
        )
        blocks: list[Block] = [Group("hardest", [Note(each) for each in book.hardest()]), table]
        if len(students) > size:
            back = Button(
                Message("course.back"), action(self.turn_page, by=-1), is_enabled=first > 0
            )
            on = Button(Message("course.next"), action(self.turn_page, by=1), "next-page")
            on.is_enabled = last < len(students)
            shown = Note(Message("marks.page", first=first + 1, last=last, count=len(students)))
            blocks.append(Group("with-buttons", [shown, back, on]))
        return blocks

    def _row(self, student: Student) -> GradeRow:
        book, cells, number = self.book, [], self.book.students.index(student)
        for key in book.columns:
            score, index = book.score(student, key), book.numbers[key] - 1
            mark = book.written(student, key)
            tip = Message("marks.cell", name=student.name, number=index + 1, mark=mark)
            is_missed = False in score.marks
            cells.append(
                Grade(mark, tip, is_missed, action(self.open_cell, student=number, index=index))
            )
        total = f"{book.total(student)} / {len(book.columns)}"
        return GradeRow(student.name, cells, total, book.flags(student))

    def _buttons(self) -> Block:
        clear = Button(Message("marks.clear"), action(self.clear_results), "clear-results", "clear")
        clear.confirm = Message("marks.clear.confirm")
        save = Button("CSV", action(self.save_marks), "save-marks", "save")
        return Group("with-buttons", [Hint(Message("marks.key")), save, clear])
