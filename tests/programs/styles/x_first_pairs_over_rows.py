"""Pairs are (x, y) while the tables are [y][x], on a square board.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws seen as table: reached
Draws todo as cells: reached
Draws x, y as cursor: reached
May draw nx, ny as cursor: beside reached before the goal
Nothing else.
"""

height, width = map(int, input().split())
maze = [input() for _ in range(height)]
seen = [[False] * width for _ in range(height)]
todo = [(row.index("S"), n, 0) for n, row in enumerate(maze) if "S" in row]
seen[todo[0][1]][todo[0][0]] = True
answer = -1
while todo:
    x, y, steps = todo.pop(0)
    if maze[y][x] == "G":
        answer = steps
        break
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < width and 0 <= ny < height and maze[ny][nx] != "#" and not seen[ny][nx]:
            seen[ny][nx] = True
            todo.append((nx, ny, steps + 1))
print(answer)
