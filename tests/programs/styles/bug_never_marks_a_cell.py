"""A typical bug: no cell is marked, so the recursion goes to and fro until Python stops it.

    S..#
    #.#.
    #..G

Stops with RecursionError.
Draws r, c as cursor: (0,0) (1,0) (2,0)
May draw nr, nc as cursor: (1,0) (2,0) (3,0)
Nothing else.
"""

import sys

sys.setrecursionlimit(200)
H, W = map(int, input().split())
grid = [input() for _ in range(H)]


def solve(r, c):
    if grid[r][c] == "G":
        return 0
    for nr, nc in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
        if 0 <= nr < H and 0 <= nc < W and grid[nr][nc] != "#":
            return solve(nr, nc) + 1


print(solve(*divmod("".join(grid).index("S"), W)))
