"""Where the page's files are: inside an installed wheel, or in the checkout."""

from pathlib import Path

PAGE_FILES = ("index.html", "pyscript.toml", "static", "py/start.py")
WORKER = "py/worker.py"
LICENCE = "LICENSE"
NOTICES = "licences"
"""Has a folder for each pinned package, with a text for it and for each part built into it."""

PACKAGE = Path(__file__).resolve().parent.parent
BUNDLE = PACKAGE / "site" / "bundle"
CHECKOUT = PACKAGE.parent.parent
ROOT = BUNDLE if BUNDLE.is_dir() else CHECKOUT
