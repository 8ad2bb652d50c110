"""What the page loads before Python, made few and small: see static/js/first/."""

import json

from rcssmin import cssmin
from rjsmin import jsmin

from ashiato.app.first_sight import first_sight
from ashiato.app.protocol.shape import to_json
from ashiato.core.messages import LANGUAGES
from ashiato.courses.course import OURS, as_document, our_course
from ashiato.kinds import KINDS
from ashiato.site.archives import Files

_STYLES = "static/css/page.css"
_BEFORE_THE_BOARD = tuple(f"static/js/{folder}/" for folder in ("first", "board", *KINDS))


def with_first_files(page: Files) -> Files:
    """The style sheets become one, and what draws the first picture is minified."""
    imports = (line for line in page[_STYLES].decode().splitlines() if line.startswith("@import"))
    sheets = b"".join(page["static/css/" + line.split('"')[1]] for line in imports)
    scripts = [name for name in page if name.startswith(_BEFORE_THE_BOARD) and name.endswith(".js")]
    small = {_STYLES: cssmin(sheets), **{name: jsmin(page[name]) for name in scripts}}
    return page | small | _sights()


def _sights() -> Files:
    documents = {f"course-{name}": as_document(our_course(name)) for name in OURS}
    for kind in KINDS:
        for language in LANGUAGES:
            documents[f"{kind}-{language}"] = json.loads(
                to_json(first_sight(kind, language), language)
            )
    return {
        f"first/{name}.json": json.dumps(each, ensure_ascii=False, separators=(",", ":")).encode()
        for name, each in documents.items()
    }
