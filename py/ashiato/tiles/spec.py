"""The sliding puzzle, for the page, the command and the worksheets."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random

from ashiato.core.files.questions import NO_ANSWERS, Answers
from ashiato.core.files.reading import Reading, Source
from ashiato.core.jobs import Job
from ashiato.core.settings import BESIDE, Settings
from ashiato.core.spec import CODE, MAKE, TRY, WATCH, Exercise, Request, Spec
from ashiato.tiles import links
from ashiato.tiles.examples import EXAMPLES
from ashiato.tiles.exercises import tiles_exercise
from ashiato.tiles.formats import format_puzzle, read_puzzle
from ashiato.tiles.model import BoardGraph, Puzzle
from ashiato.tiles.picture import puzzle_svg
from ashiato.tiles.similar import SimilarPuzzles
from ashiato.tiles.solving import solve_job, usual_seconds
from ashiato.tiles.table_store import FILE_NAME, FifteenTables, tables_on_disk

_SETTINGS = {"beside": BESIDE}
_ACTIVITIES = {
    WATCH: ("solution", "bfs", "compare"),
    TRY: ("slide",),
    CODE: ("code",),
    MAKE: ("start", "goal"),
}


class TilesSpec(Spec[Puzzle]):
    kind = links.KIND
    activities = _ACTIVITIES
    settings = _SETTINGS
    examples = EXAMPLES
    pack, unpack = staticmethod(links.pack), staticmethod(links.unpack)

    @cached_property
    def tables(self) -> FifteenTables:
        if self.fetch is None:
            return tables_on_disk(True)
        return FifteenTables(partial(self.fetch, f"../tables/{FILE_NAME}"))

    def read(self, source: Source, answers: Answers = NO_ANSWERS) -> Reading[Puzzle]:
        return read_puzzle(str(source), answers=answers)

    def write(self, puzzle: Puzzle) -> str:
        return format_puzzle(puzzle)

    def picture(self, puzzle: Puzzle, language: str) -> str:
        return puzzle_svg(puzzle)

    def solved_picture(self, puzzle: Puzzle, settings: Settings, language: str) -> Job[str]:
        solution = yield from solve_job(puzzle, usual_seconds(puzzle), self.tables)
        return puzzle_svg(puzzle, BoardGraph(puzzle).path_of(solution.blank_moves or ""))

    def similar_puzzles(self, puzzle: Puzzle) -> Callable[[Random], Puzzle]:
        return SimilarPuzzles(puzzle)

    def exercise(self, puzzle: Puzzle, request: Request) -> Job[Exercise[Puzzle]]:
        return tiles_exercise(puzzle, request, self.tables)
