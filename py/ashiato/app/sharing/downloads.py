"""The Save dialog, whose files come from the activity on show, and the file of My puzzles."""

from collections.abc import Iterable
from typing import Any, Literal

from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import File
from ashiato.app.workspace import Workspace
from ashiato.core.errors import InputError
from ashiato.core.files.png_chunks import own_chunks
from ashiato.core.files.tables import Row, csv_file, csv_line
from ashiato.core.jobs import BATCH, Job
from ashiato.core.links import format_link
from ashiato.core.messages import Message
from ashiato.links import Contents

_MOST_CHARACTERS = 10_000_000
_MEDIA_TYPES = {
    "txt": "text/plain",
    "json": "application/json",
    "csv": "text/csv",
    "svg": "image/svg+xml",
    "png": "image/png",
}


class Downloads:
    def __init__(self, workspace: Workspace[Any]) -> None:
        self._workspace = workspace
        self._outbox = workspace.outbox

    @callback
    def save_text(self) -> None:
        spec = self._workspace.spec
        self._hand_over("", spec.suffix, spec.write(self._workspace.activity.puzzle))

    @callback
    def save_picture(self, form: Literal["svg", "png"], with_solution: bool) -> None:
        activity, language = self._workspace.activity, self._outbox.language
        if with_solution:
            self._workspace.check_answer_is_shown()
        drawing = (activity.solved_picture if with_solution else activity.unsolved_picture)(
            language
        )
        chunks = b""
        if form == "png":
            contents = Contents(activity.puzzle, activity.name, activity.settings)
            link = format_link(self._workspace.document.links.write(contents)._replace(view={}))
            chunks = own_chunks(link, is_for_print=False)

        def save() -> Job[None]:
            self._hand_over("", form, (yield from drawing), chunks)

        self._workspace.run_errand("export", save())

    @callback
    def save_table(self) -> None:
        self._workspace.check_answer_is_shown()
        activity = self._workspace.activity
        rows = activity.table()
        if rows is None:
            raise InputError("nothing_to_export")
        self._workspace.run_errand("export", self._export(activity.name, rows))

    def _export(self, topic: str, rows: Iterable[Row | None]) -> Job[None]:
        lines: list[str] = []
        characters = paused_at = 0
        code = "exported"
        for row in rows:
            if row is not None and characters >= _MOST_CHARACTERS:
                code = "exported_some"
                break
            if row is not None:
                lines.append(csv_line(row))
                characters += len(lines[-1])
            if row is None or characters - paused_at > 8 * BATCH:
                paused_at = characters
                yield characters / _MOST_CHARACTERS
        name = self._hand_over(f"-{topic}", "csv", csv_file(lines))
        self._outbox.tell(Message(code, name=name, count=len(lines) - 1))

    def _hand_over(self, topic: str, suffix: str, text: str, png_chunks: bytes = b"") -> str:
        name = f"{self._workspace.spec.kind}{topic}.{suffix}"
        self._outbox.hand_over(File(name, _MEDIA_TYPES[suffix], text, png_chunks.hex()))
        return name
