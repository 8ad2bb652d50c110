"""Each item of the queue carries the letters of its route.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Task route.
Draws used as cells: nearer than the goal + goal
Draws line as cells: nearer than the goal + goal
Draws row, col as cursor: nearer than the goal + goal
May draw first as cursor: start
Nothing else.
"""

H, W = map(int, input().split())
maze = [input() for _ in range(H)]
first = divmod("".join(maze).index("S"), W)
line = [("", *first)]
used = {first}
while line:
    text, row, col = line.pop(0)
    if maze[row][col] == "G":
        print(text)
        break
    for letter, down, right in ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1):
        if 0 <= row + down < H and 0 <= col + right < W and maze[row + down][col + right] != "#":
            if (row + down, col + right) not in used:
                used.add((row + down, col + right))
                line.append((text + letter, row + down, col + right))
else:
    print(-1)
