"""All that a search knows of a puzzle.

A *state* is a cell of a maze, or a whole board of tiles. A *move* leads from one state to another,
at a cost. A *route* is the states from the start to a goal.
"""

from collections.abc import Collection, Iterable
from typing import Any, Protocol, Self, TypeVar


class Sortable(Protocol):
    def __lt__(self, other: Self, /) -> Any: ...


State = TypeVar("State", bound=Sortable)


class Problem(Protocol[State]):
    @property
    def start(self) -> State: ...

    @property
    def goals(self) -> Collection[State]:
        """Only a search that also goes backward needs to see them."""

    def is_goal(self, state: State, /) -> bool: ...

    def moves(self, state: State, /) -> Iterable[tuple[State, int]]:
        """Each state one move away, with the cost of going there."""

    def moves_into(self, state: State, /) -> Iterable[tuple[State, int]]:
        """Each state from which one move leads here, for a search that also goes backward."""

    def estimate(self, state: State, /) -> int:
        """The cost from here to a goal: a guess, which A* needs never to be too high."""
