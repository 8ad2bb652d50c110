"""The C exercise: a recursion over map.txt that leaves a dot wherever it has been.

    ########
    #S..#..#
    #.#...##
    #..##.G#
    ########

Task maze2.
Draws meiro as table: reached before the goal
Draws x, y as cursor: beside reached before the goal
Nothing else.
"""

with open("map.txt") as f:
    meiro = [list(line.rstrip("\n")) for line in f]


def tansaku(x, y):
    if meiro[y][x] == "G":
        print(f"({x},{y})OK")
    elif meiro[y][x] != " ":
        print(f"({x},{y})X")
    else:
        print(f"({x},{y})")
        meiro[y][x] = "."
        tansaku(x, y - 1)
        tansaku(x, y + 1)
        tansaku(x - 1, y)
        tansaku(x + 1, y)
        meiro[y][x] = " "


tansaku(1, 1)
