import sys

try:
    with open("map.txt") as file:
        text = file.read()
except OSError as error:
    print(error, file=sys.stderr)
    sys.exit(1)

W, H = 12, 10
cells = text.replace("\n", "")
grid = [[0] * W for _ in range(H)]
for index, letter in enumerate(cells[: H * W]):
    y, x = divmod(index, W)
    if letter not in " #G":
        print(f"不正なデータ.({x},{y}) {ord(letter)} {letter}")
        sys.exit(1)
    grid[y][x] = " #G".index(letter)
if len(cells) < H * W:
    print("mapが足りない")
    sys.exit(1)

for row in grid:
    print("".join(" #G."[value] for value in row))
