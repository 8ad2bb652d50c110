"""A set of the open cells shrinks as the search goes, and a list grows layer by layer.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws layer as cells: reached
Draws found as cells: reached - start
Draws y, x as cursor: reached
May draw cell as cursor: beside reached
May draw free as cells: floor - start
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
free = {(i, j) for i in range(H) for j in range(W) if grid[i][j] in ".G"}
layer = [divmod("".join(grid).index("S"), W)]
depth, answer = 0, -1
while layer:
    found = []
    for y, x in layer:
        if grid[y][x] == "G":
            answer = depth
        for cell in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if cell in free:
                free.remove(cell)
                found.append(cell)
    layer = found
    depth += 1
print(answer)
