"""The board is a table of objects, and the search sets an attribute of each.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws rooms as table: reached
Draws todo as cells: reached
Draws y, x as cursor: reached
May draw ny, nx as cursor: beside reached
May draw sy, sx as cursor: start
Nothing else.
"""

class Room:
    def __init__(self, letter):
        self.letter = letter
        self.distance = None


H, W = map(int, input().split())
lines = [input() for _ in range(H)]
rooms = [[Room(letter) for letter in line] for line in lines]
sy, sx = divmod("".join(lines).index("S"), W)
rooms[sy][sx].distance = 0
todo = [(sy, sx)]
answer = -1
for y, x in todo:
    if rooms[y][x].letter == "G":
        answer = rooms[y][x].distance
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < H and 0 <= nx < W and rooms[ny][nx].letter != "#":
            if rooms[ny][nx].distance is None:
                rooms[ny][nx].distance = rooms[y][x].distance + 1
                todo.append((ny, nx))
print(answer)
