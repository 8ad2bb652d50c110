H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))

dist = {start: 0}
# Your turn. ここを書く。

print(dist.get(goal, -1))
