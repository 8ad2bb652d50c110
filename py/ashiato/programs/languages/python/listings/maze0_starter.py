with open("map.txt") as file:
    grid = [list(line) for line in file.read().splitlines()]


def maze(x, y):
    # Your turn. ここを書く。
    print(f"({x},{y})")


maze(1, 1)
