"""A PriorityQueue of (cost, (x, y)), and a dict of the cells that are settled.

    S9..#.
    .8.#.#
    ...5.G
    #4#..2

Draws settled as table: reached
Draws waiting as cells: reached
Draws x, y as cursor: reached
May draw a, b as cursor: beside reached
Nothing else.
"""

from queue import PriorityQueue

H, W = map(int, input().split())
rows = [input() for _ in range(H)]
waiting = PriorityQueue()
waiting.put((0, divmod("".join(rows).index("S"), W)[::-1]))
settled = {}
answer = -1
while not waiting.empty():
    total, (x, y) = waiting.get()
    if (x, y) in settled:
        continue
    settled[x, y] = total
    if rows[y][x] == "G":
        answer = total
    for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= a < W and 0 <= b < H and rows[b][a] != "#":
            waiting.put((total + (int(rows[b][a]) if rows[b][a].isdigit() else 1), (a, b)))
print(answer)
