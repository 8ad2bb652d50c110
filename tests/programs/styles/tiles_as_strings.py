"""A sliding puzzle: boards are strings, with a dict of distances over all that can be reached.

    *3/21
    12/3*

Draws dist as boards: reached
Draws queue as boards: reached
Draws board as boards: reached
May draw moved as boards: reached
May draw start as boards: start
May draw goal as boards: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
start = "".join(input() for _ in range(H))
goal = "".join(input() for _ in range(H))
dist = {start: 0}
queue = deque([start])
while queue:
    board = queue.popleft()
    y, x = divmod(board.index("*"), W)
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < H and 0 <= nx < W:
            tile = board[ny * W + nx]
            moved = board.replace(tile, "?").replace("*", tile).replace("?", "*")
            if moved not in dist:
                dist[moved] = dist[board] + 1
                queue.append(moved)
print(dist.get(goal, -1))
