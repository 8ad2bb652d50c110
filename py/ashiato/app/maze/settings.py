"""The settings of the maze page."""

from ashiato.app.settings import COMMON_SETTINGS, SEEDS, Setting
from ashiato.maze.graph import CLOCKWISE, ORDERS
from ashiato.maze.lessons.c_program import PROGRAMS
from ashiato.maze.searches import ALGORITHMS

AUTOMATIC = "auto"
"""Until the user chooses a search, the page takes one that finds a cheapest route."""

SETTINGS = {
    **COMMON_SETTINGS,
    "algorithm": Setting("a", AUTOMATIC, (AUTOMATIC, *ALGORITHMS)),
    "order": Setting("o", CLOCKWISE, ORDERS),
    "diagonal": Setting("d", "0", ("0", "1")),
    "mode": Setting("m", "search", ("search", "lesson", "routes")),
    "search": Setting("q", "search", ("search", "quiz", "compare")),
    "rival": Setting("b", "astar", ALGORITHMS),
    "lesson": Setting("l", "exam", ("exam", "questions", *PROGRAMS)),
    "routes": Setting("r", "list", ("list", "fork", "lengths", "heat", "random", "growth")),
    "seed": Setting("n", "0", SEEDS),
}
