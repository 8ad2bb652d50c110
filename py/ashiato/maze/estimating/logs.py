"""Numbers held as their natural logarithms: ``+`` multiplies them, and nothing overflows."""

from math import exp, inf, log1p
from typing import TypeAlias

Log: TypeAlias = float

ZERO: Log = -inf
ONE: Log = 0.0


def add(one: Log, other: Log) -> Log:
    if one < other:
        one, other = other, one
    return one if other == ZERO else one + log1p(exp(other - one))
