"""Beam search: breadth-first, but keeping only the most promising boards of each wave.

It proves nothing, but on a large puzzle it finds far shorter solutions than working by hand, and
the wider the beam the shorter they get.
"""

import math
from array import array
from operator import itemgetter

from ashiato.core.jobs import Job
from ashiato.tiles.by_hand import solve_by_hand, without_retreats
from ashiato.tiles.model import BoardGraph, Path, boards_along, slide_tables
from ashiato.tiles.solvability import tell_apart

_PATIENCE = 100
"""After this many waves with no better board, the rest is done by hand."""
_MOST_REMEMBERED = 300_000
_BOARDS_PER_SLICE = 200


def beam_search(graph: BoardGraph, width: int) -> Job[Path]:
    start, goal = tell_apart(graph, graph.start)
    penalties = _penalties(graph, goal)
    swaps = slide_tables(goal)
    score = sum(penalties[tile][cell] for cell, tile in enumerate(start))
    wave = [(score, start, start.index(0), 0)]
    seen = {start}
    history: list[tuple[array[int], bytes]] = []
    """For each wave: each board's source in the wave before, and its blank."""
    best_score, best_depth = score, 0

    while wave and best_score and len(history) < best_depth + _PATIENCE:
        following = []
        for index, (score, board, blank, _) in enumerate(wave):
            for cell in graph.neighbours[blank]:
                tile = board[cell]
                successor = board.translate(swaps[tile])
                if successor not in seen:
                    seen.add(successor)
                    change = penalties[tile][blank] - penalties[tile][cell]
                    following.append((score + change, successor, cell, index))
            if index % _BOARDS_PER_SLICE == 0:
                yield None
        if len(seen) > _MOST_REMEMBERED:
            seen = {board for _, board, _, _ in wave}
        wave = sorted(following, key=itemgetter(0))[:width]
        history.append((array("H", map(itemgetter(3), wave)), bytes(map(itemgetter(2), wave))))
        if wave and wave[0][0] < best_score:
            best_score, best_depth = wave[0][0], len(history)

    path = []
    index = 0
    for sources, blanks in reversed(history[:best_depth]):
        path.append(blanks[index])
        index = sources[index]
    path.reverse()
    *_, board = boards_along(graph.start, path)
    rest = [] if board == graph.goal else (yield from solve_by_hand(graph, board))
    return without_retreats(graph.start.index(0), path + rest)


def _penalties(graph: BoardGraph, goal: bytes) -> dict[int, list[int]]:
    """For each tile, how bad each cell is.

    That grows faster than the distance, so that no stray tile is left behind among finished ones.
    """

    def penalty(cell: int, home: int) -> int:
        distance = math.dist(divmod(cell, graph.width), divmod(home, graph.width))
        return round(10 * distance * math.sqrt(distance))

    cells = range(graph.size)
    return {
        tile: [penalty(cell, home) if tile else 0 for cell in cells]
        for home, tile in enumerate(goal)
    }
