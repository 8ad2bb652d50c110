"""Questions that lead from maze0's first calls to why it never ends, or why it does."""

from typing import Literal, NamedTuple

from ashiato.core.geometry import cell_at, is_inside
from ashiato.maze.lessons.c_program import GOAL, REPEAT, RETURN, CallReplay, Step, calls
from ashiato.maze.model import Maze

_PREDICTED_CALLS = 2
_WHY_ENDLESS = ("no_route", "walls", "forgets", "many")
_WHY_IT_ENDS = ("remembers", "lucky", "shut_in")


class Maze0Question(NamedTuple):
    kind: Literal["next", "again", "endless", "ends"]
    answer: tuple[int]
    """A cell, or the index of a reason."""
    before: CallReplay
    """What is on show while it is asked."""
    after: CallReplay
    reasons: tuple[str, ...] = ()

    def takes(self, reply: tuple[int, ...], cell_count: int) -> bool:
        return len(reply) == 1 and 0 <= reply[0] < (len(self.reasons) or cell_count)

    def is_right(self, reply: tuple[int, ...]) -> bool:
        return reply == self.answer


def maze0_questions(maze: Maze) -> list[Maze0Question]:
    steps = list(calls(maze, "maze0"))  # It ends or repeats within a row and a column.
    questions: list[Maze0Question] = []
    for index, (kind, x, y) in enumerate(steps):
        can_be_tapped = index > 0 and kind not in (REPEAT, RETURN) and is_inside(maze, (x, y))
        if can_be_tapped and len(questions) < _PREDICTED_CALLS:
            before, after = _replay(steps[:index]), _replay(steps[: index + 1])
            questions.append(Maze0Question("next", (cell_at(maze, (x, y)),), before, after))

    end, (kind, x, y) = _replay(steps), steps[-1]
    if kind != REPEAT:
        reason = _WHY_IT_ENDS.index("lucky" if kind == GOAL else "shut_in")
        return [*questions, Maze0Question("ends", (reason,), end, end, _WHY_IT_ENDS)]
    return [
        *questions,
        Maze0Question("again", (cell_at(maze, (x, y)),), questions[-1].after, end),
        Maze0Question("endless", (_WHY_ENDLESS.index("forgets"),), end, end, _WHY_ENDLESS),
    ]


def _replay(steps: list[Step]) -> CallReplay:
    replay = CallReplay()
    replay.apply(steps)
    return replay
