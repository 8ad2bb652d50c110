"""Whether a text is a sliding puzzle at all."""

from collections import Counter
from contextlib import suppress

from ashiato.core.errors import InputError
from ashiato.core.files.reading import Claim
from ashiato.tiles.formats.cells import flattened
from ashiato.tiles.formats.layout import clean, is_prose
from ashiato.tiles.formats.lettered import cut, find_lettered, rows_under_titles
from ashiato.tiles.formats.numbered import find_numbered
from ashiato.tiles.formats.saved import saved_boards
from ashiato.tiles.model import BLANK

_ENOUGH_CHARACTERS = 4000
_FEWEST_CELLS = 4
_LONGEST_USUAL_TILE = 3


def claim(sample: str) -> Claim:
    """SURE of a run of numbers with one blank, and of two boards of the same tiles.

    POSSIBLE with just one ``*`` or ``_``, or where most cells are unlike any other, as in no maze.
    """
    text = clean(sample)
    if saved_boards(text):
        return Claim.SAVED
    text = text[:_ENOUGH_CHARACTERS]
    boards, _, unexplained, _ = find_numbered(text)
    # A long list is cut short in the middle of a board.
    if len(boards) > 1 or (boards and not unexplained) or _is_two_alike(text):
        return Claim.SURE
    rows = [row.text for row in rows_under_titles(text)[0]]
    counts = Counter(flattened(cut(rows)) if rows else ())
    blanks = sum(row.count(BLANK) + row.count("_") for row in rows)
    # Longer ones may be a maze's rows, which differ too.
    unique = sum(count == 1 and len(cell) <= _LONGEST_USUAL_TILE for cell, count in counts.items())
    is_varied = 2 * unique > counts.total() >= _FEWEST_CELLS
    is_talk = "0" not in counts and any(is_prose(cell) for cell in counts)
    return Claim.POSSIBLE if blanks == 1 or (is_varied and not is_talk) else Claim.NONE


def _is_two_alike(text: str) -> bool:
    with suppress(InputError):
        boards = find_lettered(text).boards
        return len(boards) == 2 and sorted(boards[0].tiles) == sorted(boards[1].tiles)
    return False
