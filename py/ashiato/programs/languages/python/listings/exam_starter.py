# Fill in __A__ to __D__. 空欄を埋める。
OK, NG, VISITED = "ok", "ng", "*"


def visit(x, y):
    global stack_top, sol_num
    maze[x][y] = VISITED
    stack_visit[stack_top] = (x, y)
    if (x, y) == goal:
        paths.append([None] * (stack_top + 1))
        for k in range(stack_top + 1):
            __A__ = stack_visit[k]
        sol_num = sol_num + 1
    else:
        stack_top = stack_top + 1
        if maze[x][y + 1] == OK:
            visit(x, y + 1)
        if maze[x + 1][y] == OK:
            visit(x + 1, y)
        if maze[x][y - 1] == OK:
            visit(x, y - 1)
        if maze[x - 1][y] == OK:
            visit(x - 1, y)
        stack_top = __B__
    __C__ = OK


H, W = map(int, input().split())
rows = [input() for _ in range(H)]
for i, row in enumerate(rows):
    if "S" in row:
        start = (row.index("S") + 1, H - i)
    if "G" in row:
        goal = (row.index("G") + 1, H - i)
rows = ["#" * W, *reversed(rows), "#" * W]
rows = [f"#{row}#" for row in rows]
maze = [
    [NG if row[i] == "#" else OK for row in rows]
    for i in range(W + 2)
]

stack_visit = [None] * 25
stack_top = 0
paths = []
sol_num = 0
visit(*start)
if __D__ == 0:
    print(-1)
for path in paths:
    print(*(f"({x},{y})" for x, y in path))
