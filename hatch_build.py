"""Put the page and its runtime into the wheel, so that an installed Ashiato needs no network."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "ashiato/site/bundle"


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # An editable install reads the checkout itself.
        root = Path(self.root)
        # The package is not importable while it is being built; these files stand alone.
        site = root / "py" / "ashiato" / "site"
        sources = runpy.run_path(str(site / "sources.py"))
        fetch_runtime = runpy.run_path(str(site / "runtime.py"))["fetch_runtime"]

        included = build_data["force_include"]
        others = sources["WORKER"], sources["LICENCE"], sources["NOTICES"], "package-lock.json"
        for name in (*sources["PAGE_FILES"], *others):
            included[str(root / name)] = f"{BUNDLE}/{name}"
        included[str(fetch_runtime(root / ".cache"))] = f"{BUNDLE}/runtime"
