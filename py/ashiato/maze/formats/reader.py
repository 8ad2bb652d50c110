"""Reading a maze, from a file's text or picture to the maze with its ends."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ashiato.core.errors import InputError
from ashiato.core.files.pictures import Picture
from ashiato.core.files.reading import Choice, Reading, Source
from ashiato.core.files.text import Line, read_lines
from ashiato.core.geometry import Point, Size
from ashiato.core.links import is_link
from ashiato.core.messages import Message
from ashiato.core.settings import ON
from ashiato.maze.formats import ends, headers, moving_ai, numbered_ends, pictures, svg, thin_walls
from ashiato.maze.formats.decisions import Decisions
from ashiato.maze.formats.interpretation import Interpretation
from ashiato.maze.formats.layouts import lay_out, literals
from ashiato.maze.formats.layouts.grid import CellRow, Grid, grid_of_cells
from ashiato.maze.formats.wall_drawings import with_posts
from ashiato.maze.links import from_link
from ashiato.maze.model import Maze

T = TypeVar("T")

_MOST_OFFERED_CASES = 60


class Reader:
    """Each step adds to the notes and the choices whatever it has had to infer."""

    def __init__(self, decisions: Decisions, size: Size | None, given: ends.Stated) -> None:
        """``size`` is the one to insist on, and the ends that are ``given`` replace the file's."""
        self._decisions, self._size, self._given = decisions, size, given
        self._stated: ends.Stated = {}
        self._notes: list[Message] = []
        self._choices: list[Choice] = []
        self._interpretation: Interpretation | None = None

    def read(self, source: Source | Grid) -> Reading[Maze]:
        if isinstance(source, Grid):
            form, drawing = self._grid(source)
        elif isinstance(source, Picture):
            form, drawing = self._picture(source)
        else:
            form, drawing = self._text(source)
        found = (drawing.maze.width, drawing.maze.height)
        if self._size:
            headers.check_declared_size(
                self._size, found, len(drawing.maze.costs) - drawing.cut_off
            )
        maze = self._with_ends(drawing, may_use_corners=form not in ("moving_ai", "scenario"))
        return Reading(
            maze,
            Message(f"maze.form.{form}", width=maze.width, height=maze.height),
            [*drawing.notes, *self._notes],
            self._choices,
            settings={"diagonal": ON} if form in ("moving_ai", "scenario") else {},
            legend=self._interpretation.legend() if self._interpretation else None,
        )

    def _picture(self, picture: Picture) -> tuple[str, ends.Drawing]:
        for invert, code in ((False, "picture"), (True, "picture_inverted")):
            label, is_chosen = Message(f"maze.choice.{code}"), invert == self._decisions.invert
            self._choices.append(self._decisions.offer("wall", label, is_chosen, invert=invert))
        return "picture", pictures.read(picture, self._decisions.invert)

    def _text(self, text: str) -> tuple[str, ends.Drawing]:
        if is_link(text):  # As a PNG that we saved holds.
            return "picture", ends.as_drawing(from_link(text))
        if svg.matches(text):
            return "svg", svg.read(text)
        lines: Sequence[Line]
        lines, self._stated = ends.take_stated(read_lines(text))
        lines, scenarios = moving_ai.take_scenarios(lines)
        if scenarios:
            return "scenario", self._scenario(lines, scenarios)
        if moving_ai.matches(lines):
            return "moving_ai", moving_ai.read(lines)

        numbers, counting = numbered_ends.named_in(text), "row0"
        rows: literals.Literal = list(lines)
        if found := literals.find(lines):
            rows = self._one_of(found)
        elif not thin_walls.matches(lines):
            case = self._one_of(headers.split_cases(lines))
            rows, self._size = list(case.lines), self._size or case.size
            self._notes += case.notes
            if case.ends:
                numbers, counting = list(case.ends), "x1" if case.is_x_first else "row1"
        form, drawing = self._rows(rows)
        if numbers and not (drawing.starts and drawing.goals):
            self._count_ends(drawing.maze, numbers, counting)
        return form, drawing

    def _rows(self, rows: literals.Literal) -> tuple[str, ends.Drawing]:
        lines = [row for row in rows if isinstance(row, Line)]
        if thin_walls.matches(redrawn := with_posts(lines)):
            return "thin_walls", thin_walls.read(redrawn)
        cells = [row for row in rows if isinstance(row, CellRow)]
        return self._grid(grid_of_cells(cells) if cells else lay_out(lines, self._decisions))

    def _grid(self, grid: Grid) -> tuple[str, ends.Drawing]:
        self._interpretation = Interpretation(grid, self._decisions)
        self._choices += self._interpretation.choices()
        return self._interpretation.form, self._interpretation.drawing()

    def _scenario(self, lines: Sequence[Line], scenarios: list[moving_ai.Scenario]) -> ends.Drawing:
        lengths = [Message("maze.case.length", length=each.length) for each in scenarios]
        scenario = self._one_of(scenarios, lengths)
        drawing = moving_ai.read(lines) if moving_ai.matches(lines) else None
        if drawing is None or (drawing.maze.width, drawing.maze.height) != scenario.size:
            raise InputError("scenario_needs_map", name=scenario.map_name[:80])
        self._stated = {"start": [scenario.start], "goal": [scenario.goal]}
        self._notes.append(Message("maze.read.published", length=scenario.length))
        return drawing

    def _one_of(self, cases: Sequence[T], details: Sequence[Message] = ()) -> T:
        """Where they are many, those on offer are spread among them."""
        chosen, count = self._decisions.case, len(cases)
        if not 1 <= chosen <= count:
            raise InputError("no_such_case", number=chosen, count=count)
        if count > 1:
            self._notes.append(Message("maze.read.case", number=chosen, count=count))
            for number in sorted({chosen, *range(1, count + 1, count // _MOST_OFFERED_CASES + 1)}):
                label = Message(
                    "maze.case", number=number, detail=details[number - 1] if details else ""
                )
                self._choices.append(
                    self._decisions.offer("case", label, number == chosen, case=number)
                )
        return cases[chosen - 1]

    def _count_ends(self, maze: Maze, numbers: Sequence[int], usual: str) -> None:
        points, notes, choices = numbered_ends.counted(maze, numbers, usual, self._decisions)
        counted = {role: [point] for role, point in zip(("start", "goal"), points, strict=False)}
        self._stated = counted | self._stated
        self._notes += notes
        self._choices += choices

    def _with_ends(self, drawing: ends.Drawing, may_use_corners: bool) -> Maze:
        stated = self._stated | self._given
        try:
            maze, notes = ends.place(drawing, stated)
        except InputError as error:
            if doubts := self._doubts(stated.get("start", []), stated.get("goal", [])):
                raise InputError("with_doubt", cause=error.message, doubt=doubts[0]) from None
            raise
        is_ours = self._interpretation is None or self._interpretation.is_ours
        is_unmarked = not (stated or drawing.starts or (maze.goals and (maze.start or is_ours)))
        if may_use_corners and is_unmarked and (corners := numbered_ends.corners(maze)):
            for wanted, code in ((True, "corners"), (False, "no_corners")):
                label, is_chosen = Message(f"maze.choice.{code}"), wanted == self._decisions.corners
                self._choices.append(
                    self._decisions.offer("ends", label, is_chosen, corners=wanted)
                )
            if self._decisions.corners:
                notes = [_corners_note(*corners, has_goal=bool(maze.goals))]
                maze = replace(maze, start=corners[0], goals=maze.goals or corners[1:])
        self._notes += notes + self._doubts([maze.start] if maze.start else [], maze.goals)
        return maze

    def _doubts(self, starts: Sequence[Point], goals: Sequence[Point]) -> list[Message]:
        if not (self._interpretation and starts and len(goals) == 1):
            return []
        return self._interpretation.second_thoughts(starts[0], goals[0])


def _corners_note(start: Point, goal: Point, has_goal: bool) -> Message:
    if has_goal:
        return Message("maze.read.start_as_usual", x=start[0], y=start[1])
    return Message("maze.read.corners", start=_written(start), goal=_written(goal))


def _written(point: Point) -> str:
    return f"({point[0]},{point[1]})"
