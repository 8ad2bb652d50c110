"""The drawing tools are the problem's own symbols, and the cells that its input names."""

from collections.abc import Callable
from functools import partial

from ashiato.app.protocol.sections import RailTool
from ashiato.app.strokes import ERASE, LOOK, Spot, Stroke, Tool, point_under
from ashiato.core.geometry import Point, cells_between, is_inside
from ashiato.core.messages import Message
from ashiato.problem.boards import Board
from ashiato.problem.legends.marks import census_of
from ashiato.problem.model import Problem, Shown

_SYMBOL, _POINT = "symbol-", "point-"
_MOST_TOOLS = 7
"""Any other symbol can be typed into the input."""


def rail_for(shown: Shown | None) -> list[RailTool]:
    look = RailTool(LOOK.name, Message("silver.tool.look"), Message("problem.tip.look"))
    return [look, *(_drawing_tools(shown) if shown else [])][:_MOST_TOOLS]


def _drawing_tools(shown: Shown) -> list[RailTool]:
    legend, census = shown.legend, census_of(shown.samples)
    if legend.slides:
        caption, tip = Message("problem.tool.slide"), Message("problem.tip.slide")
        return [RailTool(_SYMBOL + legend.floor, caption, tip, symbol=legend.floor)]
    tools = []
    for number in range(1, len(shown.board.points) + 1):
        caption = Message("problem.point", number=number)
        tools.append(RailTool(f"{_POINT}{number}", caption, caption, symbol=f"({number})"))
    for symbol in dict.fromkeys(
        filter(None, [legend.wall, legend.floor, *census.marks, *census.ground])
    ):
        caption = Message("problem.tool.wall" if symbol == legend.wall else "problem.tool.draw")
        tip = Message("problem.tip.draw", symbol=symbol)
        tools.append(RailTool(_SYMBOL + symbol, caption, tip, symbol=symbol.replace(" ", "␣")))
    return tools


def begin_stroke(problem: Problem, spot: Spot, tool: Tool) -> Stroke[Problem] | None:
    shown, point = problem.shown, point_under(spot)
    if not (shown and is_inside(shown.board, point)):
        return None
    if tool == ERASE:
        tool = Tool(_SYMBOL + shown.legend.floor)
    if tool.name not in [each.name for each in _drawing_tools(shown)]:
        return None
    if tool.name.startswith(_POINT):
        return _Sweep(spot, partial(_move_point, int(tool.name.removeprefix(_POINT)) - 1))
    symbol, unique = tool.name.removeprefix(_SYMBOL), census_of(shown.samples).unique
    if shown.legend.slides:
        return _Sweep(spot, partial(_slide, symbol))
    if symbol in unique:
        return _Sweep(spot, partial(_move_mark, symbol, shown.board))
    if shown.board.at(point) == symbol:  # As a second tap takes a maze's wall away.
        symbol = shown.legend.floor
    return _Sweep(spot, partial(_paint, symbol, unique))


class _Sweep(Stroke[Problem]):
    def __init__(self, spot: Spot, change: Callable[[Board, Point], Board]) -> None:
        super().__init__(spot)
        self._change = change

    def drag(self, problem: Problem, spot: Spot) -> Problem:
        if not problem.shown:
            return problem
        board = problem.shown.board
        for point in cells_between(point_under(self.spot), point_under(spot)):
            board = self._change(board, point) if is_inside(board, point) else board
        self.spot = spot
        return problem if board == problem.shown.board else problem.with_board(board)


def _paint(symbol: str, spared: list[str], board: Board, point: Point) -> Board:
    return board if board.at(point) in spared else board.with_symbol(symbol, [point])


def _move_point(index: int, board: Board, point: Point) -> Board:
    return board._replace(points=(*board.points[:index], point, *board.points[index + 1 :]))


def _move_mark(mark: str, before_the_stroke: Board, _: Board, point: Point) -> Board:
    """It changes places with what is there, and disturbs nothing on its way."""
    board = before_the_stroke
    return board.with_symbol(board.at(point), board.where(mark)).with_symbol(mark, [point])


def _slide(blank: str, board: Board, point: Point) -> Board:
    for step in cells_between(next(iter(board.where(blank)), point), point):
        board = _move_mark(blank, board, board, step)
    return board
