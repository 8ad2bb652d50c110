"""Cells are complex numbers, and the search grows by whole sets.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws seen as cells: reached
Draws front as cells: reached
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

H, W = map(int, input().split())
board = {complex(x, y): ch for y in range(H) for x, ch in enumerate(input())}
(start,) = [z for z in board if board[z] == "S"]
(goal,) = [z for z in board if board[z] == "G"]
seen = {start}
front = {start}
steps = 0
while front and goal not in front:
    front = {z + d for z in front for d in (1, -1, 1j, -1j) if board.get(z + d, "#") != "#"} - seen
    seen |= front
    steps += 1
print(steps if front else -1)
