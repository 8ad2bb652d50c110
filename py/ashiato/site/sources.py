"""Where the page's files are: inside an installed wheel, or in the checkout.

The wheel's build hook runs this file on its own, so it imports nothing from Ashiato.
"""

from pathlib import Path

PAGE_FILES = ("index.html", "pyscript.toml", "static", "py/worker.py")

PACKAGE = Path(__file__).resolve().parent.parent
BUNDLE = PACKAGE / "site" / "bundle"
CHECKOUT = PACKAGE.parent.parent
