"""The search keeps (x, y), but asks a function of (row, col). The board is symmetric.

    S...
    .##.
    .##.
    ...G

Draws seen as cells: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3) (0,1)
Draws stack as cells: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3) (0,1)
Draws x, y as cursor: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
Draws row, col as cursor: beside (0,0) (1,0) (2,0) (3,0) (3,1) (3,2)
May draw nx, ny as cursor: beside (0,0) (1,0) (2,0) (3,0) (3,1) (3,2)
Nothing else.
"""

H, W = map(int, input().split())
maze = [input() for _ in range(H)]


def is_open(row, col):
    return 0 <= row < H and 0 <= col < W and maze[row][col] != "#"


stack = [(0, 0, 0)]
seen = {(0, 0)}
while stack:
    x, y, moves = stack.pop()
    if maze[y][x] == "G":
        print(moves)
        break
    for nx, ny in (x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y):
        if is_open(ny, nx) and (nx, ny) not in seen:
            seen.add((nx, ny))
            stack.append((nx, ny, moves + 1))
else:
    print(-1)
