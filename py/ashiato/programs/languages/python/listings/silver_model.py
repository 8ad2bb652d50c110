H, W, N = map(int, input().split())
rows = [input() for _ in range(H)]
STEPS = [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]
for y in range(H):
    if "K" in rows[y]:
        ky, kx = y, rows[y].index("K")


def advance(ways):
    after = [[0] * W for _ in range(H)]
    for y in range(H):
        for x in range(W):
            for dy, dx in STEPS:
                ny, nx = y + dy, x + dx
                if 0 <= ny < H and 0 <= nx < W and rows[ny][nx] != "F":
                    after[ny][nx] += ways[y][x]
    return after


hunting = [[int(p == "S") for p in row] for row in rows]
winning = [[0] * W for _ in range(H)]
for _ in range(N):
    hunting = advance(hunting)
    winning = advance(winning)
    winning[ky][kx] += hunting[ky][kx]
    hunting[ky][kx] = 0
print(sum(map(sum, winning)))
