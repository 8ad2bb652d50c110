"""The silver general, for the page, the command and the worksheets."""

from collections.abc import Callable
from functools import partial
from random import Random

from ashiato.core.files.questions import NO_ANSWERS, Answers
from ashiato.core.files.reading import Reading, Source
from ashiato.core.jobs import Job
from ashiato.core.settings import SEED, Settings
from ashiato.core.spec import CODE, MAKE, TRY, WATCH, Exercise, Request, Spec
from ashiato.silver import links
from ashiato.silver.counting import odds_job
from ashiato.silver.examples import EXAMPLES
from ashiato.silver.exercises import silver_exercise
from ashiato.silver.formats import format_board, read_board
from ashiato.silver.model import Board
from ashiato.silver.picture import board_svg, captioned_svg
from ashiato.silver.similar import similar_board

_SETTINGS = {"seed": SEED}
_ACTIVITIES = {
    WATCH: ("count", "before", "after", "split", "walk", "win", "simulate"),
    TRY: ("guess", "fill"),
    CODE: ("code",),
    MAKE: ("moves", "walker", "king"),
}


class SilverSpec(Spec[Board]):
    kind = links.KIND
    activities = _ACTIVITIES
    settings = _SETTINGS
    examples = EXAMPLES
    pack, unpack = staticmethod(links.pack), staticmethod(links.unpack)

    def read(self, source: Source, answers: Answers = NO_ANSWERS) -> Reading[Board]:
        return read_board(str(source), answers.get("walker", ""))

    def write(self, puzzle: Board) -> str:
        return format_board(puzzle)

    def picture(self, puzzle: Board, language: str) -> str:
        return captioned_svg(puzzle, None, language)

    def solved_picture(self, puzzle: Board, settings: Settings, language: str) -> Job[str]:
        return captioned_svg(puzzle, (yield from odds_job(puzzle)), language)

    def thumbnail(self, puzzle: Board) -> str:
        return board_svg(puzzle, "en")

    def similar_puzzles(self, puzzle: Board) -> Callable[[Random], Board]:
        return partial(similar_board, puzzle)

    def exercise(self, puzzle: Board, request: Request) -> Job[Exercise[Board]]:
        return silver_exercise(puzzle, request)
