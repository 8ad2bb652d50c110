"""Each node is an object that points at its parent, and the route is collected from the last.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws frontier as cells: reached
Draws explored as cells: reached
Draws trail as cells: the best route
Draws node as cursor: reached
May draw x, y as cursor: start + beside reached before the goal
May draw self as cursor: reached
May draw parent as cursor: reached before the goal - dead ends - (3,1) + start
Nothing else.
"""

class Node:
    def __init__(self, x, y, parent):
        self.x = x
        self.y = y
        self.parent = parent


H, W = map(int, input().split())
maze = [input() for _ in range(H)]
frontier = [Node("".join(maze).index("S") % W, "".join(maze).index("S") // W, None)]
explored = {(frontier[0].x, frontier[0].y)}
trail = []
while frontier:
    node = frontier.pop(0)
    if maze[node.y][node.x] == "G":
        while node:
            trail.append((node.x, node.y))
            node = node.parent
        break
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        x, y = node.x + dx, node.y + dy
        if 0 <= x < W and 0 <= y < H and maze[y][x] != "#" and (x, y) not in explored:
            explored.add((x, y))
            frontier.append(Node(x, y, node))
print(len(trail) - 1)
