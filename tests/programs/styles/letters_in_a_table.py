"""Each cell keeps the letter of the move that entered it, and the route is read backwards.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Task route.
Draws came as table: reached
Draws q as cells: reached
Draws y, x as cursor: reached
Draws py, px as cursor: the best route
May draw ny, nx as cursor: beside reached
May draw sy, sx as cursor: start
Nothing else.
"""

from collections import deque

STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
H, W = map(int, input().split())
g = [input() for _ in range(H)]
sy, sx = divmod("".join(g).find("S"), W)
came = [[""] * W for _ in range(H)]
came[sy][sx] = "S"
q = deque([(sy, sx)])
while q:
    y, x = q.popleft()
    for letter in STEP:
        ny, nx = y + STEP[letter][0], x + STEP[letter][1]
        if 0 <= ny < H and 0 <= nx < W and g[ny][nx] != "#" and not came[ny][nx]:
            came[ny][nx] = letter
            q.append((ny, nx))
py, px = divmod("".join(g).find("G"), W)
route = ""
while came[py][px] in STEP:
    route = came[py][px] + route
    py, px = py - STEP[route[0]][0], px - STEP[route[0]][1]
print(route or -1)
