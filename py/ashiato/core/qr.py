"""A link as a QR code."""

from ashiato.core.svg import Svg

MOST_CHARACTERS = 1200
"""Longer links make codes too fine to scan from a screen or a sheet."""

_QUIET_ZONE = 4


def qr_svg(url: str) -> str | None:
    """None if the link is too long."""
    if len(url.encode()) > MOST_CHARACTERS:
        return None

    # Imported late: the page should not pay for it at start-up.
    import segno

    matrix = segno.make_qr(url, error="l").matrix
    side = len(matrix) + 2 * _QUIET_ZONE
    svg = Svg(-_QUIET_ZONE, -_QUIET_ZONE, side, side, pixels=8)
    modules = ((x, y) for y, row in enumerate(matrix) for x, is_dark in enumerate(row) if is_dark)
    svg.path("".join(f"M{x} {y}h1v1h-1z" for x, y in modules), fill="#000")
    return str(svg)
