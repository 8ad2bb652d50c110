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
while queue and goal not in previous:
    board = queue.popleft()
    for after in slides(board):
        if after not in previous:
            previous[after] = board
            queue.append(after)

if goal in previous:
    moves = 0
    board = goal
    while board != start:
        board = previous[board]
        moves += 1
    print(moves)
else:
    print(-1)
