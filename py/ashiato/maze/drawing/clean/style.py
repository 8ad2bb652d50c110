"""What can be chosen about a clean picture."""

from dataclasses import dataclass
from typing import Final, Literal, TypedDict

from ashiato.core.errors import InputError

ENDS = ("arrows", "gaps", "letters")
SHADED: Final = "shaded"
THINNEST_WALL, THICKEST_WALL = 0.02, 0.6
NARROWEST_MM, WIDEST_MM = 10, 2000


class Options(TypedDict, total=False):
    ends: str
    wall: float
    width_mm: float
    solution: bool | Literal["shaded"]
    diagonal: bool
    grid: bool
    axes: bool


@dataclass(frozen=True)
class Style:
    ends: str = "arrows"
    wall: float = 0.15
    width_mm: float = 160
    solution: bool | Literal["shaded"] = False
    diagonal: bool = False
    grid: bool = False
    axes: bool = False

    def __post_init__(self) -> None:
        if self.ends not in ENDS:
            raise InputError("unknown_choice", value=str(self.ends), choices=", ".join(ENDS))
        if self.solution not in (False, True, SHADED):
            choices = f"False, True, {SHADED}"
            raise InputError("unknown_choice", value=str(self.solution), choices=choices)
        if not THINNEST_WALL <= self.wall <= THICKEST_WALL:
            raise InputError("picture_wall", low=THINNEST_WALL, high=THICKEST_WALL)
        if not NARROWEST_MM <= self.width_mm <= WIDEST_MM:
            raise InputError("picture_width", low=NARROWEST_MM, high=WIDEST_MM)
