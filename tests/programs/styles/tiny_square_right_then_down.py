"""A greedy walk on two rows of two, where only the program's grid[y][x] says which way it went.

    S.
    .G

Draws trail as cells: (0,0) (1,0) (1,1)
Draws x, y as cursor: (0,0) (1,0) (1,1)
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
x, y = 0, 0
trail = [(x, y)]
while grid[y][x] != "G":
    if x + 1 < W and grid[y][x + 1] != "#":
        x, y = x + 1, y
    else:
        x, y = x, y + 1
    trail.append((x, y))
print(len(trail) - 1)
