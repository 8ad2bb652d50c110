import pytest

from ashiato.core.jobs import Scheduler


def job(results, name):
    yield 0.5
    results.append(name)


def test_the_more_urgent_job_runs_first_and_a_replaced_job_never_delivers():
    results, jobs = [], Scheduler()
    jobs.start("count", job(results, "old"))
    jobs.run(0)
    assert jobs.progress("count") == 0.5
    jobs.start("count", job(results, "new"))
    jobs.start("solve", job(results, "urgent"), priority=1)
    assert jobs.run(60)
    assert results == ["urgent", "new"]
    assert not jobs.busy


def test_a_job_that_raises_is_over():
    def greedy():
        yield None
        raise MemoryError

    jobs = Scheduler()
    jobs.start("count", greedy())
    with pytest.raises(MemoryError):
        jobs.run(60)
    assert not jobs.busy
