"""What a grid itself shows of its symbols, and what each usually means."""

from collections import Counter
from collections.abc import Sequence

from ashiato.core.geometry import Point
from ashiato.maze.formats.layouts.grid import Grid
from ashiato.maze.formats.legend import GOAL, OPEN, START, WALL, Legend
from ashiato.maze.formats.regions import Regions

MOST_SYMBOLS = 40

_USUAL = {
    WALL: [*"%*x@wh+|-=]1▓▒▉▇◼●⬛🟥🟫🧱🌲壁×", "-1", "true", "wall", "block", "blocked"],
    OPEN: [*"0_ofc░◻○⬜", "false", "open", "empty", "path", "free", "none", "null"],
    START: [*"ap@mirb^始ス", "start", "entrance"],
    GOAL: [*"bftxd$*終ゴ⚑🚩🏁", "goal", "end", "exit", "finish"],
}
_FULL_BORDER = 0.75
_MOST_FLOODED_CELLS = 100_000
"""On more than this, the border has to be evidence enough."""


class Evidence:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.text = grid, "".join(grid.rows)
        self.counts = _count(self.text)
        """In reading order."""
        sides = "".join(row[0] + row[-1] for row in grid.rows[1:-1])
        self.border = Counter(grid.rows[0] + sides + grid.rows[-1])

    def point_of(self, character: str) -> Point:
        y, x = divmod(self.text.index(character), self.grid.width)
        return x, y

    def usually(self, character: str, role: str) -> bool:
        symbol = self.grid.symbol(character).lower().rpartition(".")[2]  # As in Cell.WALL.
        return symbol in _USUAL[role] or (role == WALL and "─" <= character <= "╿")

    def fills_border(self, character: str) -> bool:
        is_large = min(self.grid.width, self.grid.height) >= 3
        return is_large and self.border[character] >= _FULL_BORDER * self.border.total()

    def regions(self, walls: Sequence[str]) -> Regions | None:
        """None if that would take too long, or all is wall."""
        floor = "".join(each for each in self.counts if each not in walls)
        is_small = len(self.text) <= _MOST_FLOODED_CELLS
        return Regions(self.grid.rows, floor) if floor and is_small else None

    def encloses_passages(self, character: str) -> bool:
        """As a wall does. What lies in an open field is scattered, or small."""
        inside = (self.grid.width - 2) * (self.grid.height - 2)
        others = len(self.text) - self.counts[character]
        gaps = self.border.total() - self.border[character]
        if inside < 9 or gaps > 4 or others < 0.4 * inside:
            return False
        regions = self.regions([character])
        return regions is None or regions.sizes()[0] >= 0.9 * others

    def joins(self, walls: Sequence[str], one: Point, other: Point) -> bool:
        regions = self.regions(walls)
        return regions is not None and regions.join(one, other)

    def joins_ends(self, walls: Sequence[str], legend: Legend) -> bool:
        ends = [self.point_of(each) for each, role in legend.items() if role in (START, GOAL)]
        return len(ends) > 1 and self.joins(walls, ends[0], ends[-1])


def _count(text: str) -> Counter[str]:
    """While the characters are few, deleting each in turn is far quicker than counting them."""
    counts: Counter[str] = Counter()
    while text and len(counts) <= MOST_SYMBOLS:
        rest = text.translate({ord(text[0]): None})
        counts[text[0]], text = len(text) - len(rest), rest
    return counts
