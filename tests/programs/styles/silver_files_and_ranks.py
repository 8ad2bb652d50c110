"""The silver general in shogi's own numbers: files count from the right, and ranks from the top.

    .K...
    ...F.
    F....
    .S..F
    moves 3

Draws koma as cells: reached
Draws tsugi as cells: reached
Draws suji, dan as cursor: reached before the last move
May draw s, d as cursor: beside reached before the last move
Nothing else.
"""

H, W, N = map(int, input().split())
ban = [input() for _ in range(H)]
koma = [(W - gyou.index("S"), n + 1, False) for n, gyou in enumerate(ban) if "S" in gyou]
for _ in range(N):
    tsugi = []
    for suji, dan, totta in koma:
        for yoko, tate in (1, -1), (0, -1), (-1, -1), (1, 1), (-1, 1):
            s, d = suji + yoko, dan + tate
            if 1 <= s <= W and 1 <= d <= H and ban[d - 1][W - s] != "F":
                tsugi.append((s, d, totta or ban[d - 1][W - s] == "K"))
    koma = tsugi
print(sum(k[2] for k in koma))
