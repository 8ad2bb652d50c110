"""An SVG from a maze generator, whose walls are level and upright lines on a square grid."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from ashiato.core.errors import InputError
from ashiato.core.messages import Message
from ashiato.maze.formats.ends import Drawing
from ashiato.maze.formats.pictures import fences
from ashiato.maze.formats.pictures.bitmap import INK, Bitmap
from ashiato.maze.formats.svg.elements import Element
from ashiato.maze.model import check_size

Segment = tuple[complex, complex]
"""Its two ends, each as x + yj."""

_NUMBER = re.compile(r"[-+]?(?:\d{1,9}\.?\d*|\.\d+)")
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")


def read(elements: Sequence[Element]) -> Drawing:
    by_pen: dict[tuple[str, ...], list[Segment]] = defaultdict(list)
    for element in elements:
        pen = tuple(element.attributes.get(name, "") for name in ("stroke", "class", "transform"))
        by_pen[pen] += _segments(element)
    # A solution has a pen of its own, and is shorter than the walls.
    walls = max(by_pen.values(), key=lambda lines: sum(abs(end - start) for start, end in lines))
    drawing = _on_grid(walls)
    if fences.is_table(drawing.maze):
        raise InputError("svg_no_maze")
    notes = [Message("maze.read.lines")]
    if sum(map(len, by_pen.values())) > len(walls):
        notes.append(Message("maze.read.other_lines"))
    return drawing._replace(notes=notes)


def _segments(element: Element) -> Iterator[Segment]:
    attributes = element.attributes
    if element.tag == "line":
        x1, y1, x2, y2 = (attributes.get(name, "0") for name in ("x1", "y1", "x2", "y2"))
        return _follow(f"M{x1} {y1} {x2} {y2}".replace("px", ""))
    if element.tag in ("polyline", "polygon"):
        return _follow("M" + attributes.get("points", "") + "z" * (element.tag == "polygon"))
    return _follow(attributes.get("d", ""))


def _follow(path: str) -> Iterator[Segment]:
    """The straight lines of a path, as far as its first curve."""
    here = first = 0j
    for command, arguments in _COMMAND.findall(path):
        if command not in "MmLlHhVvZz":
            return
        for index, there in enumerate(_places(command, arguments, here, first)):
            if command in "Mm" and index == 0:
                first = there
            elif there != here:
                yield here, there
            here = there


def _places(command: str, arguments: str, here: complex, first: complex) -> list[complex]:
    """Where one command takes the pen."""
    numbers = [float(number) for number in _NUMBER.findall(arguments)]
    if command in "Zz":
        return [first]
    if command in "Hh":
        places = [complex(x, here.imag * command.isupper()) for x in numbers]
    elif command in "Vv":
        places = [complex(here.real * command.isupper(), y) for y in numbers]
    else:
        places = list(map(complex, numbers[::2], numbers[1::2]))
    return places if command.isupper() else list(accumulate(places, initial=here))[1:]


def _on_grid(walls: list[Segment]) -> Drawing:
    xs = _number_lines({end.real for wall in walls for end in wall})
    ys = _number_lines({end.imag for wall in walls for end in wall})
    width, height = max(xs.values()), max(ys.values())
    check_size(width, height)
    uprights, levels = bytearray((width + 1) * height), bytearray(width * (height + 1))
    for wall in walls:
        left, right = sorted(xs[end.real] for end in wall)
        top, bottom = sorted(ys[end.imag] for end in wall)
        if top == bottom:
            levels[top * width + left : top * width + right] = [INK] * (right - left)
        elif left == right:
            stride = width + 1
            uprights[top * stride + left : bottom * stride : stride] = [INK] * (bottom - top)
        else:
            raise InputError("svg_no_maze")
    drawing = fences.as_drawing(
        Bitmap(width + 1, height, bytes(uprights)),
        Bitmap(width, height + 1, bytes(levels)),
        bytes(width * height),
    )
    if len(drawing.gaps) >= width + height:  # Half of the outer wall is missing.
        raise InputError("svg_no_maze")
    return drawing


def _number_lines(places: set[float]) -> dict[float, int]:
    """The number of the grid line that each place is on."""
    distinct = sorted({round(place, 2) for place in places})
    if len(distinct) < 3:
        raise InputError("svg_no_maze")
    length = distinct[-1] - distinct[0]
    cells = round(length / min(after - before for before, after in pairwise(distinct)))
    numbers = {place: (place - distinct[0]) * cells / length for place in places}
    is_regular = all(abs(number - round(number)) < 0.1 for number in numbers.values())
    if not is_regular or cells > 2 * len(distinct):
        raise InputError("svg_no_maze")
    return {place: round(number) for place, number in numbers.items()}
