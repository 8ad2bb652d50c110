"""The queue holds whole paths, each of which stands for the cell where it ends.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws paths as cells: reached
Draws path as cells: reached
Draws seen as cells: reached
Draws r, c as cursor: reached
May draw cell as cursor: beside reached before the goal
May draw start as cursor: start
Nothing else.
"""

from collections import deque


def shortest(maze, start):
    paths = deque([[start]])
    seen = {start}
    while paths:
        path = paths.popleft()
        r, c = path[-1]
        if maze[r][c] == "G":
            return len(path) - 1
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= cell[0] < H and 0 <= cell[1] < W and maze[cell[0]][cell[1]] != "#":
                if cell not in seen:
                    seen.add(cell)
                    paths.append(path + [cell])
    return -1


H, W = map(int, input().split())
maze = [input() for _ in range(H)]
print(shortest(maze, divmod("".join(maze).index("S"), W)))
