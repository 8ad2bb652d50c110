"""Put the page and its runtime into the wheel, so that an installed Ashiato needs no network."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "ashiato/site/bundle"


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # An editable install reads the checkout itself.
        root = Path(self.root)
        # The package is not installed yet, and neither are its libraries, which these don't need.
        sys.path.insert(0, str(root / "py"))
        from ashiato.site.runtime import fetch_runtime
        from ashiato.site.sources import LICENCE, NOTICES, PAGE_FILES, WORKER

        included = build_data["force_include"]
        for name in (*PAGE_FILES, WORKER, LICENCE, NOTICES, "package-lock.json"):
            included[str(root / name)] = f"{BUNDLE}/{name}"
        included[str(fetch_runtime(root / ".cache"))] = f"{BUNDLE}/runtime"
