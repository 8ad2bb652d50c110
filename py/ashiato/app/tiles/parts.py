"""The sliding puzzle's parts."""

from ashiato.app.activity import CODE, MAKE, TRY, WATCH
from ashiato.app.registry import Activities, Parts
from ashiato.app.tiles.activities.base import TilesActivity, TilesFacts
from ashiato.app.tiles.tools import TilesTools

_ACTIVITIES = {
    WATCH: {
        "solution": "solution:Solution",
        "bfs": "breadth_first:BreadthFirst",
        "compare": "compare:Compare",
    },
    TRY: {"slide": "slide:Slide"},
    CODE: {"code": "code:TilesCode"},
    MAKE: {"start": "arrange:ArrangeStart", "goal": "arrange:ArrangeGoal"},
}

PARTS = Parts(TilesFacts, TilesTools, TilesActivity, Activities("tiles", _ACTIVITIES))
