"""From a program's text to a module that can be run.

Clang is elsewhere: in a worker of the page's, or under Node. So this yields each command for it,
and is sent what came of that.
"""

import re
from collections.abc import Generator, Mapping
from pkgutil import get_data
from typing import NamedTuple, TypeAlias

from ashiato.core.limits import MAX_OUTPUT_BYTES, MAX_RECORDED_LINES
from ashiato.programs.languages.c.debug_info import MAIN
from ashiato.programs.languages.c.diagnostics import first_error, warnings_in
from ashiato.programs.languages.c.dialects import CPP_HEADERS, GCC_HEADER, Dialect, includes_of
from ashiato.programs.languages.c.functions import Symbols
from ashiato.programs.languages.c.hints import bare_code
from ashiato.programs.languages.c.hooking import add_hooks
from ashiato.programs.runs.changes import Failure

_STACK_BYTES, _MEMORY_BYTES = 32 << 20, 512 << 20
_RUNTIME = ("hooks.c", "log.h", "arrays.h", "sanitizer.h")
_CHECKS = "array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return"
_CHECKS_OF_LONG = "unsigned-integer-overflow,implicit-signed-integer-truncation,float-cast-overflow"
_LONG = re.compile(r"(?<!long )\blong\b(?! +(long|double))")
_INCLUDED = re.compile(r"^[ \t]*#[ \t]*include[ \t]*[<\"](.+?)[>\"]", re.MULTILINE)

_COMMON = ["-O0", "-I.", "-fstrict-flex-arrays=3", f"-fsanitize={_CHECKS}"]
_TO_TEXT = [
    *("-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"),
    *("-Xclang", "-disable-O0-optnone"),
    *("-g", "-fstandalone-debug", "-gomit-unreferenced-methods", "-gsimple-template-names"),
    *(
        "-Wall",
        "-Wno-error=parentheses",
        "-Werror=unicode-whitespace",
        "-ferror-limit=1",
        "-fno-caret-diagnostics",
    ),
    "-fsanitize-ignorelist=unchecked.txt",
]
_TO_OBJECT = ["-c", "-w", "-O1", "-Xclang", "-disable-llvm-passes"]
"""Only the last stage optimises. That makes a call's frame smaller, so recursion can go deeper."""
_WRAPPED = ("__wasi_fd_write", "free", "realloc", "sbrk", "exit", "abort")
_LINKING = [
    f"-Wl,--stack-first,-z,stack-size={_STACK_BYTES},--max-memory={_MEMORY_BYTES}",
    "-Wl,--strip-all,--export=__stack_pointer",
    *(f"-Wl,--wrap={name}" for name in _WRAPPED),
    *("-lc-printscan-long-double", "-lwasi-emulated-process-clocks"),
]
# Debug information on the library's functions would be most of the text, and is of no use.
_WITHOUT_DEBUGGING = """\
#pragma clang attribute push (__attribute__((nodebug)), apply_to = any(hasType(functionType)))
{}
#pragma clang attribute pop
"""


class Command(NamedTuple):
    """host/commands.mjs carries it out. What it makes goes to standard output."""

    arguments: list[str]
    files: Mapping[str, str]
    made: Mapping[str, "Command"] = {}
    """More files, each with the command that makes it."""
    is_kept: bool = False
    """Whether what it makes will be wanted again."""


class Output(NamedTuple):
    content: bytes
    """Empty if the command failed."""
    messages: str


class Built(NamedTuple):
    module: bytes
    symbols: Symbols
    warnings: list[Failure]


class Unbuilt(NamedTuple):
    failure: Failure


Building: TypeAlias = Generator[Command, Output, Built | Unbuilt]


def build(source: str, dialect: Dialect) -> Building:
    text, messages = yield _to_text(source, dialect)
    if failure := first_error(messages, source, has_failed=not text):
        return Unbuilt(failure)
    hooked = add_hooks(text.decode(), source)
    compile_ = Command(["clang", *_TO_OBJECT, "hooked.ll"], {"hooked.ll": hooked.text})
    objects = {"program.o": compile_, "hooks.o": _runtime()}
    module, of_linking = yield Command([dialect.driver, *objects, *_LINKING], {}, objects)
    if failure := first_error(of_linking, source, has_failed=not module):
        return Unbuilt(failure)
    return Built(module, hooked.symbols, warnings_in(messages))


def _to_text(source: str, dialect: Dialect) -> Command:
    name, flags = MAIN + dialect.suffix, [dialect.driver, *_COMMON, *dialect.clang_flags]
    files = {name: source, "unchecked.txt": "src:/usr/*"}
    arguments, made = [*flags, *_TO_TEXT, name], {}
    code = " ".join(bare_code(source).split())
    if _LONG.search(code):
        arguments.append(f"-fsanitize={_CHECKS_OF_LONG}")
    included = set(_INCLUDED.findall(source))
    if dialect.has_templates and included & {GCC_HEADER, *CPP_HEADERS}:
        # Reading the headers takes most of the time, and they seldom change from run to run.
        header = {"library.h": _WITHOUT_DEBUGGING.format(includes_of(included, code))}
        files |= header | {GCC_HEADER: ""}
        precompile = ["-x", "c++-header", "library.h", "-fpch-instantiate-templates"]
        precompile += ["-Xclang", "-fno-pch-timestamp"]
        made["library.pch"] = Command([*flags, *precompile], header, is_kept=True)
        arguments += ["-include-pch", "library.pch", "-Xclang", "-fno-validate-pch"]
    return Command(arguments, files, made)


def _runtime() -> Command:
    files = {name: (get_data(__name__, f"runtime/{name}") or b"").decode() for name in _RUNTIME}
    limits = [
        f"-DSTACK_BYTES={_STACK_BYTES}",
        f"-DMOST_OUTPUT_BYTES={MAX_OUTPUT_BYTES}",
        f"-DMOST_RECORDED_LINES={MAX_RECORDED_LINES}",
    ]
    return Command(["clang", "-c", "-O2", "-std=gnu23", *limits, "hooks.c"], files, is_kept=True)
