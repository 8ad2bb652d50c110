"""A typical bug: 0 < y where 0 <= y was meant, so the top row and left column are never entered.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws count as table: (1,1) (2,1) (3,1) (1,2) (3,2) (1,3)
Draws todo as cells: (1,1) (2,1) (3,1) (1,2) (3,2) (1,3)
Draws y, x as cursor: (1,1) (2,1) (3,1) (1,2) (3,2) (1,3)
May draw b, a as cursor: beside (1,1) (2,1) (3,1) (1,2) (3,2) (1,3)
Nothing else.
"""

H, W = map(int, input().split())
grid = [input() for _ in range(H)]
todo = [divmod("".join(grid).index("S"), W)]
count = {todo[0]: 0}
while todo:
    y, x = todo.pop(0)
    for b, a in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 < b < H and 0 < a < W and grid[b][a] != "#" and (b, a) not in count:
            count[b, a] = count[y, x] + 1
            todo.append((b, a))
print(count.get(divmod("".join(grid).index("G"), W), -1))
