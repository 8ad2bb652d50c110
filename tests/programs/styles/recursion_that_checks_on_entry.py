"""A recursion steps first and checks afterwards, so its arguments also stand on walls.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws best as table: reached
Draws x, y as cursor: beside reached
Nothing else.
"""

import sys

sys.setrecursionlimit(10000)
H, W = map(int, input().split())
maze = [input() for _ in range(H)]
best = [[float("inf")] * W for _ in range(H)]


def walk(x, y, n):
    if x < 0 or y < 0 or x >= W or y >= H or maze[y][x] == "#" or best[y][x] <= n:
        return
    best[y][x] = n
    walk(x + 1, y, n + 1)
    walk(x - 1, y, n + 1)
    walk(x, y + 1, n + 1)
    walk(x, y - 1, n + 1)


text = "".join(maze)
walk(text.index("S") % W, text.index("S") // W, 0)
answer = best[text.index("G") // W][text.index("G") % W]
print(-1 if answer == float("inf") else answer)
