import os

from hypothesis import HealthCheck, settings

from support.samples import ROOT

# The 15-puzzle's tables are built once for the checkout, not in the user's own cache.
os.environ["ASHIATO_CACHE"] = str(ROOT / ".cache")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=80,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
