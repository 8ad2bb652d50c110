"""As in many contest entries, x is the row and y the column.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws d as table: reached
Draws q as cells: reached
Draws x, y as cursor: reached
May draw nx, ny as cursor: beside reached
May draw sx, sy as cursor: start
May draw gx, gy as cursor: goal
Nothing else.
"""

from collections import deque

n, m = map(int, input().split())
a = [list(input()) for _ in range(n)]
sx, sy = divmod(sum(a, []).index("S"), m)
gx, gy = divmod(sum(a, []).index("G"), m)
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
INF = 10**9
d = [[INF] * m for _ in range(n)]
d[sx][sy] = 0
q = deque()
q.append([sx, sy])
while len(q) > 0:
    x, y = q.popleft()
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if 0 <= nx < n and 0 <= ny < m and a[nx][ny] != "#" and d[nx][ny] == INF:
            d[nx][ny] = d[x][y] + 1
            q.append([nx, ny])
print(d[gx][gy] if d[gx][gy] < INF else -1)
