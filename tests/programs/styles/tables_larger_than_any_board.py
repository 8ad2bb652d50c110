"""The table has a fixed size with room to spare, and the board goes into it from 1.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws memo as table: reached
Draws h, w as cursor: beside reached
Nothing else.
"""

H, W = map(int, input().split())
ok = [[False] * 55 for _ in range(55)]
memo = [[10**9] * 55 for _ in range(55)]
text = ""
for i in range(1, H + 1):
    line = input()
    text += line
    for j in range(1, W + 1):
        ok[i][j] = line[j - 1] != "#"


def dfs(h, w, k):
    if ok[h][w] and k < memo[h][w]:
        memo[h][w] = k
        dfs(h - 1, w, k + 1)
        dfs(h + 1, w, k + 1)
        dfs(h, w - 1, k + 1)
        dfs(h, w + 1, k + 1)


dfs(text.index("S") // W + 1, text.index("S") % W + 1, 0)
ans = memo[text.index("G") // W + 1][text.index("G") % W + 1]
print(ans if ans < 10**9 else -1)
