"""Which pattern tables a puzzle gets, and how its tiles map onto them."""

from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core.jobs import Job
from ashiato.tiles.model import Board, BoardGraph
from ashiato.tiles.patterns import build_table

FIFTEEN_GROUPS = ((1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15))
"""The cells of the 15-puzzle's three tables, for a goal with its blank on cell 0."""


_MOST_KEPT_TABLES = 32
_built: dict[object, bytes] = {}
"""The latest tables, so that editing the start does not build them again."""


class Pattern(NamedTuple):
    table: bytes
    tiles: Sequence[int]
    """The tile of each digit, named by the cell where it starts."""


class Lookup(NamedTuple):
    """Tables that cover every tile once. Their sum is never more than the moves needed."""

    patterns: Sequence[Pattern]
    cells: Sequence[int]
    """What each cell of the board is called in the tables."""


def fits_fifteen_tables(graph: BoardGraph) -> bool:
    is_4_by_4 = graph.width == graph.height == 4
    return is_4_by_4 and not graph.has_repeats and graph.goal.index(0) in (0, 3, 12, 15)


def fifteen_lookups(graph: BoardGraph, tables: Sequence[bytes]) -> list[Lookup]:
    """Flip the board to bring the goal's blank to cell 0. Mirroring that gives a second opinion."""
    corner = graph.goal.index(0)
    flipped = [cell ^ corner for cell in range(16)]
    mirrored = [cell % 4 * 4 + cell // 4 for cell in flipped]

    def lookup(cells: list[int]) -> Lookup:
        tile_for = {cells[home]: graph.start.index(code) for home, code in enumerate(graph.goal)}
        groups = zip(tables, FIFTEEN_GROUPS, strict=True)
        return Lookup(
            [Pattern(table, [tile_for[home] for home in group]) for table, group in groups], cells
        )

    return [lookup(flipped), lookup(mirrored)]


def own_lookup(graph: BoardGraph, group_size: int) -> Job[Lookup]:
    """Tables built for this very goal. A tile may end on the place of any tile equal to it."""
    homes_of, unused = _cells_by_code(graph.goal), _cells_by_code(graph.start)
    patterns = []
    for group in _groups(graph, homes_of, group_size):
        table = yield from _table(graph, tuple(tuple(homes_of[code]) for code in group))
        patterns.append(Pattern(table, [unused[code].pop() for code in group]))
    return Lookup(patterns, range(graph.size))


def _cells_by_code(board: Board) -> dict[int, list[int]]:
    cells: dict[int, list[int]] = {}
    for cell, code in enumerate(board):
        if code:
            cells.setdefault(code, []).append(cell)
    return cells


def _table(graph: BoardGraph, homes: tuple[tuple[int, ...], ...]) -> Job[bytes]:
    if len(homes) == 1:
        # A lone tile simply walks to its nearest home.
        cells = range(graph.size)
        return bytes(min(graph.steps_between(cell, home) for home in homes[0]) for cell in cells)
    key = (graph.width, graph.height, homes, graph.goal.index(0))
    if key not in _built:
        if len(_built) >= _MOST_KEPT_TABLES:
            del _built[next(iter(_built))]
        _built[key] = yield from build_table(*key)
    return _built[key]


def _groups(graph: BoardGraph, homes_of: dict[int, list[int]], group_size: int) -> list[list[int]]:
    """Codes in groups. Tiles that are equal, or near, are most in each other's way."""
    blank = graph.goal.index(0)

    def urgency(code: int) -> tuple[int, int]:
        return len(homes_of[code]), graph.steps_between(homes_of[code][0], blank)

    def nearest_that_fits(group: list[int]) -> int | None:
        members = [cell for code in group for cell in homes_of[code]]
        distances = {
            code: sum(graph.steps_between(homes_of[code][0], cell) for cell in members)
            for code in waiting
            if len(group) + len(homes_of[code]) <= group_size
        }
        return min(distances, key=distances.__getitem__, default=None)

    waiting = list(homes_of)
    groups = []
    while waiting:
        first = max(waiting, key=urgency)
        waiting.remove(first)
        group = [first] * len(homes_of[first])
        while len(group) > group_size:
            groups.append(group[:group_size])
            group = group[group_size:]
        while code := nearest_that_fits(group):
            waiting.remove(code)
            group += [code] * len(homes_of[code])
        groups.append(group)
    return groups
