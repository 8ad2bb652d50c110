"""Flat indices into one string that has a border of walls.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws cost as table: reached
Draws q as cells: reached
May draw p as cursor: reached
May draw n as cursor: beside reached
Nothing else.
"""

from collections import deque

h, w = map(int, input().split())
k = w + 2
board = "#" * k + "".join("#" + input() + "#" for _ in range(h)) + "#" * k
cost = [None] * len(board)
q = deque([board.find("S")])
cost[q[0]] = 0
while q:
    p = q.popleft()
    for n in p - k, p - 1, p + 1, p + k:
        if board[n] != "#" and cost[n] is None:
            cost[n] = cost[p] + 1
            q.append(n)
print(cost[board.find("G")] or -1)
