"""What PyScript runs. It is compiled at every start, so all the rest is in worker.py."""

import sys

# Unpacking it would delay every start.
sys.path.insert(0, "app.zip")

from worker import call, fetch_early, set_site  # noqa: F401

__export__ = ["call", "fetch_early", "set_site"]
