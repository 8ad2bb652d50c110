"""What each variable held over a whole run."""

from collections.abc import Sequence
from typing import NamedTuple

from ashiato.core.geometry import Point, is_inside
from ashiato.core.jobs import finish
from ashiato.programs.drawing.boards import Speller
from ashiato.programs.drawing.contents import Surveyor
from ashiato.programs.drawing.history import ValueHistory
from ashiato.programs.drawing.readings import read_variables
from ashiato.programs.runs.inputs import Given
from ashiato.programs.runs.recording import Recording


class Held(NamedTuple):
    form: str
    """"table", "cells", "cursor" or "boards"."""
    convention: str = ""
    cells: Sequence[Point] = ()
    """Every cell that it ever held, or set to other than its filler."""
    boards: int = 0


def summarise(run: Recording, given: Given) -> dict[str, Held]:
    """The variables that belong on the board, by name."""
    if not run.lines:
        return {}
    history = ValueHistory(given.longest_table)
    finish(history.add(run.changes()))
    history.add_attributes()
    if given.terrain is None:
        return _summarise_boards(history, Speller(given.tiles, given.blank))
    terrain, surveyor, summary = given.terrain, Surveyor(given.terrain), {}
    for name, (best, _) in finish(read_variables(history, surveyor)).items():
        if best:
            points, _, filler = surveyor.contents(*best)
            held = dict.fromkeys([*points, *filler] if best.candidate.form == "cells" else points)
            cells = [each for each in held if is_inside(terrain, each)]
            summary[name] = Held(best.candidate.form, best.written, cells)
    return summary


def _summarise_boards(history: ValueHistory, speller: Speller) -> dict[str, Held]:
    boards = {
        name: {*speller.held_by(history, name), *speller.held_in(history, name)}
        for name in history.variables
    }
    return {name: Held("boards", boards=len(boards[name])) for name in boards if boards[name]}
