"""Every name is Japanese, so that none of them hints at rows or columns.

    S...#
    ##..#
    ...#.
    .#..#
    #.#.G

Draws 歩数 as table: reached
Draws 待ち行列 as cells: reached
Draws 横, 縦 as cursor: reached
May draw 次の横, 次の縦 as cursor: beside reached
May draw 出発 as cursor: start
Nothing else.
"""

from collections import deque

高さ, 幅 = map(int, input().split())
迷路 = [input() for _ in range(高さ)]
出発 = divmod("".join(迷路).index("S"), 幅)[::-1]
歩数 = [[-1] * 幅 for _ in range(高さ)]
歩数[出発[1]][出発[0]] = 0
待ち行列 = deque([出発])
答え = -1
while 待ち行列:
    横, 縦 = 待ち行列.popleft()
    if 迷路[縦][横] == "G":
        答え = 歩数[縦][横]
    for 次の横, 次の縦 in (横, 縦 - 1), (横 + 1, 縦), (横, 縦 + 1), (横 - 1, 縦):
        if 0 <= 次の横 < 幅 and 0 <= 次の縦 < 高さ and 迷路[次の縦][次の横] != "#":
            if 歩数[次の縦][次の横] == -1:
                歩数[次の縦][次の横] = 歩数[縦][横] + 1
                待ち行列.append((次の横, 次の縦))
print(答え)
