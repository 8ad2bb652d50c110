"""A sliding puzzle: tuples of numbers with 0 for the blank, searched a whole layer at a time.

    413/*25
    123/45*

Draws seen as boards: nearer than the goal + beside nearer than the goal
Draws layer as boards: nearer than the goal + beside nearer than the goal
Draws state as boards: nearer than the goal
May draw fresh as boards: beside nearer than the goal - start
May draw cells as boards: beside nearer than the goal
May draw start as boards: start
May draw goal as boards: goal
Nothing else.
"""

H, W = map(int, input().split())


def read():
    return tuple(0 if ch == "*" else int(ch) for _ in range(H) for ch in input())


start = read()
goal = read()
seen = {start}
layer = [start]
moves = 0
while layer and goal not in seen:
    fresh = []
    for state in layer:
        zero = state.index(0)
        for other in range(H * W):
            if abs(other // W - zero // W) + abs(other % W - zero % W) == 1:
                cells = tuple(state[{zero: other, other: zero}.get(k, k)] for k in range(H * W))
                if cells not in seen:
                    seen.add(cells)
                    fresh.append(cells)
    layer = fresh
    moves += 1
print(moves if goal in seen else -1)
