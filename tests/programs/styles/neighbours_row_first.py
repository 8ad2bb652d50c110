"""The queue holds (x, y), but each neighbour is worked out row first, on a square board.

    S.#.
    ....
    .#.#
    #..G

Draws dist as table: reached
Draws queue as cells: reached
Draws x, y as cursor: reached
Draws ny, nx as cursor: beside reached; as (y, x)
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
sy, sx = divmod("".join(grid).index("S"), W)
gy, gx = divmod("".join(grid).index("G"), W)
dist = [[-1] * W for _ in range(H)]
dist[sy][sx] = 0
queue = deque([(sx, sy)])
while queue:
    x, y = queue.popleft()
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        ny = y + dy
        nx = x + dx
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((nx, ny))
print(dist[gy][gx])
