"""The sliding puzzle's parts."""

from ashiato.app.registry import Parts, activities_of
from ashiato.app.tiles.activities.base import TilesActivity, TilesFacts
from ashiato.app.tiles.tools import TilesTools

_ACTIVITIES = activities_of(
    "tiles",
    "solution:Solution",
    "breadth_first:BreadthFirst",
    "compare:Compare",
    "slide:Slide",
    "code:TilesCode",
    "arrange:ArrangeStart",
    "arrange:ArrangeGoal",
)

PARTS = Parts(TilesFacts, TilesTools, TilesActivity, _ACTIVITIES)
