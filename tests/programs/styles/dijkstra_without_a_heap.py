"""The cheapest of the open cells is found with min(), as before heaps are taught.

    S9..#.
    .8.#.#
    ...5.G
    #4#..2

Draws cost as table: reached
Draws candidates as cells: reached
Draws done as cells: reached
Draws current as cursor: reached
May draw r, c as cursor: beside reached
May draw start as cursor: start
Nothing else.
"""

H, W = map(int, input().split())
land = [input() for _ in range(H)]
start = divmod("".join(land).index("S"), W)
cost = {start: 0}
candidates = {start}
done = set()
while candidates:
    current = min(candidates, key=cost.get)
    candidates.remove(current)
    done.add(current)
    for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
        r, c = current[0] + dr, current[1] + dc
        if 0 <= r < H and 0 <= c < W and land[r][c] != "#" and (r, c) not in done:
            toll = int(land[r][c]) if land[r][c] in "23456789" else 1
            cost[r, c] = min(cost.get((r, c), 10**6), cost[current] + toll)
            candidates.add((r, c))
print(cost.get(divmod("".join(land).index("G"), W), -1))
