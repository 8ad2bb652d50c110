"""The silver general: ways[move][y][x] holds the walks without the king and those with it.

    .K....
    ...F..
    .F....
    ..S.F.
    moves 2

Draws ways as table: reached
May draw y, x as cursor: everywhere
May draw ny, nx as cursor: beside reached before the last move
May draw sy, sx as cursor: start
Nothing else.
"""

H, W, N = map(int, input().split())
board = [input() for _ in range(H)]
sy, sx = divmod("".join(board).index("S"), W)
ways = [[[(0, 0)] * W for _ in range(H)] for _ in range(N + 1)]
ways[0][sy][sx] = (1, 0)
for move in range(N):
    for y in range(H):
        for x in range(W):
            if ways[move][y][x] == (0, 0):
                continue
            for dy, dx in (-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1):
                ny, nx = y + dy, x + dx
                if 0 <= ny < H and 0 <= nx < W and board[ny][nx] != "F":
                    both = [a + b for a, b in zip(ways[move][y][x], ways[move + 1][ny][nx])]
                    ways[move + 1][ny][nx] = (0, sum(both)) if board[ny][nx] == "K" else tuple(both)
print(sum(cell[1] for row in ways[N] for cell in row))
