"""The learner's own program, on a shogi board."""

from ashiato.app.code.activity import Coding
from ashiato.app.silver.activities.base import SilverActivity, SilverFacts
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.silver.model import Board


class SilverCode(Coding[Board, SilverFacts], SilverActivity):
    def scene(self) -> SilverScene:
        return self.with_run(board_scene(self.puzzle))
