"""A walker keeps its right hand on the wall, and has nothing but a place and a heading.

    ########
    #S..#..#
    #.#...##
    #..##.G#
    ########

Draws x, y as cursor: (1,1) (1,2) (1,3) (2,3) (2,1) (3,1) (3,2) (4,2) (5,2) (5,3) (6,3)
Nothing else.
"""

H, W = map(int, input().split())
maze = [input() for _ in range(H)]
x, y = "".join(maze).index("S") % W, "".join(maze).index("S") // W
dx, dy = 1, 0
moves = 0
while maze[y][x] != "G":
    dx, dy = -dy, dx
    while maze[y + dy][x + dx] == "#":
        dx, dy = dy, -dx
    x += dx
    y += dy
    moves += 1
print(moves)
