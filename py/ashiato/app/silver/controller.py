"""The silver general's page: the exact odds, and the chosen view of them."""

from collections.abc import Iterable
from random import Random

from ashiato.app import priorities
from ashiato.app.callbacks import callback
from ashiato.app.player import Sections
from ashiato.app.silver.canvas import overlay
from ashiato.app.silver.chance_shows import ROUNDS, SimulationShow, WalkShow
from ashiato.app.silver.editor import TABLE_VIEWS, SilverEditor
from ashiato.app.silver.exercises import silver_exercise
from ashiato.app.silver.game import SilverGame
from ashiato.app.silver.still_views import MovesView, SplitView, StillView, WhatIfView
from ashiato.app.silver.table_show import TableShow
from ashiato.app.worksheet import Exercise
from ashiato.core.geometry import cell_at
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.numbers import fraction_text, percent
from ashiato.core.tables import Row
from ashiato.silver import reports
from ashiato.silver.counting import Odds, odds_job
from ashiato.silver.model import Board, rank_name
from ashiato.silver.picture import board_svg
from ashiato.silver.pieces import GLYPHS, piece_name

_MOST_SHOWN_CHARACTERS = 80


class SilverController(SilverEditor):
    _solved: Board | None = None
    _odds: Odds | None = None

    def refresh(self) -> None:
        board = self.puzzle
        self.selected = None
        if board != self._solved:
            self._solved = self._odds = None
            self._said: Message | None = None
            self._remarks: list[Message] = []
            self._outcomes: dict[str, object] | None = None
            self.jobs.start("solve", self._solve(), priorities.ANSWER)
        self.game = SilverGame(board, lambda: self._odds) if self.is_playing else None
        view, seed = self.settings["view"], int(self.settings["seed"])
        self._still = None if self.game else self._load_view(view, seed)
        if self._still:
            self.jobs.start("view", self._fill(self._still), priorities.VIEW)

    def _solve(self) -> Job[None]:
        board = self.puzzle
        odds = self._odds = yield from odds_job(board)
        self._solved = board
        self._said = reports.describe_odds(board, odds)
        self._remarks = reports.explain_odds(board, odds)
        self._outcomes = _outcomes(board, odds)
        self.player.redraw()

    def _load_view(self, view: str, seed: int) -> StillView | None:
        board = self.puzzle
        if view in TABLE_VIEWS:
            self.player.load(
                lambda: TableShow(board, view, lambda: self.selected), lambda: board.moves
            )
        elif view in ("walk", "win"):
            self.player.load(
                lambda: WalkShow(board, seed, must_win=view == "win"), looks_ahead=True
            )
        elif view == "simulate":
            self.player.load(
                lambda: SimulationShow(
                    board, seed, lambda: self._odds.success if self._odds else None
                ),
                lambda: ROUNDS,
            )
        elif view in ("walker", "king"):
            return WhatIfView(board, view)
        else:
            return SplitView(board) if view == "split" else MovesView(board)
        return None

    def _fill(self, view: StillView) -> Job[None]:
        """Runs after the odds, whose priority is higher."""
        if self._odds:
            yield from view.work(self._odds)

    @callback
    def copy_fraction(self) -> str | None:
        return fraction_text(self._odds.success) if self._odds else None

    def draw(self, with_solution: bool, language: str) -> str:
        captions = reports.captions(self.puzzle, self._odds if with_solution else None)
        return board_svg(self.puzzle, language, [caption.text(language) for caption in captions])

    def thumbnail(self, puzzle: Board) -> str:
        return board_svg(puzzle, "en")

    def exercise(
        self, random: Random, is_fresh: bool, with_questions: bool, language: str
    ) -> Job[Exercise[Board]]:
        return silver_exercise(self.puzzle, random, is_fresh, with_questions, language)

    def table(self) -> tuple[str, Iterable[Row] | None]:
        view, show = self.settings["view"], self.player.show
        if view in TABLE_VIEWS:
            return view, TableShow(self.puzzle, view, lambda: None).rows()
        if isinstance(show, SimulationShow | WalkShow):
            return view, show.rows()
        return view, self._still.rows if self._still else None

    def puzzle_sections(self) -> Sections:
        board = self.puzzle
        lacks_view = self._still is not None and self._still.rows is None
        return {
            "board": {
                "width": board.width,
                "height": board.height,
                "ranks": [rank_name(y) for y in range(board.height)],
                "walker": cell_at(board, board.walker),
                "king": None if board.king is None else cell_at(board, board.king),
                "friends": sorted(cell_at(board, friend) for friend in board.friends),
                "moves": board.moves,
                "piece": piece_name(board.steps),
                "glyph": GLYPHS[piece_name(board.steps)],
                "steps": sorted(board.steps),
            },
            "answer": self.answer_section(self._said, self._remarks, lacks_view),
            "outcomes": self._outcomes,
            "about": Message(f"silver.about.{self.settings['view']}"),
            "cursor": self.cursor_section(),
            "panel": None,
            **overlay(["steps"]),
            **(self._still.sections(self.selected) if self._still else {}),
        }


def _outcomes(board: Board, odds: Odds) -> dict[str, object]:
    """The exact fraction, and the bar that divides all the walks."""
    fraction = fraction_text(odds.success)
    if len(fraction) > _MOST_SHOWN_CHARACTERS:
        parts = fraction.split("/")
        fraction = "/".join(f"{part[:8]}…{part[-8:]}" if len(part) > 20 else part for part in parts)
    shares = [
        {
            "name": name,
            "label": label,
            "percent": f"{percent(chance)}%",
            "share": float(chance),
            "possible": bool(chance),
        }
        for name, label, chance in reports.outcomes(board, odds)
    ]
    return {"fraction": fraction, "shares": shares}
