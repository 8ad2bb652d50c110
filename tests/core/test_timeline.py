from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.jobs import finish
from ashiato.core.timeline import CHUNK, MAX_CHECKPOINTS, Timeline


class Sum:
    applied = 0

    def __init__(self, total=0):
        self.total = total

    def apply(self, steps):
        Sum.applied += len(steps)
        self.total += sum(steps)

    def copy(self):
        return Sum(self.total)


@given(
    st.sampled_from([0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK, 2000]),
    st.lists(st.integers(-5, 2100) | st.sampled_from([CHUNK, 3 * CHUNK]), min_size=1),
)
def test_any_order_of_seeks_shows_the_right_step(length, targets):
    timeline = Timeline(iter(range(length)), Sum())
    for target in targets:
        finish(timeline.seek(target))
        position = max(0, min(target, length))
        assert (timeline.position, timeline.replay.total) == (position, sum(range(position)))
        if position == length:
            assert timeline.complete


def test_an_endless_search_is_pulled_only_as_far_as_needed():
    steps = count()
    timeline = Timeline(steps, Sum())
    finish(timeline.seek(10))
    assert next(steps) == CHUNK
    assert not timeline.complete


def test_a_step_back_replays_only_a_little():
    length = 400 * CHUNK
    timeline = Timeline(iter(range(length)), Sum())
    finish(timeline.seek(length))
    Sum.applied = 0
    finish(timeline.seek(length - 1))
    assert timeline.replay.total == sum(range(length - 1))
    assert Sum.applied < 2 * length / MAX_CHECKPOINTS


def test_an_abandoned_seek_leaves_a_true_picture():
    timeline = Timeline(count(), Sum())
    seek = timeline.seek(10**9)
    next(seek)
    assert timeline.replay.total == sum(range(timeline.position)) > 0


def test_recording_stops_at_its_limit():
    timeline = Timeline(count(), Sum(), max_steps=2 * CHUNK)
    finish(timeline.seek(10**9))
    assert (timeline.position, timeline.full, timeline.complete) == (2 * CHUNK, True, False)
