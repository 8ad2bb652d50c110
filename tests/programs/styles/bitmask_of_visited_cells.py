"""The cells already used are the bits of one number, so only the recursion can be drawn.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Task routes.
Draws i, j as cursor: reached
May draw a, b as cursor: beside reached before the goal
Nothing else.
"""

H, W = map(int, input().split())
S = [input() for _ in range(H)]


def f(i, j, mask):
    if S[i][j] == "G":
        return 1
    mask |= 1 << (i * W + j)
    res = 0
    for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
        if 0 <= a < H and 0 <= b < W and S[a][b] != "#" and not mask >> (a * W + b) & 1:
            res += f(a, b, mask)
    return res


print(f(*divmod("".join(S).index("S"), W), 0))
