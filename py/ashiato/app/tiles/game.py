"""Slide the tiles yourself."""

from dataclasses import replace

from ashiato.app import panel
from ashiato.app.game import Game
from ashiato.app.player import Sections
from ashiato.app.tiles.editor import Tiles, slid
from ashiato.app.tiles.solution_show import SolutionShow
from ashiato.core.geometry import Point, point_of
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.tiles.model import BLANK, Frame, Puzzle
from ashiato.tiles.solving import Solver, TableSource, describe_solution


class TilesGame(Game):
    def __init__(self, puzzle: Puzzle, best: Solver, tables: TableSource) -> None:
        self.puzzle = puzzle
        self.best = best
        self.tables = tables
        self.boards: list[Tiles] = [puzzle.start]
        self._last_solver = best
        self._hint: dict[str, object] | None = None
        self._note = Message("tiles.play.how")

    @property
    def is_over(self) -> bool:
        return self.boards[-1] == self.puzzle.goal

    def touch(self, point: Point, is_press: bool) -> None:
        if is_press and not self.is_over:
            self._go_on(self.boards + slid(self.puzzle, self.boards[-1], point))

    def arrow(self, dx: int, dy: int) -> None:
        """The arrow is the way that a tile goes."""
        x, y = point_of(self.puzzle, self.boards[-1].index(BLANK))
        self.touch((x - dx, y - dy), is_press=True)

    def take_back(self) -> None:
        self._go_on(self.boards[:-1] or self.boards)

    def _go_on(self, boards: list[Tiles]) -> None:
        self.boards, self._hint, self._note = boards, None, Message("tiles.play.how")

    def progress(self) -> list[int]:
        return [board.index(BLANK) for board in self.boards[1:]]

    def resume(self, progress: list[int]) -> None:
        for cell in progress:
            self.touch(point_of(self.puzzle, cell), is_press=True)

    def hint(self) -> Job[None]:
        """From the best solution that is known or quickly found; it need not be a shortest one."""
        solver = Solver(Frame(replace(self.puzzle, start=self.boards[-1])), self.tables)
        solver.learn_from(self.best)
        solver.learn_from(self._last_solver)
        yield from solver.find_any()
        self._last_solver = solver
        self._note = solver.verdict.reason
        if solver.path:
            self._note = Message(
                "tiles.hint.text", **SolutionShow(solver.frame, solver.path[:1]).describe(1)
            )
            self._hint = {"cell": solver.path[0], "blank": self.boards[-1].index(BLANK), "text": ""}

    def sections(self) -> Sections:
        moves, best = len(self.boards) - 1, self.best.solution()
        headline = Message("tiles.play.done" if self.is_over else "play.so_far_moves", count=moves)
        remarks = []
        blocks = [
            panel.boards(
                Message("tiles.goal"),
                self.puzzle.width,
                [panel.small_board("", self.puzzle.goal, False)],
            ),
            panel.sentence(self._note),
        ]
        if self.is_over or self.is_revealed:
            is_known = best.solvable or not self.best.verdict.solvable
            remarks = [describe_solution(best) if is_known else Message("answer.working")]
        if self.is_over and best.moves is not None and (best.optimal or moves > best.moves):
            excess = moves - best.moves
            remarks.append(Message("play.excess", count=excess) if excess else Message("play.best"))
        if self.is_revealed and self.best.path:
            blocks += SolutionShow(self.best.frame, self.best.path).listing(None, can_seek=False)
        blank = point_of(self.puzzle, self.boards[-1].index(BLANK))
        return {
            **self.common_sections(headline, remarks, *blocks),
            "tiles": self.boards[-1],
            "hint": self._hint,
            "cursor": {"point": blank, "text": [" ".join(self.boards[-1])]},
            "offers": {"mend": None, "search_on": False, "hint": False, "wants_hint": False},
        }
