"""The method: try the cases from the smallest up, and cut down the first that fails.

Cutting down gets stuck above the true minimum, which is why every tiny board is tried first. The
program is only ever given inputs, so nothing that it does can reach the verdict.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from ashiato.core.geometry import Grid
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.programs.checking.diagnosis import Suspects, plain_fact
from ashiato.programs.checking.trials import Trial, verdict_on
from ashiato.programs.languages import Source
from ashiato.programs.runs.changes import Outcome
from ashiato.programs.runs.ends import advise_on_end
from ashiato.programs.runs.inputs import Given
from ashiato.programs.tasks.cases import Case
from ashiato.programs.tasks.task import Answers, Task

Runner: TypeAlias = Callable[[list[Given]], Job[Iterable[Outcome]]]
"""Runs the program on some inputs in turn. It may stop after one on which the program failed."""

_SEED = 0
_CASES_PER_ROUND, _CUTS_PER_ROUND = 100, 20
_MOST_CUTS, _MOST_ENDLESS_CUTS = 250, 2
_WITNESSES = 30


class CheckResult(NamedTuple):
    cases: int
    """How many were tried, up to the first that failed."""
    passed_over: int
    """How many more were very large, and could not be finished."""
    failed: Trial | None = None
    remark: Message | None = None
    """On the kind of mistake."""

    def headlines(self) -> list[Message]:
        if self.failed:
            return [self.failed.headline, *filter(None, [self.remark])]
        passed_over = [Message("check.passed_over", count=self.passed_over)]
        said = [Message("check.passed", count=self.cases), Message("check.no_proof")]
        return said + passed_over * bool(self.passed_over)


class Checker:
    def __init__(self, task: Task, run: Runner, source: Source | None) -> None:
        """A command that the user has built is in no language that we know."""
        self._task, self._run, self._source = task, run, source
        self._trials: dict[Case, Trial] = {}
        self._cases: list[Case] = []
        self.is_cutting = False

    @property
    def tried(self) -> int:
        return len(self._trials)

    def check(self) -> Job[CheckResult]:
        self._cases = yield from self._allowed(self._task.cases.generate(Random(_SEED)))
        failed = yield from self._first_failure(self._cases, _CASES_PER_ROUND)
        passed_over = sum(trial.is_excused for trial in self._trials.values())
        cases = self.tried - passed_over
        if failed is None:
            return CheckResult(cases, passed_over)
        self.is_cutting = True
        if failed.verdict != "undecided":
            failed = yield from self._cut_down(failed)
        remark = yield from self._diagnose(failed)
        return CheckResult(cases, passed_over, failed, remark)

    def _allowed(self, cases: Iterable[Case]) -> Job[list[Case]]:
        allowed = []
        for case in dict.fromkeys(cases):
            if self._task.cases.allows(self._task.cases.puzzle_of(case)):
                allowed.append(case)
            yield None
        return allowed

    def _cut_down(self, failed: Trial) -> Job[Trial]:
        last, endless = self.tried + _MOST_CUTS, 0
        while endless < _MOST_ENDLESS_CUTS:
            cuts = islice(self._task.cases.shrink(failed.case), max(last - self.tried, 0))
            smaller = yield from self._first_failure(
                (yield from self._allowed(cuts)), _CUTS_PER_ROUND
            )
            if smaller is None or smaller.verdict == "undecided":
                break
            failed = smaller
            endless += failed.was_stopped
        return failed

    def _diagnose(self, failed: Trial) -> Job[Message | None]:
        """One tiny board fits many explanations, so each has to fit more boards than that."""
        mistakes, failure = self._task.mistakes, failed.outcome.failure
        if failure and failed.verdict == "wrong":
            return plain_fact(mistakes, failed.answers)
        if failure:
            return self._source.advise(failure) if self._source else advise_on_end(failure)
        suspects = Suspects(mistakes, failed.answers)
        yield from suspects.weigh(self._trials.values())
        if suspects:
            ordinary = [case for case in self._cases if not case.may_be_slow]
            spread = Random(_SEED).sample(ordinary, _WITNESSES)
            before = self.tried
            for _ in (yield from self._try([each for each in spread if each not in self._trials])):
                yield None
            yield from suspects.weigh(islice(self._trials.values(), before, None))
        return suspects.conclusion() or plain_fact(mistakes, failed.answers)

    def _first_failure(self, cases: Iterable[Case], per_round: int) -> Job[Trial | None]:
        waiting = [case for case in cases if case not in self._trials]
        total = len(waiting)
        while waiting:
            for trial in (yield from self._try(waiting[:per_round])):
                if trial.verdict and not trial.is_excused:
                    return trial
                yield None if self.is_cutting else self.tried / total
            waiting = [case for case in waiting if case not in self._trials]
        return None

    def _try(self, cases: list[Case]) -> Job[Iterator[Trial]]:
        """Lazily, so that a runner need not go past the first failure."""
        if not cases:
            return iter(())
        puzzles = [self._task.cases.puzzle_of(case) for case in cases]
        given = [self._task.form.write(puzzle) for puzzle in puzzles]
        expected = yield from self._task.judge(puzzles)
        outcomes = yield from self._run(given)
        return map(self._compare, cases, puzzles, given, outcomes, expected)

    def _compare(
        self, case: Case, puzzle: Grid, given: Given, outcome: Outcome, expected: str
    ) -> Trial:
        verdict, failure, source = verdict_on(outcome), outcome.failure, self._source
        if verdict is None and not self._task.comparer(Answers(puzzle, expected, outcome.output)):
            verdict = "wrong"
        has_compiled = not (failure and source and source.language.is_compile_error(failure))
        self._trials[case] = Trial(case, puzzle, given, expected, outcome, verdict, has_compiled)
        return self._trials[case]
