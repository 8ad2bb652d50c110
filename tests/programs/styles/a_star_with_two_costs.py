"""A* with (f, g, row, col) in its heap. It heads for the goal and leaves the left side unseen.

    ..#...
    ..S..G
    .#.#..

Draws closed as cells: (2,1) (3,1) (4,1)
Draws opened as cells: start + beside (2,1) (3,1) (4,1) - (2,0) (3,2)
Draws row, col as cursor: the best route
May draw r, c as cursor: beside (2,1) (3,1) (4,1)
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

import heapq

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
start = divmod("".join(grid).index("S"), W)
goal = divmod("".join(grid).index("G"), W)
opened = [(0, 0, *start)]
closed = set()
while opened:
    f, g, row, col = heapq.heappop(opened)
    if (row, col) == goal:
        print(g)
        break
    if (row, col) in closed:
        continue
    closed.add((row, col))
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < H and 0 <= c < W and grid[r][c] != "#" and (r, c) not in closed:
            heapq.heappush(opened, (g + 1 + abs(r - goal[0]) + abs(c - goal[1]), g + 1, r, c))
else:
    print(-1)
