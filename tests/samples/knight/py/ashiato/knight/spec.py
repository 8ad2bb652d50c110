from ashiato.knight.model import Board

from ashiato.core.errors import InputError
from ashiato.core.files.reading import Reading
from ashiato.core.jobs import at_once
from ashiato.core.messages import Message
from ashiato.core.spec import TRY, WATCH, Example, Spec

_ACTIVITIES = {WATCH: ("route",), TRY: ("guess",)}
_EXAMPLES = {"chess": Example(lambda: Board(8, 8))}


class KnightSpec(Spec):
    kind = "knight"
    activities = _ACTIVITIES
    examples = _EXAMPLES

    def read(self, source, choice=""):
        side = int(source.split()[1])
        return Reading(Board(side, side), Message("knight.name"))

    def write(self, puzzle):
        return f"knight {puzzle.width}\n"

    def pack(self, puzzle):
        return bytes(puzzle)

    def unpack(self, data):
        return Board(*data)

    def picture(self, puzzle, language):
        return '<svg xmlns="http://www.w3.org/2000/svg"/>'

    def solved_picture(self, puzzle, settings, language):
        return at_once(self.picture(puzzle, language))

    def exercise(self, puzzle, request):
        raise InputError("nothing_to_export")
