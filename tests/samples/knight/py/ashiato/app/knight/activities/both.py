from ashiato.app.activity import Activity
from ashiato.app.protocol.sections import Scene
from ashiato.core.jobs import drain, finish
from ashiato.core.messages import Message
from ashiato.core.search.algorithms import search
from ashiato.core.spec import TRY, WATCH


class Guess(Activity):
    name = "guess"
    verb = TRY

    def answer(self):
        return [Message("knight.ask")]

    def scene(self):
        return Scene(width=self.puzzle.width, height=self.puzzle.height)


class Route(Guess):
    name = "route"
    verb = WATCH

    def answer(self):
        route, _ = finish(drain(search(self.puzzle, "bidirectional")))
        return [Message("knight.moves", count=len(route) - 1)]
