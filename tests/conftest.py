import gc
import os
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from support.samples import ROOT

# The 15-puzzle's tables are built once for the checkout, not in the user's own cache.
os.environ["ASHIATO_CACHE"] = str(ROOT / ".cache")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


_course_ids = Random()


@pytest.fixture(autouse=True, scope="session")
def seeded_course_ids():
    """A course's id decides each student's own boards, and small ones can be alike by chance."""
    with patch("ashiato.courses.course.Random", lambda: _course_ids):
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef):
    _course_ids.seed(fixturedef.argname)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    _course_ids.seed(item.nodeid)


def pytest_collection_modifyitems(items):
    """The first process starts at the front, and the second takes its work from the back.

    So the long tests begin at once, and the shared pages are seldom started in both.
    """
    items.sort(
        key=lambda item: [name not in item.fixturenames for name in ("shared_app", "browser")]
    )


def pytest_collection_finish():
    # Searches make millions of small objects, and each full collection would also walk pytest's.
    gc.freeze()
    gc.set_threshold(50_000)
