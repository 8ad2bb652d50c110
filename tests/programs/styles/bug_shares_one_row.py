"""A typical bug: [[-1] * W] * H is one row H times, so each write fills a whole column.

    .#..G
    S..#.
    #.#..

Draws dist as table: (0,0) (0,1) (0,2) (1,0) (1,1) (1,2) (2,0) (2,1) (2,2)
Draws queue as cells: (0,1) (1,1) (2,1)
Draws y, x as cursor: (0,1) (1,1) (2,1)
May draw ny, nx as cursor: beside (0,1) (1,1) (2,1)
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
sy, sx = divmod("".join(grid).index("S"), W)
gy, gx = divmod("".join(grid).index("G"), W)
dist = [[-1] * W] * H
dist[sy][sx] = 0
queue = [(sy, sx)]
while queue:
    y, x = queue.pop(0)
    for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and dist[ny][nx] == -1:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
print(dist[gy][gx])
