"""The 15-puzzle's big tables: built once, and then kept on disk or fetched from the site."""

import zlib
from itertools import accumulate, pairwise

from ashiato.core.cache import cache_file, keep
from ashiato.core.jobs import Job, scaled
from ashiato.tiles.heuristics import FIFTEEN_GROUPS
from ashiato.tiles.patterns import build_table

FILE_NAME = "fifteen-663-v1.zlib"
"""Change the name with the contents, since caches and browsers keep the file."""

_SIZES = [16 ** len(group) for group in FIFTEEN_GROUPS]
_PIECE = 1 << 16

loaded: list[bytes] = []
"""The tables, once they have been unpacked, wherever they came from."""


def cached_tables() -> Job[list[bytes] | None]:
    """The tables, if the cache has a sound copy."""
    path = cache_file(FILE_NAME)
    if not loaded and path.is_file():
        yield from unpack_tables(path.read_bytes())
    return loaded or None


def local_tables() -> Job[list[bytes] | None]:
    """The tables, built first if need be."""
    if not (yield from cached_tables()):
        yield from unpack_tables((yield from _build_and_keep()))
    return loaded


def packed_tables() -> Job[bytes]:
    """The tables as the one compressed file that a site serves."""
    path = cache_file(FILE_NAME)
    if path.is_file() and (yield from unpack_tables(packed := path.read_bytes())):
        return packed
    return (yield from _build_and_keep())


def _build_and_keep() -> Job[bytes]:
    packer = zlib.compressobj()
    pieces = []
    for index, group in enumerate(FIFTEEN_GROUPS):
        building = build_table(4, 4, [[cell] for cell in group], blank=0)
        table = yield from scaled(building, index / 3, (index + 1) / 3)
        for first in range(0, len(table), _PIECE):
            pieces.append(packer.compress(table[first : first + _PIECE]))
            yield None
    packed = b"".join([*pieces, packer.flush()])
    keep(cache_file(FILE_NAME), packed)
    return packed


def unpack_tables(packed: bytes) -> Job[list[bytes] | None]:
    """None if the file is damaged, which zlib's checksum shows."""
    unpacker = zlib.decompressobj()
    data = bytearray()
    try:
        for first in range(0, len(packed), _PIECE):
            data += unpacker.decompress(packed[first : first + _PIECE])
            yield first / len(packed)
    except zlib.error:
        return None
    if not unpacker.eof or len(data) != sum(_SIZES):
        return None
    view = memoryview(data)
    loaded[:] = [bytes(view[start:end]) for start, end in pairwise(accumulate(_SIZES, initial=0))]
    return loaded
