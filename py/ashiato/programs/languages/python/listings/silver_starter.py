H, W, N = map(int, input().split())
rows = [input() for _ in range(H)]
STEPS = [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]
for y in range(H):
    if "K" in rows[y]:
        ky, kx = y, rows[y].index("K")


def advance(ways):
    after = [[0] * W for _ in range(H)]
    # Your turn. ここを書く。
    return after


hunting = [[int(p == "S") for p in row] for row in rows]
winning = [[0] * W for _ in range(H)]
for _ in range(N):
    hunting = advance(hunting)
    winning = advance(winning)
    # Your turn. ここを書く。
print(sum(map(sum, winning)))
