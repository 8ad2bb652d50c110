"""The textbook breadth-first search: a deque of (y, x) and a table of distances.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws dist as table: reached
Draws queue as cells: reached
Draws y, x as cursor: reached
May draw ny, nx as cursor: beside reached
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for i in range(H):
    for j in range(W):
        if grid[i][j] == "S":
            sy, sx = i, j
        if grid[i][j] == "G":
            gy, gx = i, j

dist = [[-1] * W for _ in range(H)]
dist[sy][sx] = 0
queue = deque([(sy, sx)])
while queue:
    y, x = queue.popleft()
    for dy, dx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        ny, nx = y + dy, x + dx
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and dist[ny][nx] == -1:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
print(dist[gy][gx])
