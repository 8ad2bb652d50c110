"""What differs between C and C++."""

from collections.abc import Container
from typing import NamedTuple

GCC_HEADER = "bits/stdc++.h"
"""It includes the whole of GCC's library. Clang's has no such header."""
CPP_HEADERS = (
    *("algorithm", "array", "bit", "bitset", "cassert", "cctype", "cfloat", "chrono", "cinttypes"),
    *("climits", "cmath", "complex", "cstdint", "cstdio", "cstdlib", "cstring", "ctime", "deque"),
    *("fstream", "functional", "iomanip", "iostream", "iterator", "limits", "list", "map"),
    *("memory", "numeric", "optional", "queue", "random", "ranges", "set", "sstream", "stack"),
    *("string", "tuple", "unordered_map", "unordered_set", "utility", "valarray", "vector"),
)
"""Ours includes these."""

# GCC, which most judges and courses have, lets these pass.
_ONLY_WARNINGS_IN_C = (
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-function-pointer-types",
    "return-mismatch",
)
_ALLOWED_IN_CPP = ("c++11-narrowing", "register", "reserved-user-defined-literal")


class Dialect(NamedTuple):
    suffix: str
    driver: str
    clang_flags: list[str]
    compilers: tuple[str, ...]
    """The names that the machine's own may have."""
    standard: str
    has_templates: bool = False


C = Dialect(
    ".c",
    "clang",
    ["-std=gnu17", "-D_WASI_EMULATED_PROCESS_CLOCKS"]
    + [f"-Wno-error={each}" for each in _ONLY_WARNINGS_IN_C],
    ("cc", "gcc", "clang"),
    "-std=gnu17",
)
CPP = Dialect(
    ".cpp",
    "clang++",
    [
        *("-std=gnu++20", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-fno-exceptions"),
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
        "-fexperimental-library",
        *(f"-Wno-{each}" for each in _ALLOWED_IN_CPP),
    ],
    ("c++", "g++", "clang++"),
    "-std=gnu++20",
    has_templates=True,
)


def includes_of(headers: Container[str]) -> str:
    """Only those that are asked for, since their names could clash with a program's."""
    has_all = GCC_HEADER in headers
    lines = [f"#include <{each}>" for each in CPP_HEADERS if has_all or each in headers]
    return "\n".join(lines + ["#define __gcd gcd"] * has_all)
