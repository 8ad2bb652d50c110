"""Backtracking without recursion: each frame of the stack knows which way to try next.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Task routes.
Draws stack as cells: reached before the goal
Draws busy as table: reached before the goal
Draws y, x as cursor: reached before the goal
May draw ny, nx as cursor: beside reached before the goal
May draw sy, sx as cursor: start
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
sy, sx = divmod("".join(grid).index("S"), W)
busy = [[False] * W for _ in range(H)]
busy[sy][sx] = True
stack = [(sy, sx, 0)]
count = 0
while stack:
    y, x, way = stack.pop()
    if way == 4:
        busy[y][x] = False
        continue
    stack.append((y, x, way + 1))
    ny, nx = y + WAYS[way][0], x + WAYS[way][1]
    if not (0 <= ny < H and 0 <= nx < W) or grid[ny][nx] == "#" or busy[ny][nx]:
        continue
    if grid[ny][nx] == "G":
        count += 1
    else:
        busy[ny][nx] = True
        stack.append((ny, nx, 0))
print(count)
