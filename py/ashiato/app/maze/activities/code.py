"""The learner's own program, on a maze."""

from ashiato.app.code.activity import Coding
from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.activities.unfinished import stand_in
from ashiato.app.maze.facts import MazeFacts
from ashiato.app.maze.scene import MazeScene
from ashiato.core.jobs import Job
from ashiato.maze.model import Maze


class MazeCode(Coding[Maze, MazeFacts], MazeActivity):
    uses = ("task",)

    def begin(self) -> None:
        super().begin()
        self.has_exam_axes = self.task.has_exam_axes

    def scene(self) -> MazeScene:
        return self.with_run(super().scene())

    def solved_picture(self, language: str) -> Job[str]:
        if unfinished := stand_in(self.puzzle):
            return unfinished(self.workspace, self.facts, self.settings).solved_picture(language)
        return super().solved_picture(language)
