"""The chunks of a PNG: those of a plain bitmap, and those that Ashiato adds to one that it saves.

These are the puzzle's link, and the resolution for print. They go straight after the header. By the
last letter of its name, a program that changes the picture must drop the link's chunk, so the link
is never that of another picture.
"""

import struct
from collections.abc import Iterable
from zlib import compressobj, crc32

from ashiato.core.jobs import Job

DOTS_PER_INCH = 300
DOTS_PER_MM = DOTS_PER_INCH / 25.4
HEADER_BYTES = 33

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LINK = b"asHO"
_METRES = 1
_BITS, _WITH_PALETTE, _NO_FILTER = 8, 3, b"\0"


def palette_png(width: int, height: int, palette: bytes, rows: Iterable[bytes]) -> Job[bytes]:
    """A row has a byte for each pixel, and the palette three for each colour."""
    packer, packed = compressobj(), []
    for number, row in enumerate(rows):
        packed.append(packer.compress(_NO_FILTER + row))
        yield number / height
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _BITS, _WITH_PALETTE),
        b"PLTE": palette,
        b"IDAT": b"".join(packed) + packer.flush(),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(name, data) for name, data in chunks.items())


def own_chunks(link: str, is_for_print: bool) -> bytes:
    per_metre = round(1000 * DOTS_PER_MM)
    resolution = _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, _METRES))
    return _chunk(_LINK, link.encode()) + (resolution if is_for_print else b"")


def has_link(head: bytes) -> bool:
    return head.startswith(_SIGNATURE) and head.startswith(_LINK, HEADER_BYTES + 4)


def link_in_png(file: bytes) -> str:
    (length,) = struct.unpack_from(">I", file, HEADER_BYTES)
    return file[HEADER_BYTES + 8 :][:length].decode("ascii", errors="replace")


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", crc32(name + data))
