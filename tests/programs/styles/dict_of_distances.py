"""A set of open cells and a dict of distances, with each cell kept whole as a tuple.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws distance as table: reached
Draws pending as cells: reached
Draws here as cursor: reached
May draw there as cursor: beside reached
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

from collections import deque

rows, cols = map(int, input().split())
open_cells = set()
for r in range(rows):
    for c, letter in enumerate(input()):
        if letter != "#":
            open_cells.add((r, c))
        if letter == "S":
            start = (r, c)
        elif letter == "G":
            goal = (r, c)

distance = {start: 0}
pending = deque([start])
while pending:
    here = pending.popleft()
    for step in (0, 1), (1, 0), (0, -1), (-1, 0):
        there = (here[0] + step[0], here[1] + step[1])
        if there in open_cells and there not in distance:
            distance[there] = distance[here] + 1
            pending.append(there)
print(distance.get(goal, -1))
