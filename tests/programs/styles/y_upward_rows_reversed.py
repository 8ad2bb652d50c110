"""The rows are reversed on reading, so that y goes up as on graph paper.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws moves as table: reached
Draws frontier as cells: reached
Draws x, y as cursor: reached
May draw x2, y2 as cursor: beside reached
May draw x0, y0 as cursor: start
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
rows = [input() for _ in range(H)][::-1]
x0, y0 = next((row.find("S"), n) for n, row in enumerate(rows) if "S" in row)
moves = [[-1] * W for _ in range(H)]
moves[y0][x0] = 0
frontier = deque([(x0, y0)])
result = -1
while frontier:
    x, y = frontier.popleft()
    if rows[y][x] == "G":
        result = moves[y][x]
    for x2, y2 in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if x2 in range(W) and y2 in range(H) and rows[y2][x2] != "#" and moves[y2][x2] < 0:
            moves[y2][x2] = moves[y][x] + 1
            frontier.append((x2, y2))
print(result)
