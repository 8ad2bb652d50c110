"""A problem's board as an SVG drawing, in its own symbols."""

from ashiato.core.display.svg import ACCENT, GREY, INK, MOST_TEXTS, PAPER, Svg
from ashiato.problem.model import Problem


def problem_svg(problem: Problem) -> str:
    svg = Svg(-0.25, -0.25, problem.width + 0.5, problem.height + 0.5, pixels=32)
    if shown := problem.shown:
        board, wall = shown.board, shown.legend.wall
        svg.path("".join(f"M{x} {y}h1v1h-1z" for x, y in board.where(wall)), INK)
        for x, y in board.everywhere() if len(board.symbols) <= MOST_TEXTS else ():
            symbol = board.at((x, y))
            size = min(0.55, 1.4 / max(len(symbol), 1))
            svg.text(x + 0.5, y + 0.5, symbol, size, PAPER if symbol == wall else INK)
        rings = (
            f"M{x + 0.1:g} {y + 0.5:g}a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0" for x, y in board.points
        )
        svg.path("".join(rings), stroke=ACCENT, width=0.08)
    svg.grid(problem.width, problem.height, GREY, 0.03)
    return str(svg)
