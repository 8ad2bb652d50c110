"""What PyScript runs. It is compiled at every start, so all the rest is in worker.py."""

import sys
import zlib
from pathlib import Path

import js

try:
    # pyscript.toml has brought a deflated zip. Unpacking the zip too would delay every start.
    Path("app.zip").write_bytes(zlib.decompress(Path("app.pack").read_bytes(), -zlib.MAX_WBITS))
    sys.path.insert(0, "app.zip")
    from worker import call, fetch_early, set_site  # noqa: F401
except Exception as error:
    js.reportError(js.Error.new(f"app.pack: {error!r}"))  # PyScript would only log it.
    raise

__export__ = ["call", "fetch_early", "set_site"]
