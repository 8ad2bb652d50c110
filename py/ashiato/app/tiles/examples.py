"""The example puzzles, already split into tiles, so that opening one loads no Unicode tables."""

from ashiato.tiles.model import Puzzle, in_order


def _numbers(width: int, start: str) -> Puzzle:
    tiles = tuple(start.split())
    return Puzzle(width, len(tiles) // width, tiles, in_order(tiles))


# The exercise's start boards are lost. These two are stand-ins that give its counts.
EXAMPLES: dict[str, tuple[Puzzle, dict[str, str]]] = {
    "taisou": (Puzzle(3, 3, tuple("アイウノタマタソ*"), tuple("アタマノタイソウ*")), {}),
    "seisou": (
        Puzzle(3, 3, tuple("アイウノタマセソ*"), tuple("アタマノセイソウ*")),
        {"view": "bfs"},
    ),
    "tiny": (Puzzle(2, 2, tuple("123*"), tuple("231*")), {"view": "bfs"}),
    "eight": (_numbers(3, "8 6 7 2 5 4 3 * 1"), {}),
    "fifteen": (_numbers(4, "11 4 12 2 5 10 3 15 14 1 6 7 * 9 8 13"), {}),
    "loyd": (_numbers(4, "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 *"), {}),
}
