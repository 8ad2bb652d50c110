"""Problems in judges' forms, each with two right programs and three wrong ones."""

import tomllib
from dataclasses import replace
from typing import NamedTuple

from ashiato.core.jobs import at_once, finish
from ashiato.problem.model import Problem
from ashiato.problem.task import task_of
from ashiato.programs.checking.checker import Checker
from ashiato.programs.tasks.task import Sample
from support.coding import run_unrecorded
from support.samples import ROOT


class Judged(NamedTuple):
    problem: Problem
    right: str
    reference: str
    mistakes: dict[str, str]

    @property
    def as_checked(self):
        """With the reference only where none of our questions fits."""
        fits = self.problem.understanding.fits
        return self.problem if fits else replace(self.problem, reference=self.reference)


def _read(path):
    fields = tomllib.loads(path.read_text("utf-8"))
    samples = tuple(Sample(each["input"], each["output"]) for each in fields["samples"])
    right = fields["right"]
    mistakes = {each["why"]: right.replace(each["old"], each["new"]) for each in fields["mistakes"]}
    return Judged(Problem(samples), right, fields["reference"], mistakes)


JUDGED = {path.stem: _read(path) for path in sorted(ROOT.glob("tests/problem/judges/*.toml"))}

ENDS_ON_LINES = Sample("5 7\n2 2\n4 6\n#######\n#...#.#\n###.#.#\n#.....#\n#######\n", "6\n")
BY_A_QUEUE = """from collections import deque
H, W = map(int, input().split())
sy, sx = (int(word) - 1 for word in input().split())
gy, gx = (int(word) - 1 for word in input().split())
grid = [input() for _ in range(H)]
dist = [[-1] * W for _ in range(H)]
dist[sy][sx] = 0
todo = deque([(sy, sx)])
while todo:
    y, x = todo.popleft()
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] == "." and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            todo.append((ny, nx))
print(dist[gy][gx])
"""
BY_A_STACK = BY_A_QUEUE.replace("popleft", "pop")


def problem_of(*texts, **fields):
    """From inputs and outputs by turns, with slashes for line ends."""
    texts = [text.replace("/", "\n") + "\n" for text in texts]
    return Problem(tuple(map(Sample, texts[::2], texts[1::2])), **fields)


def check(problem, source, most_lines=500_000):
    def runner(text):
        return lambda inputs: at_once(
            run_unrecorded(text, each.text, {}, most_lines) for each in inputs
        )

    task = task_of(problem)
    reference = runner(task.reference) if task.reference else None
    return finish(Checker(task, runner(source), None, reference).check())
