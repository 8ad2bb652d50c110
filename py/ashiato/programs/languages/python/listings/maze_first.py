from collections import deque

H, W = map(int, input().split())
grid = [input() for _ in range(H)]

for y in range(H):
    if "S" in grid[y]:
        start = (y, grid[y].index("S"))

dist = [[-1] * W for _ in range(H)]
dist[start[0]][start[1]] = 0
queue = deque([start])
answer = -1
while queue:
    y, x = queue.popleft()
    if grid[y][x] == "G":
        answer = dist[y][x]
        break
    for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
        ny, nx = y + dy, x + dx
        if 0 <= ny < H and 0 <= nx < W:
            if grid[ny][nx] != "#" and dist[ny][nx] < 0:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
print(answer)
