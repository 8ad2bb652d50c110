"""The user fills in each move's table by hand."""

from collections.abc import Iterable
from typing import Any

from ashiato.app.protocol.blocks import Chip, Chips, Headline, Note, Sentence, number
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block
from ashiato.app.replies import reply_field, whole_number
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.core.display.numbers import compact
from ashiato.core.geometry import Point, cell_at
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import TRY, Exercise
from ashiato.silver.by_hand import ENTER, GO_ON, SELECT, TableByHand, first_tables
from ashiato.silver.model import Board


class Fill(SilverActivity):
    name = "fill"
    verb = TRY
    twin = "count"

    def begin(self) -> None:
        self._sheet = TableByHand(self.puzzle)
        self._deeds: list[tuple[int, int]] = []
        self._verdict: Message | None = None
        self._has_missed = False
        self.selected = self._sheet.selected

    def waits_for(self) -> Iterable[Future[Any]]:
        return ()

    def tap(self, point: Point) -> None:
        self._do(SELECT, cell_at(self.puzzle, point))

    @callback
    def check_count(self, value: str) -> None:
        self._do(ENTER, whole_number(value))

    @callback
    def next_table(self) -> None:
        self._do(GO_ON, 0)

    def _do(self, deed: int, value: int) -> None:
        sheet, square = self._sheet, self.selected
        if not sheet.do(deed, value):
            return
        self._deeds.append((deed, value))
        self.selected, self._verdict, self._has_missed = sheet.selected, None, False
        if deed == ENTER and square is not None:
            self._has_missed = square in sheet.blanks
            code = "silver.fill.wrong" if self._has_missed else "silver.fill.right"
            self._verdict = Message(code, square=self.name_of(square), walks=number(value))

    def progress(self) -> list[int]:
        return [each for deed in self._deeds for each in deed]

    def resume(self, progress: list[int]) -> None:
        for deed, value in zip(progress[::2], progress[1::2], strict=False):
            self._do(deed, value)

    def on_paper(self, language: str) -> Job[Exercise[Board]]:
        tables = first_tables(self.puzzle)
        questions = [
            (Message("silver.fill.on_paper", move=move), self._square_by_square(table, language))
            for move, table in tables.items()
        ]
        exercise = yield from self.asked_on_paper(
            [Message("silver.task.tables")], questions, language
        )
        return exercise._replace(copies=len(tables))

    def _square_by_square(self, table: list[int], language: str) -> str:
        counts = ((self.name_of(square), walks) for square, walks in enumerate(table) if walks)
        return ", ".join(f"{name.text(language)}: {walks}" for name, walks in counts)

    def answer(self) -> list[Message]:
        sheet = self._sheet
        if not sheet.move:
            return [Message("silver.fill.no_moves")]
        if not sheet.blanks:
            state = "done" if sheet.squares else "no_walks"
            return [
                Message(f"silver.fill.{state}", move=sheet.move, walks=number(sum(sheet.table)))
            ]
        count = len(sheet.squares)
        done = count - len(sheet.blanks)
        return [Message("silver.fill.ask", move=sheet.move, done=done, count=count)]

    def details(self) -> list[Block]:
        return []

    def options(self) -> list[Block]:
        return []

    def panel(self) -> list[Block]:
        sheet, square = self._sheet, self.selected
        blocks: list[Block] = []
        if square is not None and square in sheet.blanks:
            blocks.append(Sentence(Message("silver.fill.square", square=self.name_of(square))))
            field = reply_field(action(self.check_count, value=""))
            field.id += f"-{len(self._deeds)}"  # To the page, a new id is a new and empty field.
            blocks.append(field)
        if self._verdict:
            blocks.append(Headline(self._verdict))
        if square is not None and self._shows_sum(square):
            blocks += self._explain(square)
        elif sheet.blanks:
            blocks.append(Note(Message("silver.about.fill")))
        buttons = []
        if sheet.can_go_on:
            onward = action(self.next_table)
            buttons.append(Button(Message("silver.fill.next"), onward, style="primary"))
        if self._deeds:
            buttons.append(Button(Message("play.again"), action(self.workspace.start_again)))
        return [*blocks, Row(buttons)] if buttons else blocks

    def _shows_sum(self, square: int) -> bool:
        return self._sheet.move > 0 and (self._has_missed or square not in self._sheet.blanks)

    def _explain(self, square: int) -> list[Block]:
        sheet, name = self._sheet, self.name_of(square)
        terms = [
            Chip(number(sheet.previous[source]), self.name_of(source))
            for source in sheet.sources_of(square)
        ]
        code = "silver.table.sum" if terms else "silver.table.no_sum"
        said = Message(code, square=name, walks=number(sheet.table[square]))
        note = Note(Message("silver.fill.add_up") if self._has_missed else said)
        return [note, Chips(Message("silver.table.terms"), terms, grows=True)] if terms else [note]

    def _figure(self, square: int) -> str:
        """The count one move earlier, and after an arrow this move's."""
        sheet = self._sheet
        before, now = sheet.previous[square], sheet.table[square]
        after = "?" if square in sheet.blanks else compact(now)
        return (compact(before) if before else "") + (f"→{after}" if now and sheet.move else "")

    def describe(self, point: Point) -> list[Message]:
        figure = self._figure(cell_at(self.puzzle, point))
        return [*super().describe(point), *([Message("number", value=figure)] if figure else [])]

    def scene(self) -> SilverScene:
        sheet, scene = self._sheet, board_scene(self.puzzle)
        largest = max(sheet.previous) or 1
        scene.legend = [*scene.legend, "walks"]
        scene.heat = bytes(1 + 254 * walks // largest if walks else 0 for walks in sheet.previous)
        scene.figures = [self._figure(square) for square in range(len(sheet.table))]
        scene.selected = self.selected
        if self.selected is not None and self._shows_sum(self.selected):
            scene.sources = sheet.sources_of(self.selected)
        return scene
