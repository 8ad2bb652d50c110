"""With y upward, the route goes under a pillar. Upside down, it would fit the board just as well.

    #...#.
    S.#..G
    #...##

Draws dist as table: reached
Draws queue as cells: reached
Draws route as cells: (0,1) (1,1) (1,2) (2,2) (3,2) (3,1) (4,1) (5,1)
Draws x, y as cursor: reached
May draw nx, ny as cursor: beside reached
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
rows = [input() for _ in range(H)][::-1]
sy, sx = divmod("".join(rows).index("S"), W)
gy, gx = divmod("".join(rows).index("G"), W)
dist = [[-1] * W for _ in range(H)]
dist[gy][gx] = 0
queue = deque([(gx, gy)])
while queue:
    x, y = queue.popleft()
    for nx, ny in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if 0 <= nx < W and 0 <= ny < H and rows[ny][nx] != "#" and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((nx, ny))
route = [(sx, sy)]
for left in reversed(range(dist[sy][sx])):
    x, y = route[-1]
    for nx, ny in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if 0 <= nx < W and 0 <= ny < H and dist[ny][nx] == left:
            route.append((nx, ny))
            break
print(dist[sy][sx])
