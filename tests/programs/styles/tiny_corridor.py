"""A plain search on one row of four cells, where there is little to go by.

    G.S.

Draws dist as table: everywhere; as [y][x]
Draws q as cells: everywhere; as (y, x)
Draws y, x as cursor: everywhere; as (y, x)
May draw ny, nx as cursor: everywhere; as (y, x)
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
dist = [[-1] * W for _ in range(H)]
q = deque([divmod("".join(grid).index("S"), W)])
dist[q[0][0]][q[0][1]] = 0
answer = -1
while q:
    y, x = q.popleft()
    if grid[y][x] == "G":
        answer = dist[y][x]
    for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            q.append((ny, nx))
print(answer)
