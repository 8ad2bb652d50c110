"""How a course or a result travels: as versioned JSON, in a file or deflated into a link."""

import json
import zlib

from ashiato.core.errors import LinkError
from ashiato.core.limits import MAX_FILE_BYTES
from ashiato.core.links import Link, deflate, inflate_at_most

VERSION = 2


def as_link(kind: str, document: object) -> Link:
    text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    return Link(kind, deflate(text.encode()), {})


def text_in(link: Link, most_bytes: int = MAX_FILE_BYTES) -> str:
    data = inflate_at_most(link.puzzle, most_bytes + 1)
    if len(data) > most_bytes:
        raise LinkError("link_damaged")
    return data.decode(errors="replace")


def checksum(*values: object) -> str:
    """Ids that were not given are made by this, so it never changes."""
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"
