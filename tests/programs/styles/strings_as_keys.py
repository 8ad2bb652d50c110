"""Cells are strings such as "3,1", as someone who came from JavaScript would write them.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws seen as table: reached
Draws queue as cells: reached
Draws x, y as cursor: reached
May draw key as cursor: reached
May draw nx, ny as cursor: beside reached
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
queue = [f"{row.index('S')},{n}" for n, row in enumerate(grid) if "S" in row]
seen = {queue[0]: 0}
answer = -1
while queue:
    key = queue.pop(0)
    x, y = map(int, key.split(","))
    if grid[y][x] == "G":
        answer = seen[key]
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < W and 0 <= ny < H and grid[ny][nx] != "#" and f"{nx},{ny}" not in seen:
            seen[f"{nx},{ny}"] = seen[key] + 1
            queue.append(f"{nx},{ny}")
print(answer)
