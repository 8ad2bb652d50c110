"""Sliding puzzles like a given one: the same goal, and a start about as far from it."""

from dataclasses import replace
from random import Random

from ashiato.tiles.model import Board, BoardGraph, Puzzle
from ashiato.tiles.problem import manhattan
from ashiato.tiles.solvability import judge
from ashiato.tiles.solving import solve

_CANDIDATES = 8
_QUICKLY_SOLVED_TILES = 9


class SimilarPuzzles:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, graph = puzzle, BoardGraph(puzzle)
        self._graph, self._estimate = graph, manhattan(graph)
        self._wanted = self._estimate(graph.start)
        is_solvable = judge(graph, graph.start).solvable
        # Sliding never changes whether a board can be solved.
        self._first = graph.goal if is_solvable else graph.start
        self._slides = self._wanted * 3 // 2
        if is_solvable and graph.size <= _QUICKLY_SOLVED_TILES:
            self._slides = solve(puzzle).moves or 0

    def __call__(self, random: Random) -> Puzzle:
        boards = (self._wander(random) for _ in range(_CANDIDATES))
        board = min(boards, key=lambda each: abs(self._estimate(each) - self._wanted))
        return replace(self._puzzle, start=self._graph.decode(board))

    def _wander(self, random: Random) -> Board:
        board, seen = self._first, {self._first}
        for _ in range(self._slides):
            fresh = [each for each in self._graph.successors(board) if each not in seen]
            board = random.choice(fresh or [board])
            seen.add(board)
        return board
