"""Published and known answers, for the tests on CPython and those in the page's runtime."""

# OEIS A007764 and A064298.
OPEN_GRIDS = {
    (2, 2): 2,
    (3, 3): 12,
    (4, 4): 184,
    (5, 5): 8512,
    (6, 6): 1262816,
    (7, 7): 575780564,
    (8, 8): 789360053252,
    (9, 9): 3266598486981642,
    (10, 10): 41044208702632496804,
    (11, 11): 1568758030464750013214100,
    (12, 12): 182413291514248049241470885236,
    (3, 7): 1369,
    (4, 6): 5382,
    (5, 7): 752061,
    (7, 6): 20562673,
}

LARGE_OPEN_GRIDS = {
    16: 2.2667e54,
    17: 6.8745e61,
    18: 6.3448e69,
    19: 1.7821e78,
    20: 1.5233e87,
    21: 3.9629e96,
    22: 3.1375e106,
    23: 7.5597e116,
    24: 5.5435e127,
    25: 1.2372e139,
    26: 8.4030e150,
}
"""OEIS A007764 again, by the cells along a side, to five figures."""

MAP_LENGTHS = {33: 14, 35: 27, 37: 22, 39: 36, 41: 82, 43: 98, 45: 60, 47: 16}
"""The routes of map.txt, by their moves."""

SILVER_WALKS = [221000504017, 1087512290994, 18315506300053, 75743412545561]
"""The exercise's walks that succeed, miss the king, fall off and hit a friend."""

KORF_GOAL = " ".join(map(str, range(16)))
# R. Korf, Artificial Intelligence 27 (1985): boards 12, 79 and 2, with their shortest solutions.
KORF = [
    ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45),
    ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42),
    ("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55),
]

SLIDING = [
    ("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", None, None),
    ("870/654/321", None, 26),
    ("111/222/330", "332/221/110", 24),
    ("867/254/301", None, 31),
    *((board, KORF_GOAL, moves) for board, moves in KORF),
]
"""Start, goal and the fewest moves."""

SLIDING_EXERCISE = [
    ("アイウ/ノタマ/タソ*", "アタマ/ノタイ/ソウ*", 18, 26604),
    ("アイウ/ノタマ/セソ*", "アタマ/ノセイ/ソウ*", None, 181440),
    ("12/3*", "23/1*", 4, 9),
]
"""The same, and the boards that breadth-first search takes."""
