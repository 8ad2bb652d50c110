"""A sliding puzzle with no solution: lists of rows are copied, and then two tiles are swapped.

    BA/C*
    AB/C*

Draws queue as boards: reached
Draws history as boards: reached
Draws board as boards: reached
May draw new as boards: reached
May draw start as boards: start
May draw goal as boards: goal
Nothing else.
"""

from copy import deepcopy

H, W = map(int, input().split())
start = [list(input()) for _ in range(H)]
goal = [list(input()) for _ in range(H)]
queue = [(start, 0)]
history = [start]
while queue:
    board, moves = queue.pop(0)
    if board == goal:
        print(moves)
        break
    y, x = divmod(sum(board, []).index("*"), W)
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < H and 0 <= u < W:
            new = deepcopy(board)
            new[y][x], new[v][u] = new[v][u], new[y][x]
            if new not in history:
                history.append(new)
                queue.append((new, moves + 1))
else:
    print(-1)
