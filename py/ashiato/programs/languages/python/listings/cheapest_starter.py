H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))


def cost_of(y, x):
    return int(grid[y][x]) if grid[y][x].isdigit() else 1


best = {}
# Your turn. ここを書く。

print(best.get(goal, -1))
