"""The silver general's parts."""

from ashiato.app.registry import Activities, Parts
from ashiato.app.silver.activities.base import SilverActivity, SilverFacts
from ashiato.app.silver.scene import scene_words
from ashiato.app.silver.tools import SilverTools

_ACTIVITIES = {
    "count": "counting:CountAll",
    "before": "counting:CountBefore",
    "after": "counting:CountAfter",
    "split": "split:Split",
    "walk": "one_walk:RandomWalk",
    "win": "one_walk:WinningWalk",
    "simulate": "simulation:Simulation",
    "guess": "guess:Guess",
    "fill": "fill:Fill",
    "code": "code:SilverCode",
    "moves": "by_moves:ByMoves",
    "walker": "what_if:WhatIfWalker",
    "king": "what_if:WhatIfKing",
}

PARTS = Parts(
    SilverFacts,
    SilverTools,
    SilverActivity,
    Activities("silver", _ACTIVITIES),
    scene_words=scene_words(),
)
