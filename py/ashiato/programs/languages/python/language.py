"""Python, as a value."""

import re
from contextlib import AbstractContextManager
from pkgutil import get_data

from ashiato.maze.listings import exam_listing
from ashiato.programs.languages import Language, Role
from ashiato.programs.languages.python import advice, files, wording
from ashiato.programs.runs.folders import Launch, Starter
from ashiato.tiles.listings import sliding_listing

_MODELS_BESIDE_TRACES = {"exam": exam_listing, "tiles": sliding_listing}


_COMMENT_OR_STRING = re.compile(r"""#.*|("{3}|'{3})[\s\S]*?\1|(["'])(?:\\.|[^\\\n])*?\2""")
_READING = re.compile(r"\b(?:input|stdin|__stdin__|open|fileinput|read|read_text)\b")


def _reads_input(source: str) -> bool:
    return bool(_READING.search(_COMMENT_OR_STRING.sub("", source)))


def _listing(name: str) -> str:
    return (get_data(__name__, f"listings/{name}.py") or b"").decode()


def _program_for(task: str, role: Role) -> str:
    if role == "model" and task in _MODELS_BESIDE_TRACES:
        return _MODELS_BESIDE_TRACES[task]().source
    return _listing(f"{task}_{role}")


def _starter(launch: Launch) -> AbstractContextManager[Starter]:
    from ashiato.programs.languages.python.child import starter  # The page never needs it.

    return starter(launch)


PYTHON = Language(
    key="python",
    suffixes=(".py",),
    media_type="text/x-python",
    telltale=re.compile(
        r"^[ \t]*(import \w|from [\w.]+ import |def \w+\(|print\()|\binput\(\)", re.MULTILINE
    ),
    reads_input=_reads_input,
    first_program=lambda kind: _listing(f"{kind}_first"),
    program_for=_program_for,
    text_of=files.text_of,
    for_saving=files.for_saving,
    box="ashiato.programs.languages.python.box:start",
    starter=_starter,
    write_value=wording.write_value,
    write_figure=wording.write_figure,
    write_call=wording.write_call,
    advise=advice.advise,
    is_compile_error=advice.is_compile_error,
)
