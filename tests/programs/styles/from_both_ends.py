"""Two sets grow in turn, one from each end, until they meet.

    S..#.
    #.#..
    #...G

Draws ours as cells: (0,0) (1,0) (2,0) (1,1) (1,2)
Draws theirs as cells: (4,2) (4,1) (3,2) (4,0) (3,1) (2,2) (1,2)
Draws y, x as cursor: (0,0) (1,0) (2,0) (1,1) (4,2) (4,1) (3,2) (4,0) (3,1) (2,2)
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]


def around(y, x):
    return {
        (v, u)
        for v, u in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1))
        if 0 <= v < H and 0 <= u < W and grid[v][u] != "#"
    }


ours = {divmod("".join(grid).index("S"), W)}
theirs = {divmod("".join(grid).index("G"), W)}
for moves in range(1, H * W):
    if moves % 2:
        ours.update(*[around(*cell) for cell in ours])
    else:
        theirs.update(*[around(*cell) for cell in theirs])
    if ours & theirs:
        print(moves)
        break
else:
    print(-1)
