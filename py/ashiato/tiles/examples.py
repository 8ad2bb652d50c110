"""The example puzzles, already split into tiles, so that opening one loads no Unicode tables."""

from ashiato.core.spec import Example
from ashiato.tiles.model import Puzzle, in_order


def _letters(width: int, start: str, goal: str) -> Puzzle:
    return Puzzle(width, len(start) // width, tuple(start), tuple(goal))


def _numbers(width: int, start: str) -> Puzzle:
    tiles = tuple(start.split())
    return Puzzle(width, len(tiles) // width, tiles, in_order(tiles))


EXAMPLES = {
    # "taisou", letter for letter, so that it has the same solution and counts.
    "composer": Example(lambda: _letters(3, "CSRPOMOE*", "COMPOSER*")),
    # The exercise's start boards are lost. These two are stand-ins that give its counts.
    "taisou": Example(lambda: _letters(3, "アイウノタマタソ*", "アタマノタイソウ*"), language="ja"),
    "seisou": Example(lambda: _letters(3, "アイウノタマセソ*", "アタマノセイソウ*"), "bfs"),
    "tiny": Example(lambda: _letters(2, "123*", "231*"), "bfs"),
    "eight": Example(lambda: _numbers(3, "8 6 7 2 5 4 3 * 1")),
    "fifteen": Example(lambda: _numbers(4, "11 4 12 2 5 10 3 15 14 1 6 7 * 9 8 13")),
    "loyd": Example(lambda: _numbers(4, "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 *")),
}
