"""A dict of parents, followed back from the goal to make the route.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Task route.
Draws parent as table: reached
Draws queue as cells: reached
Draws path as cells: the best route
Draws cell as cursor: reached
May draw near as cursor: beside reached
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

from collections import deque

LETTERS = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
start = divmod("".join(grid).index("S"), W)
goal = divmod("".join(grid).index("G"), W)
parent = {start: start}
queue = deque([start])
while queue:
    cell = queue.popleft()
    for dr, dc in LETTERS:
        near = (cell[0] + dr, cell[1] + dc)
        if 0 <= near[0] < H and 0 <= near[1] < W and grid[near[0]][near[1]] != "#":
            if near not in parent:
                parent[near] = cell
                queue.append(near)
if goal in parent:
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    path.reverse()
    print("".join(LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:])))
else:
    print(-1)
