"""A recursive generator passes the path down as a tuple that grows.

    S.#.
    ....
    #.#G

Task routes.
Draws path as cells: reached before the goal + goal
Draws r, c as cursor: reached before the goal + goal
May draw step as cursor: beside reached before the goal
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]


def routes(path):
    r, c = path[-1]
    if grid[r][c] == "G":
        yield len(path)
        return
    for step in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= step[0] < H and 0 <= step[1] < W and grid[step[0]][step[1]] != "#":
            if step not in path:
                yield from routes(path + (step,))


print(sum(1 for _ in routes((divmod("".join(grid).index("S"), W),))))
