from heapq import heappop, heappush

H, W = map(int, input().split())
start = "".join(input() for _ in range(H))
goal = "".join(input() for _ in range(H))


def estimate(board):
    total = 0
    for here, tile in enumerate(board):
        if tile != "*" and goal.count(tile) == 1:
            there = goal.index(tile)
            total += abs(here // W - there // W)
            total += abs(here % W - there % W)
    return total


moves = {start: 0}
heap = [(0, start)]
while heap and heap[0][1] != goal:
    _, board = heappop(heap)
    y, x = divmod(board.index("*"), W)
    for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
        if 0 <= y + dy < H and 0 <= x + dx < W:
            there = (y + dy) * W + x + dx
            after = board.replace("*", board[there])
            left, right = after[:there], after[there + 1 :]
            after = left + "*" + right
            count = moves[board] + 1
            if count < moves.get(after, count + 1):
                moves[after] = count
                rank = count + estimate(after)
                heappush(heap, (rank, after))
print(moves.get(goal, -1))
