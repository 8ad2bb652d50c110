"""A recursion counts routes, marking a cell on the way in and clearing it on the way out.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Task routes.
Draws on_path as table: reached before the goal
Draws y, x as cursor: reached before the goal + goal
May draw ny, nx as cursor: beside reached before the goal
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
on_path = [[0] * W for _ in range(H)]


def count(y, x):
    if grid[y][x] == "G":
        return 1
    on_path[y][x] = 1
    total = 0
    for ny, nx in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and not on_path[ny][nx]:
            total += count(ny, nx)
    on_path[y][x] = 0
    return total


print(count(*divmod("".join(grid).index("S"), W)))
