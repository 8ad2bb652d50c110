# maze0: it never ends. 終わらない。
import sys

with open("map.txt") as file:
    grid = [list(line) for line in file.read().splitlines()]


def maze(x, y):
    if grid[y][x] == "#":
        print(f"({x},{y})X")
        return
    if grid[y][x] == "G":
        print(f"({x},{y})OK")
        sys.exit()
    print(f"({x},{y})")
    maze(x, y - 1)
    maze(x, y + 1)
    maze(x - 1, y)
    maze(x + 1, y)


maze(1, 1)
