"""A recursion takes the first route, on a board that is the same with rows and columns swapped.

    S...
    .##.
    .##.
    ...G

Draws seen as table: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
Draws path as cells: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
Draws x, y as cursor: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
May draw nx, ny as cursor: (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
Nothing else.
"""

H, W = map(int, input().split())
maze = [input() for _ in range(H)]
seen = [[False] * W for _ in range(H)]
path = []


def go(x, y):
    seen[y][x] = True
    path.append((x, y))
    if maze[y][x] == "G":
        return True
    for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= nx < W and 0 <= ny < H and maze[ny][nx] != "#" and not seen[ny][nx]:
            if go(nx, ny):
                return True
    path.pop()
    return False


print(len(path) - 1 if go(0, 0) else -1)
