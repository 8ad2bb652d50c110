"""Random choices among exact counts."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random


def pick_weighted(weights: Sequence[int], random: Random) -> int:
    """An index. Exact, where ``random.choices`` would round the weights to floats."""
    ticket = random.randrange(sum(weights))
    return next(index for index, total in enumerate(accumulate(weights)) if ticket < total)
