"""One sentence on the kind of mistake, and only where the evidence bears it out.

A *suspicion* is a usual mistake, with a test of whether an output is what that mistake would give.
It is named only if it fits every output seen, the right ones too, and enough of them are wrong.
"""

from collections.abc import Iterable

from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.programs.checking.trials import Trial
from ashiato.programs.tasks.task import Answers, Mistakes

_FEWEST_WRONG = 3


class Suspects:
    def __init__(self, mistakes: Mistakes, failed: Answers) -> None:
        self._left = {name: fits for name, fits in mistakes.suspicions.items() if fits(failed)}
        self._is_beyond_chance = mistakes.is_beyond_chance(failed)
        self._wrong = 0

    def __bool__(self) -> bool:
        return bool(self._left)

    def weigh(self, trials: Iterable[Trial]) -> Job[None]:
        for trial in trials:
            if self._left and not trial.outcome.failure:
                answers = trial.answers
                self._left = {name: fits for name, fits in self._left.items() if fits(answers)}
                self._wrong += trial.verdict is not None
                yield None

    def conclusion(self) -> Message | None:
        if len(self._left) != 1 or (self._wrong < _FEWEST_WRONG and not self._is_beyond_chance):
            return None
        return Message(f"check.kind.{next(iter(self._left))}")


def plain_fact(mistakes: Mistakes, answers: Answers) -> Message | None:
    """What can be read off this one output."""
    if not answers.got.split():
        return Message("check.fact.silent")
    return next(filter(None, (fact(answers) for fact in mistakes.facts)), None)
