"""The records that bring a visitor back to where they were.

They are split by how much they matter. *Work* is a puzzle and its history. A *place* is only where
one was looking, so it counts for nothing beside a puzzle that another tab has changed since.
*Progress* is the moves made so far in a task. A *program* is what was written under Code.
"""

import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ashiato.app.code.program import Script, clean_text
from ashiato.app.history import Entry, History, newest
from ashiato.app.library.records import Records
from ashiato.app.sharing.links import TITLE_KEY
from ashiato.core.errors import LinkError
from ashiato.core.links import Link, format_link, parse_link

COURSE_ON_SHOW = "visit"

# Browsers allow a site about five million characters.
_KEPT_ENTRIES = 50
_KEPT_CHARACTERS = 400_000
_KEPT_TASKS = 200


class Work(NamedTuple):
    link: Link
    history: History
    has_other_version: bool = False
    """Whether two tabs left different puzzles. The older is then one Undo away."""


class StoredWork:
    def __init__(self, records: Records) -> None:
        self._records = records
        self.version_1_link = next(iter(records.read("1.link", str)), None)
        self._upgrade_version_1()
        for name in records.names("progress.")[_KEPT_TASKS:]:
            records.remove(name)
        places = records.names("place.")
        self.shown_kind = places[0].removeprefix("place.") if places else None

    def read(self, kind: str) -> Work | None:
        """The newest work."""
        versions = self._records.read(f"work.{kind}", _parse_work)
        if not versions:
            return None
        (link, history, _), *older = versions
        has_other_version = False
        for other in reversed(older):
            has_other_version |= _add_if_unknown(other.link, link, history)
        return Work(link, history, has_other_version)

    def has_place_in(self, link: Link) -> bool:
        return bool(self._views_of(link))

    def at_last_place(self, link: Link, can_show: Callable[[Mapping[str, str]], bool]) -> Link:
        return link._replace(view=next(filter(can_show, self._views_of(link)), link.view))

    def _views_of(self, link: Link) -> list[dict[str, str]]:
        places = self._records.read(f"place.{link.kind}", _parse_place)
        return [view for puzzle, view in places if puzzle == _fingerprint(_without_place(link))]

    def begin(self, link: Link, history: History) -> None:
        """Note what a tab starts from, so that only its own changes are written."""
        if not self._records.names(f"work.{link.kind}"):
            self._records.assume(f"work.{link.kind}", _format_work(link, history))
        self._records.assume(f"place.{link.kind}", _format_place(link))
        self.shown_kind = self.shown_kind or link.kind

    def write_work(self, link: Link, history: History) -> None:
        self._records.write(f"work.{link.kind}", _format_work(link, history))

    def write_place(self, link: Link) -> None:
        """The newest place also tells which kind of puzzle was on show."""
        if link.kind != self.shown_kind:
            self.shown_kind = link.kind
            self._records.remove(f"place.{link.kind}")
        self._records.write(f"place.{link.kind}", _format_place(link))

    def read_program(self, kind: str) -> list[tuple[Script, list[str]]]:
        return self._records.read(f"program.{kind}", _parse_program)

    def write_program(self, kind: str, script: Script, earlier: list[str]) -> None:
        record = {"text": script.text, "corrections": dict(script.corrections), "earlier": earlier}
        self._records.write(f"program.{kind}", record)

    def read_progress(self, task: Link) -> list[int]:
        versions = self._records.read(_progress_name(task), lambda moves: list(map(int, moves)))
        return versions[0] if versions else []

    def write_progress(self, task: Link, moves: list[int]) -> None:
        if not moves:
            self._records.remove(_progress_name(task))
        elif moves != self.read_progress(task):
            self._records.write(_progress_name(task), moves)

    def _upgrade_version_1(self) -> None:
        """Version 1 had all the puzzles in one record, and the link on show in another."""
        records = self._records
        for puzzles in records.read("1.work", _parse_version_1):
            for work in puzzles:
                # A tab of the old page may have stayed open, and written, after an upgrade.
                if present := self.read(work.link.kind):
                    _add_if_unknown(work.link, present.link, present.history)
                link, history, _ = present or work
                self.write_work(link, history)
                if not present:
                    records.write(f"place.{link.kind}", _format_place(link))
        records.remove("1.work")
        records.remove("1.link")


def _add_if_unknown(other: Link, present: Link, history: History) -> bool:
    known = {present.puzzle}
    for entry in history.past + history.future:
        with suppress(LinkError):  # Undo says so, if it ever gets that far.
            known.add(parse_link(entry.link).puzzle)
    if other.puzzle in known:
        return False
    history.past.append(Entry(format_link(other), whole=True))
    return True


def _without_place(link: Link) -> Link:
    return link._replace(view={key: link.view[key] for key in link.view if key == TITLE_KEY})


def _fingerprint(link: Link) -> str:
    view = repr(sorted(link.view.items())).encode()
    return f"{zlib.crc32(link.puzzle):08x}{zlib.crc32(view):08x}"


def _progress_name(task: Link) -> str:
    return f"progress.{task.kind}.{_fingerprint(task)}"


def _format_work(link: Link, history: History) -> dict[str, object]:
    return {
        "link": format_link(_without_place(link)),
        "past": newest(history.past, _KEPT_ENTRIES, _KEPT_CHARACTERS),
        "future": newest(history.future, _KEPT_ENTRIES, _KEPT_CHARACTERS),
    }


def _parse_work(record: Any) -> Work:
    history = History()
    history.past = [Entry(str(link), bool(whole)) for link, whole in record["past"]]
    history.future = [Entry(str(link), bool(whole)) for link, whole in record["future"]]
    return Work(parse_link(record["link"]), history)


def _format_place(link: Link) -> dict[str, object]:
    return {"puzzle": _fingerprint(_without_place(link)), "view": link.view}


def _parse_place(record: Any) -> tuple[str, dict[str, str]]:
    return record["puzzle"], {key: str(value) for key, value in record["view"].items()}


def _parse_program(record: Any) -> tuple[Script, list[str]]:
    corrections = {name: str(each) for name, each in record["corrections"].items()}
    script = Script(clean_text(record["text"]), corrections)
    return script, [clean_text(text) for text in record["earlier"]]


def _parse_version_1(record: Any) -> list[Work]:
    return [_parse_work(work) for work in record["puzzles"].values()]
