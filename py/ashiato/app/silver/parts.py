"""The silver general's parts."""

from ashiato.app.registry import Parts, activities_of
from ashiato.app.silver.activities.base import SilverActivity, SilverFacts
from ashiato.app.silver.scene import scene_words
from ashiato.app.silver.tools import SilverTools

_ACTIVITIES = activities_of(
    "silver",
    "counting:CountAll",
    "counting:CountBefore",
    "counting:CountAfter",
    "split:Split",
    "one_walk:RandomWalk",
    "one_walk:WinningWalk",
    "simulation:Simulation",
    "guess:Guess",
    "fill:Fill",
    "code:SilverCode",
    "by_moves:ByMoves",
    "what_if:WhatIfWalker",
    "what_if:WhatIfKing",
)

PARTS = Parts(SilverFacts, SilverTools, SilverActivity, _ACTIVITIES, scene_words=scene_words())
