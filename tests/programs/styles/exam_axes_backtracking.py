"""Every route by backtracking, in the exam's axes: x and y from 1, and y upward.

    ..#G
    #...
    S.#.
    #...

Task exam.
Draws visited as table: reached before the goal
Draws route as cells: reached
Draws x, y as cursor: reached
May draw nx, ny as cursor: beside reached before the goal
Nothing else.
"""

H, W = map(int, input().split())
lines = [input() for _ in range(H)]
visited = [[False] * (H + 1) for _ in range(W + 1)]
route = []
found = []


def visit(x, y):
    route.append((x, y))
    if lines[H - y][x - 1] == "G":
        found.append(" ".join("(%d,%d)" % cell for cell in route))
    else:
        visited[x][y] = True
        for nx, ny in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
            if 1 <= nx <= W and 1 <= ny <= H and lines[H - ny][nx - 1] != "#":
                if not visited[nx][ny]:
                    visit(nx, ny)
        visited[x][y] = False
    route.pop()


for number, line in enumerate(lines):
    if "S" in line:
        visit(line.index("S") + 1, H - number)
print("\n".join(found) or -1)
