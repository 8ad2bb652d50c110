"""The map is turned into numbers, -2 for a wall and -1 for floor, and distances go into it.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws field as table: reached
Draws wave as cells: reached
Draws following as cells: reached - start
Draws y, x as cursor: reached
May draw v, u as cursor: beside reached
May draw sy, sx as cursor: start
May draw gy, gx as cursor: goal
Nothing else.
"""

H, W = map(int, input().split())
text = [input() for _ in range(H)]
field = [[-2 if ch == "#" else -1 for ch in row] for row in text]
sy, sx = divmod("".join(text).index("S"), W)
gy, gx = divmod("".join(text).index("G"), W)
field[sy][sx] = 0
wave = [(sy, sx)]
while wave:
    following = []
    for y, x in wave:
        for v, u in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
            if 0 <= v < H and 0 <= u < W and field[v][u] == -1:
                field[v][u] = field[y][x] + 1
                following.append((v, u))
    wave = following
print(field[gy][gx])
