"""What the page loads before Python, made few and small: see static/js/first/."""

import json
import posixpath
import re
from collections.abc import Sequence

from ashiato.app.first_sight import first_sight
from ashiato.app.protocol.shape import to_json
from ashiato.core.messages import LANGUAGES
from ashiato.courses.course import OURS, as_document, our_course
from ashiato.kinds import KINDS
from ashiato.site.archives import Files

_STYLES = "static/css/page.css"
_STYLE_IMPORT = re.compile(rb'@import "(.+)";')
_MODULE_IMPORT = re.compile(rb'^(?:import|export) [^;]*? from "(\..+)";', re.MULTILINE)
_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_INDENT = re.compile(rb"^\s+", re.MULTILINE)


def with_first_files(page: Files) -> Files:
    """Those that the first picture waits for lose their comments and their indentation."""
    sheets = [f"static/css/{name.decode()}" for name in _STYLE_IMPORT.findall(page[_STYLES])]
    first = {_STYLES: b"".join(page[name] for name in sheets), "index.html": _with_preloads(page)}
    first |= {name: page[name] for name in _with_imports(page, KINDS)}
    bare = {name: _INDENT.sub(b"", _COMMENT.sub(b"", content)) for name, content in first.items()}
    return page | bare | _sights()


def _with_preloads(page: Files) -> bytes:
    """Or else each module would be found only once the one that imports it had arrived."""
    modules = [*_with_imports(page, KINDS[:1])[1:], "static/js/python/launch.js"]
    links = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in modules)
    return page["index.html"].replace(b"</head>", f"{links}</head>".encode())


def _with_imports(page: Files, kinds: Sequence[str]) -> list[str]:
    """The modules that draw those puzzles."""
    readers = (f"static/js/{kind}/first-scene.js" for kind in kinds)
    found = ["static/js/main.js", *filter(page.__contains__, readers)]
    for name in found:  # It grows meanwhile.
        for address in _MODULE_IMPORT.findall(page[name]):
            imported = posixpath.normpath(posixpath.join(name, "..", address.decode()))
            if imported not in found:
                found.append(imported)
    return found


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
