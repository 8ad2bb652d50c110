H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))
visited = [[False] * W for _ in range(H)]


def count(y, x):
    # Your turn. ここを書く。
    return 0


print(count(*start))
