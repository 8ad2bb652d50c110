"""Dijkstra's algorithm with (cost, y, x) in a heap, beside a table of the board's own costs.

    S9..#.
    .8.#.#
    ...5.G
    #4#..2

Draws dist as table: reached
Draws heap as cells: reached
Draws y, x as cursor: reached
May draw ny, nx as cursor: beside reached
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

from heapq import heappop, heappush

H, W = map(int, input().split())
rows = [input() for _ in range(H)]
price = [[0 if ch == "#" else int(ch) if ch.isdigit() else 1 for ch in row] for row in rows]
sy, sx = divmod("".join(rows).index("S"), W)
gy, gx = divmod("".join(rows).index("G"), W)
INF = 1 << 60
dist = [[INF] * W for _ in range(H)]
dist[sy][sx] = 0
heap = [(0, sy, sx)]
while heap:
    cost, y, x = heappop(heap)
    if cost > dist[y][x]:
        continue
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < H and 0 <= nx < W and price[ny][nx] and cost + price[ny][nx] < dist[ny][nx]:
            dist[ny][nx] = cost + price[ny][nx]
            heappush(heap, (dist[ny][nx], ny, nx))
print(dist[gy][gx] if dist[gy][gx] < INF else -1)
