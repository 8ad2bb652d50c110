from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))

dist = {start: 0}
queue = deque([start])
while queue:
    y, x = queue.popleft()
    for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
        ny, nx = y + dy, x + dx
        if 0 <= ny < H and 0 <= nx < W:
            if grid[ny][nx] == "#" or (ny, nx) in dist:
                continue
            dist[ny, nx] = dist[y, x] + 1
            queue.append((ny, nx))

print(dist.get(goal, -1))
