"""Run one job in a process of its own, under caps on memory and time, and print comparisons."""

import multiprocessing
import resource
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

MEMORY_CAP = 8 << 30
SECONDS_CAP = 120


class Run(NamedTuple):
    answer: object
    seconds: float
    megabytes: float
    """The peak of the whole process, interpreter included."""

    def __str__(self):
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def _peak_megabytes():
    # Not getrusage, whose peak a new process inherits from its parent.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def _work(prepare, sender):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    try:
        work = prepare()
        began = time.perf_counter()
        answer = work()
        sender.send(Run(answer, time.perf_counter() - began, _peak_megabytes()))
    except MemoryError:
        pass


def run_once(prepare, seconds=SECONDS_CAP):
    """None if it did not fit the caps."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(prepare, sender))
    process.start()
    sender.close()
    try:
        return receiver.recv() if receiver.poll(seconds) else None
    except EOFError:
        return None
    finally:
        process.kill()
        process.join()


def _middle(runs):
    return runs[0]._replace(seconds=median(run.seconds for run in runs))


def duel(title, ours, peers, faster=1, leaner=None):
    """Find the peer's best setting, then run the two in turn. Returns both medians."""
    best_name, best = None, None
    for name, peer in peers.items():
        run = run_once(peer, 2 + best.seconds if best else SECONDS_CAP)
        if run and (best is None or run.seconds < best.seconds):
            best_name, best = name, run
    our_runs, their_runs = [run_once(ours)], [best]
    for _ in range(8 if best and best.seconds < 2 else 2):
        if best and best.seconds < 20:
            their_runs.append(run_once(peers[best_name]))
        our_runs.append(run_once(ours))

    mine = _middle(our_runs)
    if best is None:
        report(title, f"{mine}; the peer did not fit its caps", is_met=True)
        return mine, None
    theirs = _middle(their_runs)
    assert mine.answer == theirs.answer, f"{title}: {mine.answer} against {theirs.answer}"
    speed, memory = theirs.seconds / mine.seconds, theirs.megabytes / mine.megabytes
    report(
        title,
        f"{mine}; {best_name}: {theirs}; {speed:.3g} × as fast, in 1/{memory:.3g} of the memory",
        is_met=speed >= faster and memory >= (leaner or 0),
    )
    return mine, theirs


def report(title, figures, is_met):
    print(f"{'met   ' if is_met else 'MISSED'}  {title}: {figures}", flush=True)
