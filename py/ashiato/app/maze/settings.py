"""The settings of the maze page."""

from ashiato.app.settings import Setting
from ashiato.maze.graph import CLOCKWISE, ORDERS
from ashiato.maze.searches import ALGORITHMS

AUTOMATIC = "auto"
"""Until the user chooses a search, the page takes one that finds a cheapest route."""

SETTINGS = {
    "algorithm": Setting("a", AUTOMATIC, (AUTOMATIC, *ALGORITHMS)),
    "order": Setting("o", CLOCKWISE, ORDERS),
    "diagonal": Setting("d", "0", ("0", "1")),
}
