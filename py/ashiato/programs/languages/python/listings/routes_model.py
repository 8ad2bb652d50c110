H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))
visited = [[False] * W for _ in range(H)]


def count(y, x):
    if (y, x) == goal:
        return 1
    visited[y][x] = True
    total = 0
    for ny, nx in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W:
            if grid[ny][nx] != "#" and not visited[ny][nx]:
                total += count(ny, nx)
    visited[y][x] = False
    return total


print(count(*start))
