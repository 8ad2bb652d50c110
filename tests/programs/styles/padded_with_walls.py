"""A border of walls is put round the board, so that no bounds are checked.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws dist as table: reached
Draws que as cells: reached
Draws r, c as cursor: reached
May draw nr, nc as cursor: beside reached
May draw sr, sc as cursor: start
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
S = ["#" * (W + 2)] + ["#" + input() + "#" for _ in range(H)] + ["#" * (W + 2)]
sr, sc = divmod("".join(S).index("S"), W + 2)
dist = [[-1] * (W + 2) for _ in range(H + 2)]
dist[sr][sc] = 0
que = deque([(sr, sc)])
ans = -1
while que:
    r, c = que.popleft()
    if S[r][c] == "G":
        ans = dist[r][c]
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if S[nr][nc] != "#" and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            que.append((nr, nc))
print(ans)
