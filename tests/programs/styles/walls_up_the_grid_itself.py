"""No table of its own: each cell that is reached becomes a wall of the grid.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws grid as table: reached
Draws q as cells: reached
Draws y, x as cursor: reached
May draw ny, nx as cursor: beside reached
May draw sy, sx as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
grid = [list(input()) for _ in range(H)]
sy, sx = divmod(sum(grid, []).index("S"), W)
goal = divmod(sum(grid, []).index("G"), W)
grid[sy][sx] = "#"
q = deque([(sy, sx, 0)])
ans = -1
while q:
    y, x, d = q.popleft()
    if (y, x) == goal:
        ans = d
    for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#":
            grid[ny][nx] = "#"
            q.append((ny, nx, d + 1))
print(ans)
