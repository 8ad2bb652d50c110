import pytest

from ashiato.app.agenda import Agenda
from ashiato.core.jobs import Future, finish


def job(results, name):
    yield 0.5
    results.append(name)
    return name


def test_a_task_does_its_work_once_however_many_wait_for_it():
    results = []
    task = Future("count", job(results, "routes"))
    first, second = task.wait(), task.wait()
    assert next(first) == task.progress == 0.5
    assert (finish(second), finish(first), results) == ("routes", "routes", ["routes"])


def test_a_task_that_raises_is_over_and_tells_whoever_waits():
    def greedy():
        yield None
        raise MemoryError

    task = Future("count", greedy())
    for _ in range(2):
        with pytest.raises(MemoryError):
            finish(task.wait())
    assert task.is_over


def test_only_what_is_waited_for_runs_and_errands_come_first():
    results = []
    wanted = [Future("count", job(results, "old"))]
    agenda = Agenda(lambda: wanted)
    agenda.run(0)
    wanted[:] = [Future("solve", job(results, "urgent")), Future("count", job(results, "new"))]
    agenda.run_errand("export", job(results, "errand"))
    assert agenda.run(60)
    assert (results, agenda.current) == (["errand", "urgent", "new"], None)
