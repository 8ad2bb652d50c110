"""The silver general: a recursion with its own memo, keyed by moves left and then the cell.

    .K...
    ...F.
    .F...
    ..S.F
    moves 3

Draws memo as table: reached before the last move
Draws y, x as cursor: reached
May draw ny, nx as cursor: beside reached before the last move
Nothing else.
"""

H, W, N = map(int, input().split())
board = [input() for _ in range(H)]
memo = {}


def wins(left, y, x, taken):
    taken = taken or board[y][x] == "K"
    if left == 0:
        return int(taken)
    if (left, y, x, taken) not in memo:
        total = 0
        for dy, dx in (-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1):
            ny, nx = y + dy, x + dx
            if 0 <= ny < H and 0 <= nx < W and board[ny][nx] != "F":
                total += wins(left - 1, ny, nx, taken)
        memo[left, y, x, taken] = total
    return memo[left, y, x, taken]


print(wins(N, *divmod("".join(board).index("S"), W), False))
