"""The boards of a sliding puzzle that a variable held."""

from collections.abc import Iterator, Sequence

from ashiato.programs.drawing.history import History
from ashiato.programs.recording.changes import Ref, Value

_DEEPEST = 2
"""A board may be in a tuple, with its distance, and that in a queue."""


def boards_in(history: History, name: str, tiles: Sequence[str]) -> set[str]:
    wanted = sorted(tiles)

    def search(value: Value, depth: int) -> Iterator[str]:
        letters = _spelt(history, value, len(tiles))
        if sorted(letters) == wanted:
            yield letters
        elif depth < _DEEPEST:
            for part in _parts(history, value):
                yield from search(part, depth + 1)

    return {board for value in history.variables[name] for board in search(value, 0)}


def _spelt(history: History, value: Value, most: int, depth: int = 0) -> str:
    """A string, a row of tiles, or rows of them, as one string."""
    if isinstance(value, str):
        return "".join(value.replace("/", "").split())
    if isinstance(value, Ref) and value.shape in ("list", "tuple"):
        value = tuple(part for _, part in history.first_contents(value))
    if not isinstance(value, tuple) or len(value) > most or depth >= _DEEPEST:
        return "?" * (most + 1)
    return "".join(_spelt(history, part, most, depth + 1) for part in value)


def _parts(history: History, value: Value) -> Sequence[Value]:
    if not isinstance(value, Ref):
        return value if isinstance(value, tuple) else ()
    is_keyed = value.shape in ("set", "dict")
    return [entry.key if is_keyed else entry.value for entry in history.entries[value]]
