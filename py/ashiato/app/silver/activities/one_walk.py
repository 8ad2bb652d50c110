"""One walk, move by move."""

from collections.abc import Iterator
from random import Random

from ashiato.app.player import Player
from ashiato.app.protocol.blocks import Sentence
from ashiato.app.protocol.shape import Block
from ashiato.app.silver.activities.base import SilverActivity
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.core.files.tables import Row
from ashiato.core.geometry import Point, is_inside
from ashiato.core.jobs import Future, Job
from ashiato.core.messages import Message
from ashiato.core.spec import WATCH
from ashiato.core.timeline import Collected, Timeline, marking_time
from ashiato.silver import walks
from ashiato.silver.model import square_name


class RandomWalk(SilverActivity):
    name = "walk"
    uses = ("seed",)
    verb = WATCH
    player: Player[Collected]

    def draw_walk(self, random: Random) -> Job[walks.Walk | None]:
        yield None
        return next(walks.random_walks(self.puzzle, random))

    def begin(self) -> None:
        self._walk = Future("view", self.draw_walk(Random(int(self.settings["seed"]))))
        self.player = Player(lambda: Timeline(self._points(), Collected(), chunk=1))

    def _points(self) -> Iterator[Point | None]:
        walk = yield from marking_time(self._walk.wait())
        yield from walk.path[1:] if walk else ()

    def _trail(self) -> list[Point]:
        replay = self.player.replay
        return [self.puzzle.walker, *replay.steps] if replay else []

    def options(self) -> list[Block]:
        return [*super().options(), self.dice()]

    def scene(self) -> SilverScene:
        if self.step is None:
            return super().scene()
        scene = board_scene(self.puzzle, self._trail())
        scene.legend = [*scene.legend, "trail"]
        return scene

    def panel(self) -> list[Block]:
        board, trail, walk = self.puzzle, self._trail(), self._walk.result
        if not trail:
            return []
        move, point = len(trail) - 1, trail[-1]
        if walk is None:
            event = "none" if self._walk.is_over else "begin"
        elif len(trail) == len(walk.path):
            event = "safe" if board.king is None and walk.outcome == "success" else walk.outcome
        elif point == board.king and trail.count(point) == 1:
            event = "capture"
        else:
            event = "step" if move else "begin"
        square = square_name(board, point if is_inside(board, point) else trail[-2])
        return [Sentence(Message(f"silver.walk.{event}", move=move, square=square))]

    def table(self) -> Iterator[Row | None]:
        walk = yield from marking_time(self._walk.wait())
        yield "move", "file", "rank"
        for move, (x, y) in enumerate(walk.path if walk else ()):
            yield move, self.puzzle.width - x, y + 1


class WinningWalk(RandomWalk):
    name = "win"

    def draw_walk(self, random: Random) -> Job[walks.Walk | None]:
        return walks.winning_walk_job(self.puzzle, random)
