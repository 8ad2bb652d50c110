"""Rows and columns count from 1, and row 0 and column 0 of the table go unused.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws best as table: reached
Draws stack as cells: reached
Draws i, j as cursor: reached
May draw p, q as cursor: beside reached
May draw si, sj as cursor: start
May draw gi, gj as cursor: goal
Nothing else.
"""

H, W = map(int, input().split())
C = [""] + [" " + input() for _ in range(H)]
for row in range(1, H + 1):
    if "S" in C[row]:
        si, sj = row, C[row].index("S")
    if "G" in C[row]:
        gi, gj = row, C[row].index("G")
best = [[9999] * (W + 1) for _ in range(H + 1)]
best[si][sj] = 0
stack = [(si, sj)]
while stack:
    i, j = stack.pop()
    for p, q in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 1 <= p <= H and 1 <= q <= W and C[p][q] != "#" and best[p][q] > best[i][j] + 1:
            best[p][q] = best[i][j] + 1
            stack.append((p, q))
print(-1 if best[gi][gj] == 9999 else best[gi][gj])
