"""The board is one string, and a cell is the one number y * W + x.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws dist as table: reached
Draws order as cells: reached
May draw v as cursor: reached
Nothing else.
"""

H, W = map(int, input().split())
s = "".join(input() for _ in range(H))
dist = [-1] * (H * W)
dist[s.index("S")] = 0
order = [s.index("S")]
for v in order:
    for step, allowed in (-W, v >= W), (W, v + W < H * W), (-1, v % W > 0), (1, v % W < W - 1):
        if allowed and s[v + step] != "#" and dist[v + step] < 0:
            dist[v + step] = dist[v] + 1
            order.append(v + step)
print(dist[s.index("G")])
