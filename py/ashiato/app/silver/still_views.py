"""The views with nothing to play: the split by capture, the chance by moves, and what-if maps."""

from fractions import Fraction

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.app.silver.canvas import overlay
from ashiato.core.geometry import cell_at, point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.numbers import compact_percent, percent
from ashiato.silver import reports, what_if
from ashiato.silver.counting import Odds, split_job
from ashiato.silver.model import Board, square_name

_TABLE_DIGITS = 12


class StillView:
    """Its job fills it in. Until then it has no rows to export."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.blocks = [panel.note(Message("answer.working"))]
        self.rows: reports.Rows | None = None

    def work(self, odds: Odds) -> Job[None]:
        raise NotImplementedError

    def sections(self, selected: int | None) -> Sections:
        return {"panel": self.blocks}


class SplitView(StillView):
    def work(self, odds: Odds) -> Job[None]:
        captures = yield from split_job(self.board)
        self.rows = reports.split_rows(captures)
        if not captures:
            self.blocks = [panel.note(Message("silver.split.none"))]
            return
        rows: list[list[panel.Text]] = []
        for capture in captures:
            numbers = (capture.first_arrivals, capture.safe_afterwards, capture.walks)
            rows.append(
                [str(capture.move), *(panel.number(each, _TABLE_DIGITS) for each in numbers)]
            )
        products = [capture.walks for capture in captures]
        title = Message("silver.split.chart")
        head = [Message(f"silver.split.{name}") for name in ("move", "first", "after", "product")]
        self.blocks = [
            panel.chart(
                title,
                ["1", str(self.board.moves)],
                ["0", panel.number(max(products))],
                bars=panel.shares(products),
            ),
            panel.table(title, head, rows),
            panel.note(Message("silver.split.sum", walks=panel.number(sum(products)))),
        ]


class MovesView(StillView):
    def work(self, odds: Odds) -> Job[None]:
        chances = odds.by_moves
        best = max(chances)
        rows = []
        for moves, chance in enumerate(chances):
            rows.append([str(moves), f"{percent(chance)}%"])
            yield None
        self.rows = reports.by_moves_rows(odds)
        title = Message("silver.moves.chart")
        peak = chances.index(best)
        self.blocks = [
            panel.chart(
                title,
                ["0", str(self.board.moves)],
                ["0", f"{percent(best)}%"],
                line=panel.shares(chances),
                lit=peak,
            ),
            panel.table(title, [Message("silver.moves"), Message("silver.chance")], rows, lit=peak),
        ]


class WhatIfView(StillView):
    """The squares appear as they are worked out, which for the king can take long."""

    def __init__(self, board: Board, piece: str) -> None:
        super().__init__(board)
        self.piece = piece
        self.chances: what_if.Chances = {}
        self._figures = [""] * (board.width * board.height)
        self._heat = bytearray(len(self._figures))
        self._painted = 0

    def work(self, odds: Odds) -> Job[None]:
        fill = what_if.fill_king_chances if self.piece == "king" else what_if.fill_walker_chances
        yield from fill(self.board, self.chances)
        self.rows = reports.what_if_rows(self.board, self.chances)

    def sections(self, selected: int | None) -> Sections:
        self._paint()
        said = Message("silver.what_if.hint")
        if selected is not None and (point := point_of(self.board, selected)) in self.chances:
            name, chance = square_name(self.board, point), percent(self.chances[point])
            said = Message(f"silver.what_if.{self.piece}", square=name, percent=chance)
        canvas = overlay(
            ["chance"], heat=bytes(self._heat), figures=self._figures, selected=selected
        )
        return canvas | {"panel": [panel.note(said)]}

    def _paint(self) -> None:
        if self._painted < len(self.chances):
            self._painted = len(self.chances)
            best = max(self.chances.values()) or Fraction(1)
            for point, chance in self.chances.items():
                square = cell_at(self.board, point)
                self._heat[square] = 1 + 254 * chance // best if chance else 0
                self._figures[square] = self._figures[square] or compact_percent(chance)
