"""One plain sentence for each error, warning and stop, with a program that provokes it."""

import re

from ashiato.core.messages import Message
from ashiato.programs.languages.explanations import Explanation, explain
from ashiato.programs.runs.changes import Failure

ERROR, WARNING = "error", "warning"
"""The names of what the compiler says."""

_NAME = r"'(?P<text>[^']+)'"
_IN_CODE = r'.*\n(?:[^"/]|/(?![/*])|"[^"]*")*?'
"""Leads to a place in the failing line that is in no string or comment."""


def _entry(code: str, pattern: str, body: str) -> Explanation:
    """``body`` is that of main. It is C++ if it has ``std::``."""
    headers = ("stdio.h", "stdlib.h", "string.h", "assert.h", *["vector"] * ("std::" in body))
    includes = "".join(f"#include <{each}>\n" for each in headers)
    return Explanation(code, pattern, f"{includes}int main(void) {{\n{body}\n}}\n")


_ERRORS = (
    _entry("wide_space", f"^error: {_IN_CODE}\u3000", "\u3000puts(0);"),
    _entry(
        "c.wide_character",
        f"^error: {_IN_CODE}(?P<text>[！-～“”‘’])",
        "puts(0)；",
    ),
    _entry("blank", "^error: .*'(?P<text>__[A-Z]__)'", "return __A__;"),
    _entry("c.semicolon", "^error: expected (',' or )?';'", "int n = 1\nreturn n;"),
    _entry("c.bracket", r"^error: expected '(?P<text>[])}])'", "return (1;"),
    _entry("c.stray_brace", "^error: extraneous closing brace", "}"),
    _entry("open_quote", r'^error: .*\n[^"]*("[^"]*"[^"]*)*"[^"]*$', 'puts("S);'),
    _entry("c.ampersand", r"^error: format .*\*'", 'int n = 0; scanf("%d", n);'),
    _entry(
        "c.header",
        "^error: '?(?P<text>[^' :]+)'?(:| file) (not found|No such)",
        "#include <conio.h>",
    ),
    _entry("c.undefined", f"^error: undefined function {_NAME}", 'prinft("1");'),
    _entry(
        "c.undeclared",
        f"^error: (use of undeclared identifier|unknown type name) {_NAME}",
        "return lenght;",
    ),
    _entry("c.undeclared", f"^error: {_NAME} (undeclared|was not declared)", ""),
    _entry("c.twice", f"^error: (redefinition of|conflicting types for) {_NAME}", "int n; int n;"),
    _entry("c.arguments", "^error: (too (few|many) arguments|no matching)", "return abs(1, 2);"),
    _entry("c.member", f"^error: no member named {_NAME}", "struct { int y; } p; p.x = 1;"),
    _entry("c.arrow", "^error: member reference", "struct { int y; } *p; p.y = 1;"),
    _entry("c.assign", "^error: .*not assignable", 'char row[3]; row = "S.";'),
    _entry("c.error", "^error", "return 1 +* 2;"),
)
_WARNINGS = (
    _entry("c.format", "^warning: (format specifies|more '%'|data argument)", 'printf("%d", 1.5);'),
    _entry("equals", "^warning: using the result of an assignment", "int n; if (n = 1) return 0;"),
    _entry(
        "c.quotes",
        "^warning: .*(against a string literal|pointer and integer)",
        'char c = 0; return c == "#";',
    ),
    _entry("c.empty_body", "^warning: .* has empty body", "if (abs(1));\n    return 0;"),
    _entry("c.no_effect", "^warning: \\w+ comparison result unused", "int n = 0; n == 1;"),
    _entry("c.chain", "^warning: chained comparison", "int n = 0; return 0 < n < 0;"),
    _entry("c.not_declared", f"^warning: call to undeclared [\\w ]+ {_NAME}", "toupper(1);"),
    _entry(
        "c.maybe_unset",
        f"^warning: variable {_NAME} is .*uninitialized",
        "int n; return n;",
    ),
    _entry("c.no_return", "^warning: non-void function .*not return", "}\nint f(void) {"),
    _entry("c.indentation", "^warning: misleading indent", "if (abs(0))\n  abs(1);\n  abs(2);"),
)
_STOPS = (
    _entry("c.index", "^Bad index", "int a[3][3], x = -1; a[1][x] = 0;"),
    _entry(
        "c.unset_item",
        r"^Unset value: (?P<text>.+)\n.*\b(?P=text)\s*\[",
        "int a[2]; return a[1] + 1;",
    ),
    _entry("c.unset", "^Unset value: (?P<text>.+)", "int n; return n + 1;"),
    _entry("c.unset_memory", "^Unset value", "int *p = malloc(8); return p[1] + 1;"),
    _entry(
        "c.no_file",
        r"^Null pointer.*\n.*\b(f(gets|getc|scanf|read|close|eof)|getc)\b",
        'fgetc(fopen("a", "r"));',
    ),
    _entry("c.null", "^Null pointer", "int *p = NULL; return *p;"),
    _entry("c.overflow", "^Overflow", "int n = 2147483647; return n + 1;"),
    _entry("zero", "^Division by zero", "int n = 0; return 1 / n;"),
    _entry("c.overrun", "^Overrun", 'char s[2]; sscanf("S.", "%s", s);'),
    _entry("c.freed", "^Use after free", "int *p = calloc(1, 4); free(p); return *p;"),
    _entry("c.bad_free", "^Bad free", "int a[2], *p = a; free(p);"),
    _entry("c.no_return", "^No return", "auto f = []() -> std::size_t {}; f();"),
    _entry("assert", "^Assertion failed", "assert(1 > 2);"),
    _entry("empty", "^Library error.*empty", "std::vector<int> v; v.back();"),
    _entry(
        "c.index", r"^Library error.*(out.of.(bounds|range)|size\(\))", "std::vector<int> v; v[0];"
    ),
    _entry("c.library", "^Library error", "std::vector<int> v(-1);"),
    _entry("c.stack", "^Stack overflow", ""),
    _entry("c.crash", "", "int *p = (int *)-8; return *p;"),
)
EXPLANATIONS = _ERRORS + _WARNINGS + _STOPS
"""The first that fits is said. One with an empty main is for the machine's own compiler."""


def advise(failure: Failure, line: str) -> Message:
    return explain(EXPLANATIONS, failure, line)


def is_explained(warning: Failure) -> bool:
    return any(re.search(each.pattern, str(warning)) for each in _WARNINGS)


def is_compile_error(failure: Failure) -> bool:
    return failure.name == ERROR
