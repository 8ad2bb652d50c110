"""A small SVG writer. Its drawings are meant to be clear in black and white."""

from collections.abc import Mapping

INK = "#222"
GREY = "#aaa"
PALE = "#ddd"
PAPER = "#fff"
ACCENT = "#bf3b21"
WASH = "#f3c9b8"

_FONTS = "system-ui, 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif"


class Svg:
    """Lengths are in cells; ``pixels`` is the size of one when the drawing is shown as it is."""

    def __init__(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        pixels: float,
        has_paper: bool = True,
    ) -> None:
        self._box = (left, top, width, height)
        self._pixels = pixels
        self._elements: list[str] = []
        if has_paper:
            self.path(f"M{left:g} {top:g}h{width:g}v{height:g}h{-width:g}z", fill=PAPER)

    def path(
        self, outline: str, fill: str = "none", stroke: str = "none", width: float = 0
    ) -> None:
        if outline:
            style = f'fill="{fill}" stroke="{stroke}" stroke-width="{width:g}"'
            self._elements.append(f'<path d="{outline}" {style}/>')

    def grid(self, width: int, height: int, stroke: str, line: float) -> None:
        across = "".join(f"M0 {y}h{width}" for y in range(height + 1))
        self.path(
            across + "".join(f"M{x} 0v{height}" for x in range(width + 1)), "none", stroke, line
        )

    def text(self, x: float, y: float, content: str, size: float, fill: str = INK) -> None:
        """Centred on a point. Whatever the content is, it stays text."""
        from html import escape  # Its table of entities would delay the page's start.

        # XML has no way to write some characters, escaped or not.
        legal = "".join(c for c in content if c >= " " and c not in "\ufffe\uffff")
        place = f'x="{x:g}" y="{y + 0.36 * size:g}"'
        self._elements.append(
            f'<text {place} font-size="{size:g}" fill="{fill}">{escape(legal)}</text>'
        )

    def __str__(self) -> str:
        return self.document({})

    def document(self, own_attributes: Mapping[str, str]) -> str:
        _, _, width, height = self._box
        attributes = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": " ".join(f"{length:g}" for length in self._box),
            "width": f"{width * self._pixels:.0f}",
            "height": f"{height * self._pixels:.0f}",
            "font-family": _FONTS,
            "text-anchor": "middle",
            "text-rendering": "geometricPrecision",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
            **own_attributes,
        }
        opening = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        return "\n".join([f"<svg {opening}>", *self._elements, "</svg>", ""])
