"""C and C++, as values."""

import re
from contextlib import AbstractContextManager
from functools import partial
from pkgutil import get_data

from ashiato.core.files.text import decode
from ashiato.programs.languages import Language, Role
from ashiato.programs.languages.c import advice, dialects, wording
from ashiato.programs.languages.c.hints import bare_code
from ashiato.programs.runs.folders import Launch, Starter

_READING = re.compile(r"\b(?:stdin|cin|f?scanf|gets|getchar(_unlocked)?|fopen|ifstream|read)\b")
_WRITTEN_IN_CPP = ("shortest",)
_USUAL_SECONDS = 3


def _listing(name: str) -> str:
    return (get_data(__name__, f"listings/{name}") or b"").decode()


def _cpp_program_for(task: str, role: Role) -> str:
    """The others are written in the part of C that is C++ too."""
    return _listing(f"{task}_{role}.{'cpp' if task in _WRITTEN_IN_CPP else 'c'}")


def _starter(dialect: dialects.Dialect, launch: Launch) -> AbstractContextManager[Starter]:
    from ashiato.programs.languages.c import native, under_node  # The page never needs them.

    start = under_node.starter if launch.is_counted else native.starter
    return start(launch, dialect)


C = Language(
    key="c",
    suffixes=(".c",),
    media_type="text/x-c",
    telltale=re.compile(
        r'^[ \t]*(#[ \t]*include[ \t]*[<"]|(int |void )?main[ \t]*\([\w *,[\]]*\)\s*\{)',
        re.MULTILINE,
    ),
    reads_input=lambda source: bool(_READING.search(bare_code(source))),
    program_for=lambda task, role: _listing(f"{task}_{role}.c"),
    text_of=decode,
    for_saving=str,
    box="ashiato.programs.languages.c.box:start_c",
    starter=partial(_starter, dialects.C),
    write_value=wording.write_value,
    write_figure=wording.write_figure,
    write_call=wording.write_call,
    advise=advice.advise,
    is_compile_error=advice.is_compile_error,
    usual_seconds=_USUAL_SECONDS,
    largest_integer=2**63 - 1,
)
CPP = C._replace(
    key="cpp",
    suffixes=(".cpp", ".cc"),
    media_type="text/x-c++",
    telltale=re.compile(
        r"^[ \t]*(#[ \t]*include[ \t]*[<\"](\w+[>\"]|bits/)|using namespace \w+;)", re.MULTILINE
    ),
    program_for=_cpp_program_for,
    box="ashiato.programs.languages.c.box:start_cpp",
    starter=partial(_starter, dialects.CPP),
)
