"""From a grid of symbols to a drawing, with a word on each thing that was inferred."""

from ashiato.core.files.reading import Choice
from ashiato.core.geometry import Point
from ashiato.core.messages import Message
from ashiato.maze.formats import legend as legends
from ashiato.maze.formats.decisions import Decisions
from ashiato.maze.formats.ends import Drawing, in_outer_wall
from ashiato.maze.formats.evidence import Evidence
from ashiato.maze.formats.inference import StrayError, infer
from ashiato.maze.formats.layouts.grid import Grid
from ashiato.maze.formats.legend import PLAIN_ROLES, WALL, Legend, own_role

_MOST_OFFERED_SYMBOLS = 16


class Interpretation:
    def __init__(self, grid: Grid, decisions: Decisions) -> None:
        self._grid, self._decisions = grid, decisions
        self._evidence = Evidence(grid)
        try:
            self._legend = infer(self._evidence, decisions.legend, decisions.invert)
        except StrayError as error:
            error.choices = legends.choices_for(error.symbol, None, decisions, PLAIN_ROLES)
            raise
        self.is_ours = all(own_role(each) == role for each, role in self._legend.items())
        self.form = "sheet" if grid.is_table else "characters"

    def drawing(self) -> Drawing:
        drawing = legends.draw(self._grid, self._legend)
        return in_outer_wall(drawing, must_start=self.is_ours and not self._grid.is_table)

    def legend(self) -> Message | None:
        is_plain = self.is_ours and not self._decisions.legend
        return None if is_plain else legends.describe(self._grid, self._legend)

    def choices(self) -> list[Choice]:
        choices = list(self._grid.choices)
        if self.legend() is None:
            return choices
        both = [(self._legend, True), (legends.swapped(self._legend), False)]
        if "1" in self._legend or all(self._walls(legend) for legend, _ in both):
            for legend, is_chosen in sorted(
                both, key=lambda pair: self._walls(pair[0]), reverse=True
            ):
                label = Message("maze.choice.wall", symbol=self._wall_name(legend))
                given = {self._grid.symbol(each): role for each, role in legend.items()}
                choices.append(self._decisions.offer("wall", label, is_chosen, legend=given))
        for each, role in list(self._legend.items())[:_MOST_OFFERED_SYMBOLS]:
            choices += legends.choices_for(self._grid.symbol(each), role, self._decisions)
        return choices

    def _walls(self, legend: Legend) -> str:
        return "".join(each for each in legend if legend[each] == WALL)

    def _wall_name(self, legend: Legend) -> Message:
        return legends.name_of(self._grid.symbol((self._walls(legend) or "0")[0]))

    def second_thoughts(self, start: Point, goal: Point) -> list[Message]:
        """If this legend leaves no route between the ends, and the opposite one does."""
        opposite, joins = legends.swapped(self._legend), self._evidence.joins
        if (
            self.is_ours
            or not self._walls(opposite)
            or joins(self._walls(self._legend), start, goal)
        ):
            return []
        said = Message("maze.read.other_has_route", symbol=self._wall_name(opposite))
        return [said] if joins(self._walls(opposite), start, goal) else []
