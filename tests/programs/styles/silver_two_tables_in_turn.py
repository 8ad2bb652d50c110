"""The silver general: all safe walks less those that shun the king, each in a table made anew.

    ..K..
    F..F.
    .S...
    ....F
    moves 3

Draws dp as table: reached
Draws ndp as table: reached
May draw i, j as cursor: everywhere
May draw ni, nj as cursor: beside reached before the last move
May draw si, sj as cursor: start
Nothing else.
"""

H, W, N = map(int, input().split())
B = [input() for _ in range(H)]
si, sj = divmod("".join(B).index("S"), W)


def walks(forbidden):
    dp = [[0] * W for _ in range(H)]
    dp[si][sj] = 1
    for _ in range(N):
        ndp = [[0] * W for _ in range(H)]
        for i in range(H):
            for j in range(W):
                if dp[i][j] == 0:
                    continue
                for ni, nj in (i - 1, j - 1), (i - 1, j), (i - 1, j + 1), (i + 1, j - 1), (i + 1, j + 1):
                    if 0 <= ni < H and 0 <= nj < W and B[ni][nj] not in forbidden:
                        ndp[ni][nj] += dp[i][j]
        dp = ndp
    return sum(map(sum, dp))


print(walks("F") - walks("FK"))
