"""Random shogi boards, and every walk on them by brute force."""

from itertools import product

from hypothesis import strategies as st

from ashiato.silver import Board
from ashiato.silver.pieces import EVERY_STEP, PIECES


@st.composite
def boards(draw, max_side=5, max_moves=4):
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    random = draw(st.randoms(use_true_random=True))
    points = [(x, y) for y in range(height) for x in range(width)]
    walker, *others = random.sample(points, len(points))
    king = others.pop() if others and random.random() < 0.85 else None
    friends = frozenset(point for point in others if random.random() < 0.15)
    steps = random.choice([*PIECES.values(), frozenset(random.sample(EVERY_STEP, 4))])
    return Board(width, height, walker, king, friends, random.randint(0, max_moves), steps)


def every_walk(board):
    """Each walk's outcome and its path, up to where it goes wrong."""
    for steps in product(sorted(board.steps), repeat=board.moves):
        path = [board.walker]
        for dx, dy in steps:
            x, y = path[-1][0] + dx, path[-1][1] + dy
            path.append((x, y))
            if not (0 <= x < board.width and 0 <= y < board.height):
                yield "fell_off", tuple(path)
                break
            if (x, y) in board.friends:
                yield "hit_friend", tuple(path)
                break
        else:
            has_won = board.king is None or board.king in path
            yield "success" if has_won else "missed_king", tuple(path)
