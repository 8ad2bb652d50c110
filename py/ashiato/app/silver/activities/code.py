"""The learner's own program, on a shogi board."""

from dataclasses import replace

from ashiato.app.code.activity import Coding
from ashiato.app.silver.activities.base import SilverActivity, SilverFacts
from ashiato.app.silver.scene import SilverScene, board_scene
from ashiato.silver.model import USUAL_STEPS, Board


class SilverCode(Coding[Board, SilverFacts], SilverActivity):
    def scene(self) -> SilverScene:
        """The input says nothing of other pieces, so to the program it is a silver."""
        return self.with_run(board_scene(replace(self.puzzle, steps=USUAL_STEPS)))
