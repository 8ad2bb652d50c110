"""Cells are frozen dataclasses with x and y, used as the keys of a dict.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws distances as table: reached
Draws queue as cells: reached
Draws current as cursor: reached
May draw neighbour as cursor: beside reached
May draw start as cursor: start
Nothing else.
"""

from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True)
class Point:
    x: int
    y: int


def main() -> None:
    height, width = map(int, input().split())
    text = "".join(input() for _ in range(height))
    start = Point(text.index("S") % width, text.index("S") // width)
    distances: dict[Point, int] = {start: 0}
    queue: deque[Point] = deque([start])
    while queue:
        current = queue.popleft()
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            neighbour = Point(current.x + dx, current.y + dy)
            if not (0 <= neighbour.x < width and 0 <= neighbour.y < height):
                continue
            if text[neighbour.y * width + neighbour.x] != "#" and neighbour not in distances:
                distances[neighbour] = distances[current] + 1
                queue.append(neighbour)
    print(distances.get(Point(text.index("G") % width, text.index("G") // width), -1))


if __name__ == "__main__":
    main()
