"""Inferring a legend from the grid itself.

What occurs once is an end, and what fills the border is the wall. What a symbol usually means
breaks ties, and where that is unknown too, the wall is whatever leaves the ends joined. In a maze
that is otherwise in our own characters, or in 0 and 1, a stray symbol is a slip.
"""

from collections.abc import Mapping

from ashiato.core.errors import InputError
from ashiato.core.files.reading import UnsettledError
from ashiato.core.files.text import describe_character
from ashiato.maze.formats import ones
from ashiato.maze.formats.evidence import MOST_SYMBOLS, Evidence
from ashiato.maze.formats.layouts.grid import EMPTY
from ashiato.maze.formats.legend import GOAL, OPEN, START, WALL, Legend, own_role, swapped

_DIGITS, _COSTS = frozenset("0123456789"), frozenset("23456789")
_LONE_ENDS = frozenset("@Pp$FT")
"""Even alone in a maze of our own characters, these are no slips."""


class StrayError(UnsettledError):
    symbol: str


def infer(evidence: Evidence, given: Mapping[str, str], invert: bool) -> Legend:
    """``given`` has the user's own word on some symbols. With ``invert``, 0 is the wall."""
    symbol = evidence.grid.symbol
    settled = {each: given[symbol(each)] for each in evidence.counts if symbol(each) in given}
    legend = _Inference(evidence, settled).legend()
    is_ours = all(own_role(each) == role for each, role in legend.items())
    return (
        _inverted(legend) | settled
        if invert and (evidence.grid.is_table or not is_ours)
        else legend
    )


def _inverted(legend: Legend) -> Legend:
    """Between 0 and 1 it does not depend on what was inferred."""
    if legend.keys().isdisjoint("01"):
        return swapped(legend)
    fixed = {"0": WALL, "1": OPEN, EMPTY: OPEN if "0" in legend else WALL}
    return {each: fixed.get(each, role) for each, role in legend.items()}


class _Inference:
    def __init__(self, evidence: Evidence, settled: Legend) -> None:
        self._evidence, self._grid, self._counts = evidence, evidence.grid, evidence.counts
        self._has_users_word = bool(settled)
        ours = {each: role for each in self._counts if (role := own_role(each))}
        self._digits_are_costs = self._are_digits_costs(ours)
        if not self._digits_are_costs:
            ours = {each: role for each, role in ours.items() if each not in _DIGITS}
        self._legend = ours | settled
        self._is_foreign = any(each not in _DIGITS for each in self._recurring())

    def legend(self) -> Legend:
        if self._unknown():
            self._find_ends()
            self._refuse_strays()
            self._find_walls()
            if not self._has_users_word and ones.alone_join_the_ends(self._evidence, self._legend):
                self._legend |= {"0": WALL, "1": OPEN}
        return self._legend

    def _unknown(self) -> list[str]:
        """In reading order."""
        return [each for each in self._counts if each not in self._legend]

    def _recurring(self) -> list[str]:
        return [each for each in self._unknown() if self._counts[each] > 1]

    def _has(self, role: str) -> bool:
        return role in self._legend.values()

    def _are_digits_costs(self, ours: Legend) -> bool:
        """As they are in our own form, where 1 is no wall and there is no 0."""
        digits = _DIGITS.intersection(self._counts)
        drawn = {role for each, role in ours.items() if each not in _DIGITS and each != EMPTY}
        if self._grid.is_table:
            is_varied = sum(self._counts[digit] > 1 for digit in digits) > 3 and "0" not in digits
            return is_varied or not (
                digits & {"0", "1"} or any(map(self._evidence.fills_border, digits))
            )
        if "0" in digits:
            is_a_slip = self._counts["0"] == 1 and (WALL in drawn or len(digits) > 3)
            return is_a_slip or {WALL, OPEN} <= drawn
        if WALL not in drawn and self._evidence.fills_border("1") and digits == {"1"}:
            return False
        return digits != {"1"} or not drawn.isdisjoint({WALL, OPEN})

    # The ends.

    def _find_ends(self) -> None:
        if self._is_foreign:
            self._doubt_our_goals()
        self._find_entry_beside_exit()
        lacking = [role for role in (GOAL, START) if not self._has(role)]
        lone = self._possible_ends(lacking)
        usually = self._evidence.usually
        if len(lone) == 1 and len(lacking) == 2:
            lacking = [START if usually(lone[0], START) else GOAL]
        # The lower digit, or else the first in reading order, is the start.
        lone.sort(
            key=lambda each: (
                usually(each, GOAL) - usually(each, START),
                each if each in _DIGITS else "",
            )
        )
        for role in lacking:
            if lone:
                self._legend[lone.pop(0 if role == START else -1)] = role
        if self._is_foreign and self._has(START) and not self._has(GOAL):
            self._find_several_goals()

    def _find_several_goals(self) -> None:
        """Dots among spaces, as things to eat; or a usual goal that is neither wall nor floor."""
        usually = self._evidence.usually
        if 0 < self._counts["."] <= self._counts[EMPTY]:
            self._legend["."] = GOAL
        for each, _ in self._counts.most_common()[2:]:
            if each not in self._legend and usually(each, GOAL) and not usually(each, WALL):
                self._legend[each] = GOAL

    def _doubt_our_goals(self) -> None:
        """Among other symbols, an E may be empty, and a G one of the ghosts."""
        goals = [each for each, role in self._legend.items() if role == GOAL == own_role(each)]
        has_a_lone_one = any(self._counts[each] == 1 for each in goals)
        for each in goals if not self._has_users_word else ():
            count = self._counts[each]
            if count > 1 and (has_a_lone_one or 4 * count > self._counts.total()):
                del self._legend[each]

    def _find_entry_beside_exit(self) -> None:
        """Where an X is the exit, the E is the entry."""
        lone = {each.lower(): each for each, count in self._counts.items() if count == 1}
        entry, way_out = lone.get("e"), lone.get("x")
        if entry and way_out and not (self._has(START) or self._has_users_word):
            self._legend |= {entry: START, way_out: GOAL}

    def _possible_ends(self, lacking: list[str]) -> list[str]:
        lone = [each for each in self._unknown() if self._counts[each] == 1]
        if not any(self._evidence.usually(each, WALL) for each in self._recurring()):
            lone = [each for each in lone if each != "1"]  # It is the only wall.
        lone = [each for each in lone if each != "0"]
        if self._is_foreign:
            return lone
        if not all(self._grid.symbol(each).isprintable() for each in lone):
            return []
        if _DIGITS.issuperset(lone):
            return lone if len(lone) <= len(lacking) and self._counts["0"] else []
        if len(lone) != 1 or not lacking:
            return lone if len(lone) == 2 == len(lacking) else []
        # The C exercise's map needs no S, and must report any character that is not its own.
        is_a_map = self._evidence.fills_border("#") and not (
            self._grid.is_table or self._counts["E"]
        )
        if is_a_map and self._counts[EMPTY] and START in lacking:
            return []
        is_usual = (
            lone[0] in _LONE_ENDS
            if len(lacking) == 2
            else self._evidence.usually(lone[0], lacking[0])
        )
        return lone if is_usual else []

    # Slips.

    def _refuse_strays(self) -> None:
        grid, counts = self._grid, self._counts
        commonest = sum(count for _, count in counts.most_common(4))
        is_a_grid = grid.height > 1 and commonest >= 0.75 * len(self._evidence.text)
        allows_any = self._is_foreign and (is_a_grid or self._has_users_word)
        for each in self._unknown():
            is_a_number = each in _DIGITS and not self._digits_are_costs
            if not (is_a_number or (allows_any and grid.symbol(each).isprintable())):
                raise self._stray(each)
        if len(counts) > MOST_SYMBOLS:
            raise InputError("not_a_maze")

    def _stray(self, character: str) -> StrayError:
        (x, y), symbol = self._evidence.point_of(character), self._grid.symbol(character)
        place = self._grid.place(x, y)
        if self._grid.is_table or len(symbol) > 1:
            error = StrayError("sheet_cell", **place, cell=symbol[:20])
        else:
            error = StrayError(
                "maze_character", **place, x=x, y=y, character=describe_character(symbol)
            )
        error.symbol = symbol
        return error

    # The walls.

    def _find_walls(self) -> None:
        rest = sorted(self._unknown(), key=lambda each: -self._counts[each])
        if not self._has(WALL) and (wall := self._main_wall(rest)):
            self._legend[wall] = WALL
            rest.remove(wall)
        if rest and not self._has(OPEN):
            floor = next((each for each in rest if self._evidence.usually(each, OPEN)), rest[0])
            if floor != "1" or self._legend.get("0") == WALL:
                self._legend[floor] = OPEN
                rest.remove(floor)
        more_walls = self._more_walls(rest)
        for each in rest:
            self._legend[each] = WALL if each in more_walls else each if each in _COSTS else OPEN

    def _main_wall(self, rest: list[str]) -> str | None:
        """``rest`` has the characters that have no role yet, the commonest first."""
        evidence = self._evidence
        has_floor = len(rest) > 1 or not {WALL, START, GOAL}.issuperset(self._legend.values())
        if not has_floor:
            return next((each for each in rest if evidence.usually(each, WALL)), None)
        if ones.cross_the_grid(evidence, self._legend):
            return "0"
        for each in filter(evidence.fills_border, rest):
            if not evidence.usually(each, OPEN) or evidence.encloses_passages(each):
                return each
        if usual := [each for each in rest if evidence.usually(each, WALL)]:
            return usual[0]
        unknown = [each for each in rest if not evidence.usually(each, OPEN) and each not in _COSTS]
        joining = [each for each in unknown if self._joins_ends([each])]
        return (joining or unknown)[-1] if unknown else None

    def _more_walls(self, rest: list[str]) -> list[str]:
        """What usually is one, unless the ends are then parted, as by the dashes of a passage."""
        usual = [each for each in rest if self._evidence.usually(each, WALL)]
        usual = [each for each in usual if self._counts[each] > 1 or each == "1"]
        walls = [each for each, role in self._legend.items() if role == WALL]
        if usual and "1" not in usual and self._joins_ends(walls) > self._joins_ends(walls + usual):
            return list(filter(self._evidence.fills_border, usual))
        return usual

    def _joins_ends(self, walls: list[str]) -> bool:
        return self._evidence.joins_ends(walls, self._legend)
