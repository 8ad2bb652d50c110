"""The learner's own program, on a sliding puzzle."""

from ashiato.app.code.activity import Coding
from ashiato.app.protocol.blocks import Hint
from ashiato.app.protocol.shape import Block
from ashiato.app.strokes import Spot, Stroke, Tool
from ashiato.app.tiles.activities.base import TilesActivity, TilesFacts
from ashiato.app.tiles.scene import TilesScene, tiles_scene
from ashiato.core.messages import Message
from ashiato.tiles.model import Puzzle


class TilesCode(Coding[Puzzle, TilesFacts], TilesActivity):
    def stroke(self, spot: Spot, tool: Tool) -> Stroke[Puzzle] | None:
        """A board of the run is only to look at."""
        return super().stroke(spot, tool) if self.step is None else None

    def options(self) -> list[Block]:
        blocks = super().options()
        return [self.goal_and(blocks[0]), *blocks[1:]] if blocks and self.step is None else blocks

    def notes_on_input(self) -> list[Block]:
        letters = () if isinstance(self.given, Message) else self.given.tiles
        pairs = sorted(set(zip(letters, self.puzzle.start, strict=False)))
        key = " ".join(f"{letter}={tile}" for letter, tile in pairs if letter != tile)
        return [Hint(Message("code.input.letters", key=key))] if key else []

    def scene(self) -> TilesScene:
        tiles = self.tiles_on_show()
        return tiles_scene(self.puzzle, tiles) if tiles else super().scene()
