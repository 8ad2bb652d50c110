"""A class keeps the table and the queue as attributes.

    ..#...#
    .S..#.#
    #.#.#.G
    ..##.#.

Draws self.steps as table: reached
Draws self.queue as cells: reached
Draws row, col as cursor: beside reached
Draws r, c as cursor: reached
Nothing else.
"""

from collections import deque


class Maze:
    def __init__(self):
        self.height, self.width = map(int, input().split())
        self.cells = [list(input()) for _ in range(self.height)]
        self.steps = [[None] * self.width for _ in range(self.height)]
        self.queue = deque()

    def enter(self, row, col, count):
        if 0 <= row < self.height and 0 <= col < self.width:
            if self.cells[row][col] != "#" and self.steps[row][col] is None:
                self.steps[row][col] = count
                self.queue.append((row, col))

    def solve(self):
        self.enter(*divmod(sum(self.cells, []).index("S"), self.width), 0)
        result = -1
        while self.queue:
            r, c = self.queue.popleft()
            if self.cells[r][c] == "G":
                result = self.steps[r][c]
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                self.enter(r + dr, c + dc, self.steps[r][c] + 1)
        return result


print(Maze().solve())
