"""A typical bug: nothing checks the bounds, so the recursion runs off the right edge.

    #..#.
    .S...
    #.#.G

Stops with IndexError.
Draws seen as table: (1,1) (2,1) (3,1) (4,1)
Draws y, x as cursor: (1,1) (2,1) (3,1) (4,1)
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
seen = [[False] * W for _ in range(H)]


def search(y, x):
    if grid[y][x] == "#" or seen[y][x]:
        return False
    seen[y][x] = True
    if grid[y][x] == "G":
        return True
    return search(y, x + 1) or search(y + 1, x) or search(y, x - 1) or search(y - 1, x)


print(search(*divmod("".join(grid).index("S"), W)))
