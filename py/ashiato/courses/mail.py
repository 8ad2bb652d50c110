"""Finds the results in what a teacher is sent: files, pasted messages and saved mail."""

import html
import re
from collections.abc import Iterator
from email import message_from_string, policy
from itertools import pairwise
from urllib.parse import unquote

_FILE = re.compile(r'(?=\{\s*"format")')
_HEADERS = re.compile(r"(?:^[\w-]+:.*\n(?:[ \t].*\n)*)+", re.MULTILINE)
_PROOFPOINT = re.compile(r"(?<=/v2/url\?u=)[^&]+")
_SCANNERS_IN_TURN = 3
# No link holds any of these. Mail breaks a long line with them, and quotes it.
_BREAKS = re.compile(r"<wbr ?/?>|<br ?/?>|=(?=\r?\n)|[\s>|\u00ad\u200b]")
_FRAGMENT = r"\d+\.[a-z]+\.[\w-]*(?:\.[a-z]-[\w-]+)*(?:\.[0-9a-f]{6})?"
# Any link of ours counts, so that a student who has sent the wrong one is not passed over.
# A scanner may have put something else in the place of "#".
_LINK = re.compile(rf"(?:#(?=\d+\.[a-z]+\.)|(?=1\.result\.))({_FRAGMENT})", re.ASCII)


def find_results(text: str) -> Iterator[str]:
    """What may each be a result: files one after another, or links among any other words.

    A text with neither is given back whole, for its reader to refuse.
    """
    starts = [
        found.start() for found in _HEADERS.finditer(text) if "mime-version:" in found[0].lower()
    ]
    mails = (text[start:end] for start, end in pairwise([*starts, len(text)]))
    pieces = _pieces(text[: starts[0]] if starts else text)
    for mail in mails:
        pieces += (piece for part in _parts_of_mail(mail) for piece in _pieces(part))
        pieces += _links(mail)  # One may have been pasted straight after it.
    # A message often has the same link twice: as plain text and as HTML, or shown and behind.
    yield from dict.fromkeys(pieces) or [text]


def _parts_of_mail(text: str) -> list[str]:
    parts = message_from_string(text, policy=policy.default).walk()
    payloads = (part.get_payload(decode=True) for part in parts)
    return [each.decode(errors="replace") for each in payloads if isinstance(each, bytes)]


def _pieces(text: str) -> list[str]:
    before, *files = _FILE.split(text)
    if before.lstrip().startswith("{") and '"format"' in before:  # Its keys are in another order.
        return [text]
    pieces = _links(before)
    for file in files:
        end = file.rfind("}") + 1 or len(file)
        pieces += [file[:end], *_links(file[end:])]
    return pieces


def _links(text: str) -> list[str]:
    text = _BREAKS.sub("", html.unescape(text))
    text = _PROOFPOINT.sub(lambda address: address[0].replace("-", "%"), text)
    for _ in range(_SCANNERS_IN_TURN):
        text = unquote(text)
    return [f"#{fragment}" for fragment in _LINK.findall(text)]
