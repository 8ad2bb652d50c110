"""The second step of reading: what each symbol of a grid stands for."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ashiato.core.errors import InputError
from ashiato.core.files.reading import LEGEND_TOPIC, Choice
from ashiato.core.messages import Message
from ashiato.maze.characters import COSTS, GOAL_MARKS, START_MARKS
from ashiato.maze.formats.decisions import Decisions
from ashiato.maze.formats.ends import Drawing, Mark
from ashiato.maze.formats.layouts.grid import EMPTY, Grid
from ashiato.maze.model import BLOCKED, PLAIN, Maze

WALL, OPEN, START, GOAL = "wall", "open", "start", "goal"
PLAIN_ROLES = (WALL, OPEN, START, GOAL)
ROLES = (*PLAIN_ROLES, *"23456789")

Legend: TypeAlias = dict[str, str]
"""A role for each of a grid's characters."""

_SPACE = "space"
_ENTRY = re.compile(rf"\s*(\S+?)=({'|'.join(ROLES)})(?:,|\s|$)")


def own_role(symbol: str) -> str | None:
    if symbol not in COSTS:
        return None
    if symbol in START_MARKS + GOAL_MARKS:
        return START if symbol in START_MARKS else GOAL
    return {BLOCKED: WALL, PLAIN: OPEN}.get(COSTS[symbol], symbol)


def parse_legend(text: str) -> dict[str, str]:
    """Such as ``%=wall,P=start,space=open``."""
    if _ENTRY.sub("", text).strip() or not text.strip():
        raise InputError("bad_legend")
    return {EMPTY if symbol == _SPACE else symbol: role for symbol, role in _ENTRY.findall(text)}


def check_legend(legend: Mapping[str, str]) -> None:
    if any(role not in ROLES for role in legend.values()):
        raise InputError("bad_legend")


def swapped(legend: Legend) -> Legend:
    return {each: {WALL: OPEN, OPEN: WALL}.get(role, role) for each, role in legend.items()}


def draw(grid: Grid, legend: Legend) -> Drawing:
    table = {
        ord(each): int(role) if role.isdigit() else BLOCKED if role == WALL else PLAIN
        for each, role in legend.items()
    }
    text = "".join(grid.rows)
    costs = text.translate(table).encode("ascii")

    def points(role: str) -> list[tuple[int, int]]:
        characters = "".join(each for each in legend if legend[each] == role)
        found = re.finditer("|".join(map(re.escape, characters)), text) if characters else ()
        return [divmod(match.start(), grid.width)[::-1] for match in found]

    starts = [Mark(point, **grid.place(*point)) for point in points(START)[:2]]
    maze = Maze(grid.width, grid.height, costs, bytes(len(costs)))
    return Drawing(maze, starts, points(GOAL), notes=grid.notes, cut_off=grid.cut_off)


def name_of(symbol: str) -> Message:
    is_empty = symbol == EMPTY
    return Message("maze.legend.space") if is_empty else Message("as_written", text=symbol[:20])


def _role_name(role: str) -> Message:
    return (
        Message("maze.legend.cost", cost=role) if role.isdigit() else Message(f"maze.legend.{role}")
    )


def describe(grid: Grid, legend: Legend) -> Message:
    """Such as ``% wall · P start · . goal``."""
    characters = sorted(legend, key=lambda each: ROLES.index(legend[each]))
    entries = [
        Message(
            "maze.legend.entry", symbol=name_of(grid.symbol(each)), role=_role_name(legend[each])
        )
        for each in characters
        if legend[each] != each
    ]
    return Message("maze.legend", entries=entries)


def choices_for(
    symbol: str, role: str | None, decisions: Decisions, roles: Sequence[str] = ROLES
) -> list[Choice]:
    """Each role that one symbol could have."""
    return [
        decisions.offer(
            LEGEND_TOPIC + symbol,
            _role_name(each),
            each == role,
            legend={**decisions.legend, symbol: each},
        )
        for each in roles
    ]
