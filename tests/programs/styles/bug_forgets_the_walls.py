"""A typical bug: the test for a wall is missing, so the search floods the whole board.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws dist as table: everywhere; as [y][x]
Draws queue as cells: everywhere; as (y, x)
Draws y, x as cursor: everywhere; as (y, x)
May draw ny, nx as cursor: everywhere; as (y, x)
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
queue = deque([(sy, sx)])
while queue:
    y, x = queue.popleft()
    for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W and dist[ny][nx] == -1:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
print(dist[gy][gx])
