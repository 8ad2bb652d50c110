from collections import deque

H, W = map(int, input().split())
start = "".join(input() for _ in range(H))
goal = "".join(input() for _ in range(H))


def slides(board):
    y, x = divmod(board.index("*"), W)
    for ny, nx in (y - 1, x), (y + 1, x), (y, x + 1), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W:
            tiles = list(board)
            tiles[y * W + x] = tiles[ny * W + nx]
            tiles[ny * W + nx] = "*"
            yield "".join(tiles)


previous = {start: None}
queue = deque([start])
# Your turn. ここを書く。

if goal in previous:
    moves = 0
    # Your turn. ここを書く。
    print(moves)
else:
    print(-1)
