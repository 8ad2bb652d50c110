from heapq import heappop, heappush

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
heap = [(0, start)]
while heap:
    cost, (y, x) = heappop(heap)
    if (y, x) in best:
        continue
    best[y, x] = cost
    for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
        ny, nx = y + dy, x + dx
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#":
            heappush(heap, (cost + cost_of(ny, nx), (ny, nx)))

print(best.get(goal, -1))
