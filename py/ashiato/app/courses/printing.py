"""A course as a worksheet, with its key."""

from collections.abc import Sequence
from string import ascii_uppercase

from ashiato.app.courses.step_workspace import StepWorkspace
from ashiato.app.outbox import Outbox
from ashiato.app.protocol.sections import SheetItem, SheetQuestion, Worksheet
from ashiato.core.display.qr import qr_svg
from ashiato.core.jobs import Job
from ashiato.core.limits import check_printed_cells
from ashiato.courses.assignment import Assignment
from ashiato.courses.course import Course, in_language, with_code_spans
from ashiato.courses.result import Attempt

_LINES_TO_WRITE_ON = 5


def course_sheet(
    course: Course, steps: Sequence[Assignment], site: str, outbox: Outbox
) -> Job[None]:
    cells = 0
    for step in steps:
        cells += step.contents.puzzle.width * step.contents.puzzle.height
        check_printed_cells(cells)
        yield None
    items = []
    for step in steps:
        items.append((yield from _item(step, site, outbox.language)))
        yield len(items) / len(steps)
    outbox.worksheet = Worksheet(in_language(course.title, outbox.language), items, has_key=True)


def _item(step: Assignment, site: str, language: str) -> Job[SheetItem]:
    uncovered = step.step._replace(question=None)
    outbox = Outbox()
    outbox.language = language
    activity = StepWorkspace(step.spec, outbox, uncovered, step.contents, Attempt()).activity
    note = with_code_spans(step.step.note, language)
    drawing = yield from activity.unsolved_picture(language)
    item = SheetItem([], drawing, "", [], [], qr_svg(site + step.step.link), note)
    if step.step.is_task and activity.name == step.activity:
        exercise = yield from activity.on_paper(language)
        item.task, item.drawing, item.answers = exercise.task, exercise.drawing, exercise.answers
        item.questions = [SheetQuestion(*each) for each in exercise.questions]
        item.listing = "" if step.step.carries_on else exercise.listing
        item.key_listing, item.copies = exercise.key_listing, exercise.copies
        if exercise.solved_drawing != exercise.drawing:
            item.solved_drawing = exercise.solved_drawing
    item.lines_to_write_on = _LINES_TO_WRITE_ON * step.step.is_written
    if question := step.step.question:
        choices = [
            f"{letter}) {in_language(choice, language)}".replace("`", "")
            for letter, choice in zip(ascii_uppercase, question.choices, strict=False)
        ]
        text = "\n".join([in_language(question.text, language).replace("`", ""), *choices, ""])
        item.questions = [SheetQuestion(text, choices[question.right]), *item.questions]
        # The note and the view would give the answer away.
        item.answers, item.note, item.qr = [*item.answers, "".join(note)], [], ""
    return item
