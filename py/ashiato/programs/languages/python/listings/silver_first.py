H, W, N = map(int, input().split())
rows = [input() for _ in range(H)]
STEPS = [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]


def advance(ways):
    after = [[0] * W for _ in range(H)]
    for y in range(H):
        for x in range(W):
            for dy, dx in STEPS if ways[y][x] else []:
                ny, nx = y + dy, x + dx
                if 0 <= ny < H and 0 <= nx < W:
                    if rows[ny][nx] != "F":
                        after[ny][nx] += ways[y][x]
    return after


hunting = [[int(p == "S") for p in row] for row in rows]
winning = [[0] * W for _ in range(H)]
if "K" not in "".join(rows):
    hunting, winning = winning, hunting
for _ in range(N):
    hunting = advance(hunting)
    winning = advance(winning)
    for y in range(H):
        if "K" in rows[y]:
            x = rows[y].index("K")
            winning[y][x] += hunting[y][x]
            hunting[y][x] = 0
print(sum(map(sum, winning)))
