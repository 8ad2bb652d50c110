"""No queue at all: the whole board is swept again until no distance improves.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws d as table: reached
Draws i, j as cursor: everywhere
May draw a, b as cursor: beside floor
Nothing else.
"""

H, W = map(int, input().split())
s = [input() for _ in range(H)]
d = [[999] * W for _ in range(H)]
d["".join(s).index("S") // W]["".join(s).index("S") % W] = 0
changed = True
while changed:
    changed = False
    for i in range(H):
        for j in range(W):
            if s[i][j] == "#":
                continue
            for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if 0 <= a < H and 0 <= b < W and d[a][b] + 1 < d[i][j]:
                    d[i][j] = d[a][b] + 1
                    changed = True
answer = d["".join(s).index("G") // W]["".join(s).index("G") % W]
print(answer if answer < 999 else -1)
