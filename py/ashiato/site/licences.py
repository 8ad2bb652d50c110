"""One text with Ashiato's licence, and the notice of every third-party part of the site."""

from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from ashiato.core.loading.packages import Package
from ashiato.programs.languages.c.toolchain import COMPILER
from ashiato.site.runtime import EDITOR, INTERPRETERS
from ashiato.site.sources import LICENCE, NOTICES, ROOT

_RULE = "=" * 80
_INTRODUCTION = (
    "Ashiato\n\n"
    "Its own licence comes first. The notices of the software that it includes follow:\n"
    "each package with the parts that are built into it, the editor, and the Python libraries."
)


def licences_text(libraries: Iterable[str], runtime: Path) -> bytes:
    sections = [
        f"{_INTRODUCTION}\n\n{_read(ROOT / LICENCE)}",
        *(
            notice
            for package in INTERPRETERS + COMPILER
            for notice in _package_notices(package.folder)
        ),
        *(_editor_notice(package, runtime) for package in EDITOR),
        *map(_library_notice, libraries),
    ]
    # Many hosts name no encoding for plain text. The byte order mark tells the browser.
    return f"\n\n{_RULE}\n".join(sections).encode("utf-8-sig")


def _package_notices(name: str) -> Iterator[str]:
    """The package's own notice, and then those of its parts."""
    own = ROOT / NOTICES / name / f"{name}.txt"
    yield _read(own)
    yield from (_read(path) for path in sorted(own.parent.glob("*.txt")) if path != own)


def _editor_notice(package: Package, runtime: Path) -> str:
    return f"{package.name} {package.version}\n\n{_read(runtime / package.folder / 'LICENSE')}"


def _library_notice(name: str) -> str:
    # The page gets whichever version is installed, so the notice must come from there too.
    library = metadata.distribution(name)
    files = sorted(file for file in library.files or () if file.name.startswith("LICENSE"))
    return "\n\n".join([f"{name} {library.version}", *(file.read_text("utf-8") for file in files)])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
