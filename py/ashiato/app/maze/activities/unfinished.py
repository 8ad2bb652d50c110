"""Takes every other activity's place while the maze lacks a start or a goal."""

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.core.errors import InputError
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.maze.model import Maze


class Unfinished(MazeActivity):
    name = "unfinished"
    verb = WATCH

    def answer(self) -> list[Message]:
        return [
            Message("maze.answer.needs_goal" if self.puzzle.start else "maze.answer.needs_start")
        ]

    def solved_picture(self, language: str) -> Job[str]:
        raise InputError("puzzle_unfinished", lack=self.answer()[0])


def stand_in(maze: Maze) -> type[Unfinished] | None:
    return None if maze.start and maze.goals else Unfinished
