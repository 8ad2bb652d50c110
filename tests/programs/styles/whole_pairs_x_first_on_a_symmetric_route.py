"""Cells stay whole as (x, y). The board tells that of the search, but not of the route.

    S..#
    .#..
    ..G#
    ####

Draws came_from as table: reached
Draws frontier as cells: reached
Draws route as cells: (0,0) (1,0) (2,0) (2,1) (2,2)
Draws cell as cursor: reached
Draws back as cursor: (0,0) (1,0) (2,0) (2,1) (2,2)
May draw near as cursor: beside reached
May draw start as cursor: start
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
board = {(i, j): letter for j in range(H) for i, letter in enumerate(input())}
start = next(key for key in board if board[key] == "S")
came_from = {start: None}
frontier = deque([start])
while frontier:
    cell = frontier.popleft()
    for step in (1, 0), (0, 1), (-1, 0), (0, -1):
        near = (cell[0] + step[0], cell[1] + step[1])
        if board.get(near, "#") != "#" and near not in came_from:
            came_from[near] = cell
            frontier.append(near)
route = []
back = next(key for key in board if board[key] == "G")
while back in came_from:
    route.append(back)
    back = came_from[back]
print(len(route) - 1)
