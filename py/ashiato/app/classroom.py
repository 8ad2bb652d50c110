"""What every puzzle offers a class: play, a title, a code to scan, a gallery and worksheets."""

from abc import abstractmethod
from collections.abc import Sequence
from html import escape
from random import Random
from typing import TypeVar

from ashiato.app import priorities
from ashiato.app.callbacks import callback
from ashiato.app.controller import Attempt
from ashiato.app.game import Game
from ashiato.app.grid_editor import GridEditor
from ashiato.app.player import Sections
from ashiato.app.settings import decode_title, encode_title, read_settings, write_settings
from ashiato.app.strokes import Spot, point_under
from ashiato.app.worksheet import MOST_PUZZLES, Exercise
from ashiato.core.errors import InputError
from ashiato.core.geometry import Grid
from ashiato.core.jobs import Job
from ashiato.core.links import Link, format_link
from ashiato.core.qr import qr_svg

G = TypeVar("G", bound=Grid)

_PLAY = {"play": "1"}


class Classroom(GridEditor[G]):
    game: Game | None = None
    """Set by ``refresh`` while the puzzle is being played."""
    _worksheet: dict[str, object] | None = None

    @abstractmethod
    def thumbnail(self, puzzle: G) -> str: ...

    @abstractmethod
    def exercise(
        self, random: Random, is_fresh: bool, with_questions: bool, language: str
    ) -> Job[Exercise[G]]:
        """For a worksheet: the puzzle on show, or a fresh one like it."""

    @property
    def is_playing(self) -> bool:
        return self.settings["play"] == "1"

    @property
    def attempt(self) -> Attempt | None:
        return self.game

    # While the puzzle is being played, input goes to the game and nothing edits the puzzle.

    def edit(self, puzzle: G) -> None:
        if not self.game:
            super().edit(puzzle)

    @callback
    def press(self, x: float, y: float, tool: str, value: int = 0) -> None:
        if self.game:
            self._on_move().touch(point_under((x, y)), is_press=True)
        else:
            super().press(x, y, tool, value)

    @callback
    def drag(self, spots: Sequence[Spot]) -> None:
        if self.game:
            for spot in spots:
                self._on_move().touch(point_under(spot), is_press=False)
        else:
            super().drag(spots)

    @callback
    def undo(self) -> None:
        if self.game:
            self._on_move().take_back()
        else:
            super().undo()

    @callback
    def redo(self) -> None:
        if not self.game:
            super().redo()

    @callback
    def export_table(self) -> None:
        if self.is_playing:
            raise InputError("answer_hidden")
        super().export_table()

    @callback
    def game_arrow(self, dx: int, dy: int) -> None:
        if self.game:
            self._on_move().arrow(dx, dy)

    def _on_move(self) -> Game:
        """The game, without any hint that is still being worked out for its last position."""
        assert self.game is not None
        self.jobs.cancel("hint")
        return self.game

    @callback
    def guess(self, text: str) -> None:
        if self.game:
            self.game.guess(text)

    @callback
    def give_hint(self) -> None:
        if self.game and not self.game.is_over:
            self.jobs.start("hint", self.game.hint(), priorities.STEP)

    @callback
    def reveal(self) -> None:
        if self.game:
            self.game.is_revealed = True

    @callback
    def toggle_play(self) -> None:
        self.change_settings({"play": "0" if self.is_playing else "1"})

    @callback
    def set_title(self, title: str) -> None:
        # Nothing depends on the title, so the work under way and the step on show can stay.
        self.settings = self.settings | {"title": encode_title(title)}
        self.revision += 1

    @callback
    def share(self, site: str, is_hidden: bool) -> dict[str, str | None]:
        """The link, its QR code, and HTML that embeds the board and the player."""
        fragment = self._link_for(self.puzzle, self.task_settings()) if is_hidden else self.link()
        name = escape(decode_title(self.settings["title"]) or "Ashiato")
        address = escape(f"{site}?embed{fragment}")
        embed = f'<iframe src="{address}" title="{name}" width="720" height="600"></iframe>'
        return {"link": site + fragment, "qr": qr_svg(site + fragment), "embed": embed}

    def task_settings(self) -> dict[str, str]:
        """For a link that sets a student a task."""
        return _PLAY

    def _link_for(self, puzzle: G, chosen: dict[str, str]) -> str:
        title = {"title": self.settings["title"]}
        settings = read_settings(self.settings_spec, {}) | chosen | title
        return format_link(
            Link(self.kind, self.pack(puzzle), write_settings(self.settings_spec, settings))
        )

    @callback
    def example_thumbnails(self) -> dict[str, str]:
        return {name: self.thumbnail(self.example(name)[0]) for name in self.example_names}

    @callback
    def make_worksheet(
        self, count: int, questions: bool, key: bool, site: str, language: str
    ) -> bool:
        """A count of 0 means the puzzle on show."""
        if not 0 <= count <= MOST_PUZZLES:
            raise InputError("worksheet_count", limit=MOST_PUZZLES)
        job = self._make_worksheet(count, questions, key, site, language)
        self.jobs.start("worksheet", job, priorities.ASKED_FOR)
        return True

    def _make_worksheet(
        self, count: int, questions: bool, key: bool, site: str, language: str
    ) -> Job[None]:
        random, title = Random(), self.settings["title"]
        items = []
        for _ in range(count or 1):
            exercise = yield from self.exercise(random, count > 0, questions, language)
            link = site + self._link_for(exercise.puzzle, _PLAY)
            items.append({**exercise._asdict(), "puzzle": None, "qr": qr_svg(link)})
            yield len(items) / (count or 1)
        self._worksheet = {"title": decode_title(title), "items": items, "key": key}

    @callback
    def close_worksheet(self) -> None:
        self._worksheet = None

    def sections(self) -> Sections:
        return {
            **super().sections(),
            "title": decode_title(self.settings["title"]),
            "playing": self.game is not None,
            "worksheet": self._worksheet,
            **(self.game.sections() if self.game else {}),
        }
