"""How a problem was understood, and the controls that put it right."""

from collections.abc import Iterator
from operator import ne

from ashiato.app.problem.tools import ProblemTools
from ashiato.app.protocol.blocks import Chip, Chips, Hint
from ashiato.app.protocol.calls import Action, action
from ashiato.app.protocol.controls import Check, Option, Select, TextLine
from ashiato.app.protocol.shape import Block
from ashiato.core.messages import Message
from ashiato.core.settings import OFF, ON
from ashiato.problem.boards import Board
from ashiato.problem.forms.form import Form
from ashiato.problem.legends.legend import NONE
from ashiato.problem.model import Shown
from ashiato.problem.promises import ROUTE, choice_of
from ashiato.problem.understanding import (
    FORM,
    NO_ROUTE,
    ONLY_SAMPLES,
    QUESTION,
    WALL,
    Understanding,
    legends_of,
)


def numbers_as_read(shown: Shown) -> list[Block]:
    values = enumerate(shown.form.values_of(shown.board))
    chips = [Chip(str(value), _role_of(shown.form, index)) for index, value in values]
    return [Chips(Message("problem.numbers"), chips, grows=True)] if chips else []


def _role_of(form: Form, index: int) -> Message:
    return Message(f"problem.role.{form.roles[index]}", origin=form.origin)


class Corrections:
    def __init__(self, tools: ProblemTools) -> None:
        self._tools = tools

    def _of(self, name: str) -> Action:
        return action(self._tools.correct_problem, name=name, value="")

    def of_the_form(self, understanding: Understanding) -> Iterator[Block]:
        """Each option stands for a whole form, so no choice can leave one that does not fit."""
        form, board = understanding.form, understanding.boards[0]
        grids = {_grid_of(form): Option(form.name, _describe_grid(form, board))}
        for other, (first, *_) in understanding.guesses:
            grids.setdefault(_grid_of(other), Option(other.name, _describe_grid(other, first)))
        if len(grids) > 1:
            label = Message("problem.grid")
            yield Select("grid", label, form.name, self._of(FORM), list(grids.values()))
        alike = [
            each.form for each in understanding.guesses if _grid_of(each.form) == _grid_of(form)
        ]
        # The sort keeps the likeliest first among those that change equally few roles.
        alike.sort(key=lambda each: (each != form, sum(map(ne, each.roles, form.roles))))
        for index, value in enumerate(form.values_of(board)):
            roles: dict[str, Option] = {}
            for other in alike:
                role = _role_of(other, index)
                roles.setdefault(role.text("en"), Option(other.name, role))
            yield Select(
                f"number-{index}", str(value), form.name, self._of(FORM), [*roles.values()]
            )

    def of_the_wall(self, shown: Shown) -> Iterator[Block]:
        walls = dict.fromkeys(legend.wall for legend in legends_of(shown.samples))
        choices = [Option(wall, wall or Message("problem.wall.none")) for wall in walls]
        if len(choices) > 1:
            yield Select(
                "wall", Message("problem.wall"), shown.legend.wall, self._of(WALL), choices
            )

    def of_the_question(self, understanding: Understanding) -> Iterator[Block]:
        offered = {fit.question.name: fit.question.wording for fit in understanding.offered}
        judging = {fit.question.name for fit in understanding.fits}
        choices = [
            Option(name, Message("as_written", text=[*said])) for name, said in offered.items()
        ]
        choices.append(Option(ONLY_SAMPLES, Message("problem.question.none")))
        if len(judging) > 1:
            choices.insert(0, Option("", Message("problem.question.choose")))
        chosen = "" if len(judging) > 1 else next(iter(judging), ONLY_SAMPLES)
        if offered:
            label = Message("problem.question")
            yield Select("question", label, chosen, self._of(QUESTION), choices, shows_label=False)

    def of_the_promises(self, understanding: Understanding) -> Iterator[Block]:
        yield Hint(Message("problem.promises.about"))
        promises = understanding.promises
        for name in promises.suggested:
            label, value = Message(f"problem.promise.{name}"), ON if name in promises.kept else OFF
            yield Check(f"promise-{name}", label, value, self._of(choice_of(name)))
        if any(NONE not in fit.words for fit in understanding.fits) and ROUTE in promises.suggested:
            label = Message("problem.no_route")
            yield TextLine("no-route", label, understanding.no_route, self._of(NO_ROUTE))


def _grid_of(form: Form) -> object:
    return form.layout._replace(height_at=None)


def _describe_grid(form: Form, board: Board) -> Message:
    layout = form.layout
    code = "problem.grid.words" if layout.is_spaced else "problem.grid.characters"
    said = [Message(code, width=board.width, height=board.height)]
    said += [Message("problem.grid.goal")] * layout.has_goal
    said += [Message("problem.grid.repeated")] * (layout.repeats != "once")
    return Message("as_written", text=said)
