"""A link as a QR code."""

import io

MOST_CHARACTERS = 1200
"""Longer links make codes too fine to scan from a screen or a sheet."""


def qr_svg(url: str) -> str | None:
    """None if the link is too long."""
    if len(url.encode()) > MOST_CHARACTERS:
        return None

    # Imported late: the page should not pay for it at start-up.
    import segno

    file = io.BytesIO()
    segno.make_qr(url, error="l").save(
        file, kind="svg", omitsize=True, light="white", xmldecl=False
    )
    return file.getvalue().decode()
