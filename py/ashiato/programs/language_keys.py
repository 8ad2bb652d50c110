"""The names by which languages are stored. A link is read without loading any of them."""

from ashiato.core.errors import LinkError

PLACES = {"python": "python.language:PYTHON", "c": "c.language:C", "cpp": "c.language:CPP"}
"""Where each is, inside ``languages``."""
USUAL_LANGUAGE = "python"
"""That of a first visit, and of any stored program that names none."""


def checked_language(key: object) -> str:
    if not (isinstance(key, str) and key in PLACES):
        raise LinkError("link_newer")
    return key
