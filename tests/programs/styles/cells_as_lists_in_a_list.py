"""Cells are [x, y] lists in a plain list. The way back would fit with x and y swapped, too.

    S...#
    .##..
    .##.#
    ...G#

Draws visited as cells: reached
Draws way as cells: (0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)
Draws p as cursor: reached
May draw q as cursor: beside reached
Nothing else.
"""

H, W = map(int, input().split())
maze = [input() for _ in range(H)]


def at(q):
    return maze[q[1]][q[0]] if 0 <= q[0] < W and 0 <= q[1] < H else "#"


visited = [[row.index("S"), n] for n, row in enumerate(maze) if "S" in row]
source = {0: None}
last = None
for number, p in enumerate(visited):
    if at(p) == "G":
        last = number
    for q in [p[0] + 1, p[1]], [p[0], p[1] + 1], [p[0] - 1, p[1]], [p[0], p[1] - 1]:
        if at(q) != "#" and q not in visited:
            source[len(visited)] = number
            visited.append(q)
way = []
while last is not None:
    way.insert(0, visited[last])
    last = source[last]
print(len(way) - 1)
