"""The board is turned into columns, so that every table is [x][y].

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws steps as table: reached
Draws queue as cells: reached
Draws x, y as cursor: reached
May draw u, v as cursor: beside reached
May draw start as cursor: start
May draw goal as cursor: goal
Nothing else.
"""

from collections import deque

H, W = map(int, input().split())
field = [list(column) for column in zip(*[input() for _ in range(H)])]


def find(letter):
    return next((a, b) for a in range(W) for b in range(H) if field[a][b] == letter)


start = find("S")
goal = find("G")
steps = [[None] * H for _ in range(W)]
steps[start[0]][start[1]] = 0
queue = deque([start])
while queue:
    x, y = queue.popleft()
    for u, v in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if 0 <= u < W and 0 <= v < H and field[u][v] != "#" and steps[u][v] is None:
            steps[u][v] = steps[x][y] + 1
            queue.append((u, v))
print(steps[goal[0]][goal[1]] or -1)
