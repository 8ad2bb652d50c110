"""Printed worksheets. The puzzle's spec makes the exercises, and the page lays them out."""

from random import Random
from typing import Any

from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import Question, SheetItem, Worksheet
from ashiato.app.sharing.links import Contents
from ashiato.app.workspace import Workspace
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.core.links import format_link
from ashiato.core.messages import Message
from ashiato.core.qr import qr_svg
from ashiato.core.spec import Exercise, Request

MOST_PUZZLES = 12


class Worksheets:
    def __init__(self, workspace: Workspace[Any]) -> None:
        self._workspace = workspace

    @callback
    def make_worksheet(self, count: int, with_questions: bool, with_key: bool, site: str) -> bool:
        """A count of 0 means the puzzle on show."""
        workspace = self._workspace
        if not 0 <= count <= MOST_PUZZLES:
            raise InputError("worksheet_count", limit=MOST_PUZZLES)
        if with_key and not count:
            workspace.check_answer_is_shown()
        contents, language = workspace.on_show(), workspace.outbox.language
        if workspace.parts.stand_in(contents.puzzle) and not count:
            raise InputError("puzzle_unfinished", lack=workspace.activity.answer()[0])
        settings = workspace.activity.settings
        request = Request(settings, count > 0, with_questions, Random(), language)

        def make() -> Job[None]:
            items = []
            for _ in range(count or 1):
                exercise = yield from workspace.spec.exercise(contents.puzzle, request)
                items.append(self._item(exercise, contents.title, with_key, site))
                yield len(items) / (count or 1)
            title = contents.title or Message(f"{workspace.spec.kind}.name")
            workspace.outbox.worksheet = Worksheet(title, items, with_key)

        workspace.run_errand("worksheet", make())
        return True

    def _item(self, exercise: Exercise[Any], title: str, with_key: bool, site: str) -> SheetItem:
        task = Contents(exercise.puzzle, exercise.activity, exercise.settings, title)
        return SheetItem(
            exercise.task,
            exercise.drawing,
            exercise.solved_drawing if with_key else "",
            exercise.answers if with_key else [],
            [Question(text, answer if with_key else "") for text, answer in exercise.questions],
            qr_svg(site + format_link(self._workspace.document.links.write(task))),
        )

    @callback
    def close_worksheet(self) -> None:
        self._workspace.outbox.worksheet = None
