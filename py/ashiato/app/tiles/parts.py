"""The sliding puzzle's parts."""

from ashiato.app.registry import Activities, Parts
from ashiato.app.tiles.activities.base import TilesActivity, TilesFacts
from ashiato.app.tiles.tools import TilesTools

_ACTIVITIES = {
    "solution": "solution:Solution",
    "bfs": "breadth_first:BreadthFirst",
    "compare": "compare:Compare",
    "slide": "slide:Slide",
    "code": "code:TilesCode",
    "start": "arrange:ArrangeStart",
    "goal": "arrange:ArrangeGoal",
}

PARTS = Parts(TilesFacts, TilesTools, TilesActivity, Activities("tiles", _ACTIVITIES))
