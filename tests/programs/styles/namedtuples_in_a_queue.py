"""A queue.Queue of named tuples, whose first field is not a coordinate.

    .#.S
    #..#
    ..#.
    .#..
    ...G
    #.#.

Draws visited as table: reached
Draws fifo as cells: reached
Draws state as cursor: reached
May draw r, c as cursor: beside reached
Nothing else.
"""

from collections import namedtuple
from queue import Queue

State = namedtuple("State", "moves row col")
H, W = map(int, input().split())
maze = [input() for _ in range(H)]
visited = [[False] * W for _ in range(H)]
fifo = Queue()
fifo.put(State(0, *divmod("".join(maze).index("S"), W)))
answer = -1
while not fifo.empty():
    state = fifo.get()
    if visited[state.row][state.col]:
        continue
    visited[state.row][state.col] = True
    if maze[state.row][state.col] == "G":
        answer = state.moves
    for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
        r, c = state.row + dr, state.col + dc
        if 0 <= r < H and 0 <= c < W and maze[r][c] != "#":
            fifo.put(State(state.moves + 1, r, c))
print(answer)
