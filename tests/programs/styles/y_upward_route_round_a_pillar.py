"""With y upward, the route goes over a pillar. Upside down, it would go under it just as well.

    #...#.
    S.#..G
    #...##

Draws parent as table: reached
Draws queue as cells: reached
Draws route as cells: (0,1) (1,1) (1,0) (2,0) (3,0) (3,1) (4,1) (5,1)
Draws x, y as cursor: reached
May draw nx, ny as cursor: beside reached
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
rows = [input() for _ in range(H)]
rows.reverse()
start = divmod("".join(rows).index("S"), W)[::-1]
goal = divmod("".join(rows).index("G"), W)[::-1]
parent = {start: None}
queue = deque([start])
while queue:
    x, y = queue.popleft()
    for nx, ny in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if 0 <= nx < W and 0 <= ny < H and rows[ny][nx] != "#" and (nx, ny) not in parent:
            parent[nx, ny] = (x, y)
            queue.append((nx, ny))
route = [goal] if goal in parent else []
while route and route[-1] != start:
    route.append(parent[route[-1]])
print(len(route) - 1)
