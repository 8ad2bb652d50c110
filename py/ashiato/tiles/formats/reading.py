"""From the boards in a text to one puzzle, with the other ways that the text could be meant."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ashiato.core.errors import InputError
from ashiato.core.files.reading import Choice, Reading
from ashiato.core.files.text import TEXT_OR_BYTES, check_type
from ashiato.core.messages import Message
from ashiato.tiles.formats.boards import WrittenBoard
from ashiato.tiles.formats.goals import (
    GOALS,
    ListedPuzzle,
    labelled_cases,
    other_goals,
    role_of,
    usual_goal,
)
from ashiato.tiles.formats.layout import clean
from ashiato.tiles.formats.lettered import find_lettered
from ashiato.tiles.formats.numbered import Finding, find_numbered
from ashiato.tiles.formats.saved import format_board, punctuated_boards, saved_boards
from ashiato.tiles.model import BLANK, Puzzle

_MOST_REMARKS = 3
_LONGEST_QUOTE = 40


class Decisions(NamedTuple):
    """What the user has settled, by topic. An empty string leaves it to the reader."""

    rows: str = ""
    """Either "board" or "all": whether what stands around a run of numbers is more tiles."""
    case: str = ""
    """Which puzzle, from 1; or "pair", for two boards as the start and the goal."""
    goal: str = ""
    """One of GOALS, for a puzzle that has none."""

    @classmethod
    def parse(cls, value: str) -> "Decisions":
        pairs = (word.partition("=") for word in value.split())
        return cls(**{topic: answer for topic, _, answer in pairs if topic in cls._fields})

    def value(self, topic: str, answer: str) -> str:
        """All the decisions with one changed. That one comes first, so that values differ."""
        others = [f"{key}={old}" for key, old in self._asdict().items() if old and key != topic]
        return " ".join([f"{topic}={answer}", *others])


class _Questions:
    """Gathers the choices while the reader takes its decisions."""

    def __init__(self, decisions: Decisions) -> None:
        self.decisions = decisions
        self.choices: list[Choice] = []

    def settle(self, topic: str, answers: Mapping[str, Message], usual: str) -> str:
        wanted: str = getattr(self.decisions, topic)
        taken = wanted if wanted in answers else usual
        if len(answers) > 1:
            self.choices += [
                Choice(self.decisions.value(topic, answer), label, answer == taken, topic)
                for answer, label in answers.items()
            ]
        return taken


def parse_puzzle(start: str | bytes, goal: str | bytes | None = None) -> Puzzle:
    """Read a puzzle, such as ``parse_puzzle("12/3*", "23/1*")``.

    With no ``goal``, the first text may hold both boards; or else the goal is the tiles in order.
    Raises InputError, naming the tile or the row, if that is not a puzzle.
    """
    check_type("start", start, TEXT_OR_BYTES, "text")
    if goal is not None:
        check_type("goal", goal, TEXT_OR_BYTES, "text")
    return read_puzzle(start, goal).puzzle


def read_puzzle(
    start: str | bytes, goal: str | bytes | None = None, choice: str = ""
) -> Reading[Puzzle]:
    """``choice`` is the value of one of an earlier reading's choices."""
    text = clean(start)
    goal_text = None if goal is None else clean(goal)
    both = text if goal_text is None else f"{text.strip()}\n\n{goal_text.strip()}"
    if saved := saved_boards(both):
        return _reading(_puzzle(*saved), [], [])

    questions = _Questions(Decisions.parse(choice))
    boards, remarks, _ = _find(text, "start", questions)
    first, last = _choose_case(boards, questions)
    if goal_text is not None:
        goals, more_remarks, _ = _find(goal_text, "goal", _Questions(Decisions()))
        case = labelled_cases(goals)[-1]
        last, remarks = case.goal or case.start, remarks + more_remarks

    notes = _remark_notes(remarks, [first, last] if last else [first])
    notes += [*first.notes, *(last.notes if last else ())]
    if len(boards) > 2 or (len(boards) == 2 and not last):
        notes.append(Message("tiles.read.several", count=len(boards)))
    if last is None:
        last = _choose_goal(first, questions)
        notes += last.notes
    puzzle = _puzzle(first, last)
    if first.is_flat and puzzle.height == 1:
        notes.append(Message("tiles.read.one_row"))
    return _reading(puzzle, notes, questions.choices)


def _reading(puzzle: Puzzle, notes: list[Message], choices: list[Choice]) -> Reading[Puzzle]:
    form = Message("tiles.form", width=puzzle.width, height=puzzle.height)
    different = {repr(note): note for note in notes}
    return Reading(puzzle, form, list(different.values()), choices)


def _find(text: str, role: str, questions: _Questions) -> Finding:
    """Runs of numbers come first. If every row could be tiles as well, that is offered."""
    numbered = find_numbered(text)
    if numbered.unexplained and len(numbered.boards) > 1:
        raise InputError("tiles_stray_row", text=numbered.unexplained.strip()[:_LONGEST_QUOTE])
    if numbered.unexplained or not numbered.boards:
        boards = punctuated_boards(text)
        return Finding(boards, []) if boards else find_lettered(text, role)
    findings = {"board": numbered}
    with suppress(InputError):
        whole = find_lettered(text, role)
        one, other = numbered.boards[0], whole.boards[0]
        if other.width == one.width and other.height > one.height:
            findings["all"] = whole
    answers = {
        name: Message(f"tiles.read.rows.{name}", shape=finding.boards[0].shape)
        for name, finding in findings.items()
    }
    # In our own notation a row of letters is tiles, whatever the rows below it are.
    is_ours = "all" in findings and BLANK in text and numbered.remarks and not whole.remarks
    return findings[questions.settle("rows", answers, "all" if is_ours else "board")]


def _choose_case(boards: Sequence[WrittenBoard], questions: _Questions) -> ListedPuzzle:
    cases = {str(number): case for number, case in enumerate(labelled_cases(boards), 1)}
    answers = {
        number: Message("tiles.read.case", number=number, board=_glimpse(case.start))
        for number, case in cases.items()
    }
    usual = "1"
    if len(cases) == len(boards) == 2 and role_of(boards[1]) != "start":
        start, goal = boards
        is_listed = start.is_one_of_many or len(start.tiles) != len(goal.tiles)
        cases["pair"], answers["pair"] = ListedPuzzle(start, goal), Message("tiles.read.pair")
        usual = "1" if is_listed else "pair"
        if len(start.tiles) != len(goal.tiles):
            del answers["pair"]
    return cases[questions.settle("case", answers, usual)]


def _glimpse(board: WrittenBoard) -> str:
    text = format_board(board.tiles, board.width)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _choose_goal(start: WrittenBoard, questions: _Questions) -> WrittenBoard:
    reachable = other_goals(start)
    offered = [name for name in GOALS if name in ("order", questions.decisions.goal, *reachable)]
    answers = {name: Message(f"tiles.read.goal.{name}") for name in offered}
    name = questions.settle("goal", answers, "order")
    notes = [Message("tiles.read.usual_goal"), *reachable.values()] if name == "order" else []
    return start._replace(tiles=usual_goal(name, start), notes=notes)


def _remark_notes(remarks: Sequence[str], boards: Sequence[WrittenBoard]) -> list[Message]:
    understood = [board.label for board in boards if role_of(board)]
    passed = [remark[:_LONGEST_QUOTE] for remark in remarks if remark not in understood]
    notes = [Message("tiles.read.passed", text=text) for text in passed[:_MOST_REMARKS]]
    if len(passed) > _MOST_REMARKS:
        notes.append(Message("tiles.read.passed_more", count=len(passed) - _MOST_REMARKS))
    return notes


def _puzzle(start: WrittenBoard, goal: WrittenBoard) -> Puzzle:
    width = goal.width if start.is_flat and not goal.is_flat else start.width
    if len(start.tiles) != len(goal.tiles) or (not goal.is_flat and goal.width != width):
        raise InputError("tiles_sizes", start=start.shape, goal=goal.shape)
    return Puzzle(width, len(start.tiles) // width, start.tiles, goal.tiles)
