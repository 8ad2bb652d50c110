"""Sliding puzzles as text. docs/formats.md describes the notation."""

import math
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ashiato.core.board_rows import commonest
from ashiato.core.errors import InputError, LimitError
from ashiato.core.limits import MAX_TILES_SIDE
from ashiato.core.messages import Message
from ashiato.core.reading import Claim, Reading
from ashiato.core.text import decode, half_width
from ashiato.tiles.model import BLANK, SEPARATORS, Puzzle, check_size, check_tile, in_order
from ashiato.tiles.spellings import in_plain_notation, protected, without_quotes

_MOST_TILES = MAX_TILES_SIDE**2
_MOST_CHARACTERS = 20_000
_MOST_TITLES = 5
_SQUARES = (4, 9, 16, 25)

_ROW_END = re.compile(r"[/\r\n]")
_TILE = re.compile(rf"[^\s{SEPARATORS}]+")
_HALF_WIDTH_KANA = re.compile("[\uff61-\uff9f]+")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]{2}")
_BETWEEN_BOARDS = re.compile(r"\n\s*\n")


class _Board(NamedTuple):
    tiles: tuple[str, ...]
    width: int
    is_flat: bool
    """Whether it was written with no row ends, and so could be folded."""


def parse_puzzle(start: str | bytes, goal: str | bytes | None = None) -> Puzzle:
    """Read a puzzle, such as ``parse_puzzle("12/3*", "23/1*")``.

    With no ``goal``, the first text may hold both boards; or else the goal is the tiles in order.
    Raises InputError, naming the tile or the row, if that is not a puzzle.
    """
    return read_puzzle(start, goal).puzzle


def read_puzzle(start: str | bytes, goal: str | bytes | None = None) -> Reading[Puzzle]:
    text, titles = _boards_and_titles(_clean(start))
    texts = _split_boards(text) if goal is None else [text, _boards_and_titles(_clean(goal))[0]]
    first = _read_board(texts[0], "start")
    last = (
        _read_board(texts[1], "goal")
        if len(texts) > 1
        else first._replace(tiles=in_order(first.tiles))
    )
    width = last.width if first.is_flat and not last.is_flat else first.width
    height = len(first.tiles) // width
    if len(first.tiles) != len(last.tiles) or (not last.is_flat and last.width != width):
        raise InputError("tiles_sizes", start=_shape(first), goal=_shape(last))
    notes = [Message("tiles.read.title", title=title) for title in titles]
    if len(texts) == 1:
        notes.append(Message("tiles.read.usual_goal"))
    form = Message("tiles.form", width=width, height=height)
    return Reading(Puzzle(width, height, first.tiles, last.tiles), form, notes)


def claim(sample: str) -> Claim:
    score = _likeness(sample)
    return Claim.SURE if score >= 1 else Claim.POSSIBLE if score >= 0.5 else Claim.NONE


def _likeness(sample: str) -> float:
    """How much the beginning of a text looks like a sliding puzzle: above all, it has one blank."""
    if _is_just_two_boards(sample):
        return 2 + 1  # Tiles can spell what would be certain of another puzzle.
    boards = _boards_and_titles(sample.replace("\r\n", "\n"))[0]
    is_drawn = any(sum(map(boards.count, marks)) > 2 for marks in ("#■█", ".□・"))
    if is_drawn or _is_a_maze_of_numbers(sample) or _is_a_maze_of_numbers(boards):
        return 0
    words = re.findall(r"\d+", boards)
    zeros = words.count("0") or (boards.count("0") if max(map(len, words), default=0) > 2 else 0)
    blanks = boards.count("*") + boards.count("_") or zeros
    return 1.5 if blanks in (1, 2) else 0.7


def _is_a_maze_of_numbers(text: str) -> bool:
    symbols = set(text) - set(",;[] \t\r\n")
    return symbols <= set("01SG") or symbols - set("0123456789") == {"S", "G"}


def _is_just_two_boards(text: str) -> bool:
    """As a saved puzzle is, however much its tiles look like a heading or a maze."""
    boards = [sorted("".join(part.split())) for part in _BETWEEN_BOARDS.split(text.strip())]
    return len(boards) == 2 and boards[0] == boards[1] and BLANK in boards[0]


def _boards_and_titles(text: str) -> tuple[str, list[str]]:
    titles = []
    for _ in range(_MOST_TITLES):
        text, title = _without_title(in_plain_notation(text))
        if not title:
            break
        titles.append(title)
    return _with_rows_for_words(without_quotes(text)), titles


def _with_rows_for_words(text: str) -> str:
    """In "ABC DEF GH*" no word is a blank, so the words are not tiles but rows."""
    lines = [line.split() for line in text.split("\n")]
    if "/" in text or {BLANK, "_", "0"} & set(_TILE.findall(text)):
        return text
    are_boards = all(
        len(words) > 1 and sum(BLANK in word or "_" in word for word in words) == 1
        for words in lines
        if words
    )
    return "\n".join(map("/".join, lines)) if are_boards else text


def _without_title(text: str) -> tuple[str, str]:
    """A first line is a title only if it cannot be a row: a ragged row must not vanish."""
    first, _, rest = text.partition("\n")
    if "/" in first or BLANK in first or not rest.strip() or _is_just_two_boards(text):
        return text, ""
    is_set_off = rest.startswith("\n") and "\n\n" not in rest.strip().partition(BLANK)[0]
    is_marked = first.startswith("# ") or first.rstrip().endswith(":") or "/" in rest
    second = rest.partition("\n")[0].strip()
    is_spaced = _TILE.fullmatch(second) is None
    fits = len(split_tiles(first.strip(), is_spaced)) == len(split_tiles(second, is_spaced))
    is_above_numbers = _WORD.search(first) and not _LETTER.search(rest) and not fits
    side = len(rest.split("\n"))
    is_size = is_spaced and first.strip() == str(side) and len(split_tiles(second)) == side > 1
    is_title = (
        is_marked
        or is_size
        or is_above_numbers
        or (is_set_off and _WORD.search(first) and "\n" in rest.strip())
    )
    return (rest.strip(), first[:40]) if is_title else (text, "")


def _shape(board: _Board) -> str:
    return f"{board.width} × {len(board.tiles) // board.width}"


def _clean(source: str | bytes) -> str:
    """One spelling for each tile, however it was typed."""
    text = decode(source).strip("\r\n ")  # A tab at either end may be an empty cell.
    if len(text) > _MOST_CHARACTERS:
        raise LimitError("tiles_text_too_long", limit=MAX_TILES_SIDE)
    text = _HALF_WIDTH_KANA.sub(lambda kana: unicodedata.normalize("NFKC", kana[0]), text)
    return unicodedata.normalize("NFC", half_width(text)).replace("\r\n", "\n").replace("\r", "\n")


def _split_boards(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_BOARDS.split(text) if part.strip()]
    lines = text.split("\n")
    if len(parts) == 1 and len(lines) == 2 and all(_has_blank(line) for line in lines):
        # One board has only one blank, so these are two.
        is_two = all("/" in line for line in lines) or len(split_tiles(lines[0])) in _SQUARES[1:]
        return lines if is_two else parts
    if len(parts) == 2 and all(_has_blank(part) for part in parts):
        return parts
    return [text]


def _has_blank(text: str) -> bool:
    return any(mark in text for mark in "*_0")


def split_tiles(text: str, is_spaced: bool | None = None) -> list[str]:
    words = _TILE.findall(text)
    if is_spaced or (is_spaced is None and words != [text]):
        return words
    if text.isascii():
        return list(text)

    # Imported late: the page should not pay for its tables at start-up.
    from wcwidth import iter_graphemes

    return list(islice(iter_graphemes(text), _MOST_CHARACTERS))


def _read_board(text: str, role: str) -> _Board:
    which = Message(f"tiles.{role}")
    row_texts = [row.strip() for row in _ROW_END.split(text) if row.strip()]
    is_spaced = any(_TILE.fullmatch(row) is None for row in row_texts)
    rows = [row for row_text in row_texts if (row := split_tiles(row_text, is_spaced))]
    if not rows:
        raise InputError("empty")
    lengths = [len(row) for row in rows]
    usual = commonest(lengths)
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise InputError(
                "tiles_ragged", board=which, row=number, length=len(row), expected=usual
            )

    tiles = [tile for row in rows for tile in row]
    is_flat = _ROW_END.search(text) is None
    width = math.isqrt(len(tiles)) if is_flat and len(tiles) in _SQUARES else usual
    if not is_flat or len(tiles) > _MOST_TILES:
        check_size(width, len(tiles) // width)
    marks = (BLANK, "_") if BLANK in tiles or "_" in tiles else ("0",)
    blanks = [index // width + 1 for index, tile in enumerate(tiles) if tile in marks]
    if not blanks:
        raise InputError("tiles_no_blank", board=which)
    if len(blanks) > 1:
        raise InputError("tiles_blanks", board=which, first=blanks[0], second=blanks[1])
    for tile in tiles:
        check_tile(BLANK if tile in marks else tile)
    return _Board(tuple(BLANK if tile in marks else tile for tile in tiles), width, is_flat)


def parse_phrase(text: str, width: int = 0) -> Puzzle:
    """A solved puzzle that spells a phrase, with the blank last unless the phrase has one.

    With no width, the board is as near a square as the number of letters allows.
    """
    letters = split_tiles("".join(_clean(text).replace("/", "").split()), is_spaced=False)
    tiles = [BLANK if letter == "_" else letter for letter in letters if letter not in SEPARATORS]
    if not tiles:
        raise InputError("empty")
    tiles += [] if BLANK in tiles else [BLANK]
    count = len(tiles)
    if not width:
        height = max(side for side in range(1, math.isqrt(count) + 1) if count % side == 0)
        width = count // height if height > 1 else 0
        if width > MAX_TILES_SIDE and count <= _MOST_TILES:
            width = 0  # A letter more or fewer would do.
    if width <= 0 or count % width:
        raise InputError("phrase_length", count=count, limit=MAX_TILES_SIDE)
    return Puzzle(width, count // width, tuple(tiles), tuple(tiles))


def format_board(tiles: Sequence[str], width: int, row_end: str = "/") -> str:
    # Letters can be run together only if they come apart again the same way.
    is_plain = all(len(tile) == 1 and (tile.isalnum() or tile == BLANK) for tile in tiles)
    is_plain = is_plain and all(unicodedata.name(tile, "")[:6] != "HANGUL" for tile in tiles)
    words = tiles if is_plain else protected(tiles)
    rows = [words[left : left + width] for left in range(0, len(words), width)]
    texts = ["".join(row) if is_plain else " ".join(row) + "," * (width == 1) for row in rows]
    return row_end.join(texts) + "/" * (len(rows) == 1)


def format_puzzle(puzzle: Puzzle) -> str:
    """Text that ``parse_puzzle`` reads back the same: the start, a blank line, the goal."""
    start, goal = (format_board(tiles, puzzle.width, "\n") for tiles in (puzzle.start, puzzle.goal))
    return f"{start}\n\n{goal}\n"
