from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))
    if "G" in grid[y]:
        goal = (y, grid[y].index("G"))
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

parent = {start: None}
letter_into = {}
queue = deque([start])
while queue:
    y, x = queue.popleft()
    for letter, (dy, dx) in STEPS.items():
        ny, nx = y + dy, x + dx
        if 0 <= ny < H and 0 <= nx < W:
            if grid[ny][nx] == "#" or (ny, nx) in parent:
                continue
            parent[ny, nx] = (y, x)
            letter_into[ny, nx] = letter
            queue.append((ny, nx))

if goal in parent:
    route, cell = "", goal
    while cell != start:
        route = letter_into[cell] + route
        cell = parent[cell]
    print(route)
else:
    print(-1)
