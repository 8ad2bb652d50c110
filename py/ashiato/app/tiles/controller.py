"""The sliding puzzle's page: the best solution known, and the lesson."""

from collections.abc import Iterable
from random import Random

from ashiato.app import panel, priorities
from ashiato.app.callbacks import callback
from ashiato.app.player import Sections
from ashiato.app.tiles.editor import Tiles, TilesEditor
from ashiato.app.tiles.exercises import tiles_exercise
from ashiato.app.tiles.game import TilesGame
from ashiato.app.tiles.lesson import BreadthFirstShow, Comparison, capped, most_boards
from ashiato.app.tiles.solution_show import SolutionShow
from ashiato.app.worksheet import Exercise
from ashiato.core.jobs import BATCH, Job
from ashiato.core.messages import Message
from ashiato.core.tables import Row
from ashiato.tiles import tables
from ashiato.tiles.model import BLANK, Frame, Puzzle
from ashiato.tiles.picture import puzzle_svg
from ashiato.tiles.searches import breadth_first
from ashiato.tiles.solvability import mending_swap
from ashiato.tiles.solving import Solver, describe_solution


class TilesController(TilesEditor):
    _solved: Puzzle | None = None
    _solver: Solver
    _wants_hint = False

    def refresh(self) -> None:
        if self.puzzle != self._solved:
            earlier = self._solver if self._solved else None
            self._solved = self.puzzle
            self._solver = Solver(Frame(self.puzzle), self.big_tables, self._show_solution)
            self._solution: SolutionShow | None = None
            if earlier:
                self._solver.learn_from(earlier)
            self._mending = self._describe_mending()
        self._is_being_played = False
        self._comparison: Comparison | None = None
        self._lesson_length: int | None = None
        self._show_solution()
        self.jobs.start("solve", self._solver.find_any(), priorities.ANSWER)
        self.jobs.start("improve", self._solver.improve(is_patient=False), priorities.BACKGROUND)

        frame = self._solver.frame
        self.game = (
            TilesGame(self.puzzle, self._solver, self.big_tables) if self.is_playing else None
        )
        if self._topic == "bfs":
            self.player.load(lambda: BreadthFirstShow(frame), lambda: self._lesson_length)
            self.jobs.start("view", self._measure_lesson(frame), priorities.VIEW)
        elif self._topic == "compare":
            self._comparison = Comparison(frame)
            self.jobs.start("view", self._comparison.run(), priorities.VIEW)

    @property
    def _topic(self) -> str:
        if self.is_playing:
            return "play"
        return "goal" if self.settings["side"] == "goal" else self.settings["view"]

    def _show_solution(self) -> None:
        """A better solution takes the place of the one on show, unless the user is playing that.

        A step that came in a link is kept, since the link was made on the best solution.
        """
        solver = self._solver
        if solver.path is not None and not self._is_being_played:
            self._solution = show = SolutionShow(solver.frame, solver.path)
            if self._topic == "solution" and solver.path:
                self.player.replace(lambda: show, lambda: len(show.path))

    @callback
    def seek(self, step: int) -> None:
        super().seek(step)
        self._is_being_played = self._topic == "solution" and self.player.show is not None

    @callback
    def leave_player(self) -> None:
        super().leave_player()
        self._is_being_played = False
        self._show_solution()

    def _measure_lesson(self, frame: Frame) -> Job[None]:
        length = 0
        for length, _ in enumerate(capped(breadth_first(frame), most_boards(frame)), 1):
            if length % BATCH == 0:
                yield None
        self._lesson_length = length

    def _describe_mending(self) -> Message | None:
        pair = None if self._solver.verdict.solvable else mending_swap(self._solver.frame)
        if pair is None:
            return None
        return Message(
            "tiles.mend", one=self.puzzle.start[pair[0]], other=self.puzzle.start[pair[1]]
        )

    def shown_tiles(self) -> Tiles:
        frame = self.player.frame()
        tiles: Tiles = frame["tiles"] if frame else super().shown_tiles()
        return tiles

    @callback
    def hint(self) -> None:
        self._wants_hint = not self._wants_hint

    @callback
    def search_on(self) -> None:
        self.jobs.start("improve", self._solver.improve(is_patient=True), priorities.BACKGROUND)

    @callback
    def copy_moves(self) -> str | None:
        return self._solver.solution().blank_moves

    def draw(self, with_solution: bool, language: str) -> str:
        return puzzle_svg(self.puzzle, self._solver.path if with_solution else None)

    def thumbnail(self, puzzle: Puzzle) -> str:
        return puzzle_svg(puzzle)

    def exercise(
        self, random: Random, is_fresh: bool, with_questions: bool, language: str
    ) -> Job[Exercise[Puzzle]]:
        return tiles_exercise(self.puzzle, random, is_fresh, with_questions, self.big_tables)

    def table(self) -> tuple[str, Iterable[Row] | None]:
        frame, path = self._solver.frame, self._solver.path
        if self._topic == "bfs":
            return "bfs", tables.trace_rows(frame, capped(breadth_first(frame), most_boards(frame)))
        if self._comparison:
            rows: list[Row] = [("search", "examined"), *self._comparison.examined.items()]
            return "compare", rows if self._comparison.is_done else None
        return "solution", None if path is None else tables.solution_rows(frame, path)

    def puzzle_sections(self) -> Sections:
        puzzle, solver = self.puzzle, self._solver
        is_open = solver.path is not None and not solver.is_settled
        remarks = [solver.verdict.reason]
        if is_open:
            remarks = [
                Message("tiles.answer.bound", bound=solver.lower_bound),
                Message("tiles.answer.examined", count=solver.examined),
            ]
        if self._is_being_played and self._solution and self._solution.path != solver.path:
            remarks.append(Message("tiles.answer.outdated", moves=len(self._solution.path)))
        lacks_view = self._comparison is not None and not self._comparison.is_done
        return {
            "board": {"width": puzzle.width, "height": puzzle.height, "goal": puzzle.goal},
            "tiles": super().shown_tiles(),
            "texts": self.texts(),
            "answer": self.answer_section(self._describe_answer(), remarks, lacks_view),
            "offers": {
                "mend": self._mending,
                "search_on": is_open and "improve" not in self.jobs,
                "hint": bool(solver.path),
                "wants_hint": self._wants_hint,
            },
            "hint": self._hint(),
            "about": None if self.game else Message(f"tiles.about.{self._topic}"),
            "settings": self.settings | {"topic": self._topic},
            "cursor": self.cursor_section(),
            "legend": ["in-place"],
            "panel": self._still_panel(),
        }

    def _describe_answer(self) -> Message | None:
        solution = self._solver.solution()
        if (
            solution.optimal
            and solution.moves
            and self.player.target is None
            and self._topic != "goal"
        ):
            return Message("tiles.answer.from_here", moves=solution.moves)
        is_known = solution.solvable or not self._solver.verdict.solvable
        return describe_solution(solution) if is_known else None

    def _hint(self) -> dict[str, object] | None:
        """The next move of the solution, from the board on show."""
        show = self._solution if self._topic == "solution" else None
        move = (self.player.target or 0) + 1
        if not (self._wants_hint and show and move <= len(show.path)) or self.player.seeking:
            return None
        blank = self.shown_tiles().index(BLANK)
        text = Message("tiles.hint.text", **show.describe(move))
        return {"cell": show.path[move - 1], "blank": blank, "text": text}

    def _still_panel(self) -> list[panel.Block] | None:
        if self._comparison:
            return self._comparison.blocks()
        if self._topic == "solution" and self._solution and self._solution.path:
            return self._solution.listing(None)
        return None
