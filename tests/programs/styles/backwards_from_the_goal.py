"""The search begins at the goal, which is walled off from the start.

    ..#.G
    #..#.
    S#..#
    ...#.

Draws left as table: (3,0) (4,0) (4,1)
Draws queue as cells: (3,0) (4,0) (4,1)
Draws y, x as cursor: (3,0) (4,0) (4,1)
May draw ny, nx as cursor: beside (3,0) (4,0) (4,1)
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
sy, sx = divmod("".join(grid).index("S"), W)
gy, gx = divmod("".join(grid).index("G"), W)
left = [[-1] * W for _ in range(H)]
left[gy][gx] = 0
queue = deque([(gy, gx)])
while queue:
    y, x = queue.popleft()
    for ny, nx in (y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and left[ny][nx] == -1:
            left[ny][nx] = left[y][x] + 1
            queue.append((ny, nx))
print(left[sy][sx])
