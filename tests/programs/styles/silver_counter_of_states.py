"""The silver general: a Counter of (y, x, has the king), made anew for each move.

    .K....
    ...F..
    .F....
    ..S.F.
    moves 2

Draws now as table: reached
Draws after as table: reached
Draws y, x as cursor: reached before the last move
May draw ny, nx as cursor: beside reached before the last move
Nothing else.
"""

from collections import Counter

H, W, N = map(int, input().split())
board = [input() for _ in range(H)]
now = Counter({(*divmod("".join(board).index("S"), W), False): 1})
for _ in range(N):
    after = Counter()
    for (y, x, taken), count in now.items():
        for ny, nx in (y - 1, x - 1), (y - 1, x), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1):
            if 0 <= ny < H and 0 <= nx < W and board[ny][nx] != "F":
                after[ny, nx, taken or board[ny][nx] == "K"] += count
    now = after
print(sum(now[state] for state in now if state[2]))
