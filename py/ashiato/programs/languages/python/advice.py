"""One plain sentence for each way in which a program fails, with a program that provokes it."""

import re

from ashiato.core.messages import Message
from ashiato.programs.languages.explanations import Explanation, explain
from ashiato.programs.runs.changes import Failure

_SYNTAX = ("SyntaxError", "IndentationError", "TabError")
_IN_EVAL = r"\(<\w+>, line"


EXPLANATIONS = (
    Explanation("eval", rf"^SyntaxError: .*{_IN_EVAL}", "eval('1 2')"),
    Explanation("wide_space", r"^SyntaxError: .*U\+3000", "if True:\n\u3000print(1)"),
    Explanation("false_space", r"^SyntaxError: .*non-printable", "x\xa0= 1"),
    Explanation("wide_character", "^SyntaxError: invalid character '(?P<text>.)'", "print（1）"),
    Explanation("colon", "^SyntaxError: expected ':'", "if True\n    pass"),
    Explanation(
        "colon",
        r"^SyntaxError: invalid syntax\n\s*(for|while|if|def) [^:]*$",
        "for i in range(3) pass",
    ),
    Explanation("open_bracket", "^SyntaxError: '(?P<text>.)' was never closed", "print((1)"),
    Explanation("stray_bracket", "^SyntaxError: (unmatched|closing \\w+) '(?P<text>.)'", "x = (1]"),
    Explanation("open_quote", "^SyntaxError: unterminated", "print('S)"),
    Explanation("equals", "^SyntaxError: .*you meant '=='", "if x = 1:\n    pass"),
    Explanation("comma", "^SyntaxError: .*forgot a comma", "steps = [1 2]"),
    Explanation("print", "^SyntaxError: Missing parentheses", "print 1"),
    Explanation("outside", "^SyntaxError: '(?P<text>\\w+)' (outside|not properly in)", "break"),
    Explanation("syntax", "^SyntaxError", "x = 1 +* 2"),
    Explanation("tabs", "^TabError", "if True:\n\tx = 1\n        y = 2"),
    Explanation("no_block", "^IndentationError: expected", "if True:\nprint(1)"),
    Explanation("indentation", "^IndentationError", "x = 1\n  y = 2"),
    Explanation("arguments", r"^IndexError.*\n.*\bargv\[", "import sys\nsys.argv[1]"),
    Explanation("empty", "^(Index|Key)Error: '?pop from (an )?empty", "[].pop()"),
    Explanation("empty", r"^IndexError.*\n.*heappop\(", "import heapq\nheapq.heappop([])"),
    Explanation("empty", "^ValueError: .* is (an )?empty", "min([])"),
    Explanation("index", "^IndexError", "rows = [[0]]\nrows[0][1] = 2"),
    Explanation("key", "^KeyError: (?P<text>.+)", "{}[0, 1]"),
    Explanation("recursion", "^RecursionError", "def go():\n    go()\ngo()"),
    Explanation("past_input", "^EOFError", "input()"),
    Explanation("module", "^ModuleNotFoundError: .*'(?P<text>.+)'", "import no_such_module"),
    Explanation("import", "^ImportError", "from collections import Deque"),
    Explanation("blank", "^NameError: name '(?P<text>__[A-Z]__)'", "__A__ = 1"),
    Explanation("local", "^UnboundLocalError: .*?'(?P<text>\\w+)'", "def f():\n    n += 1\nf()"),
    Explanation("name", "^NameError: .*?'(?P<text>\\w+)'", "print(lenght)"),
    Explanation("none", "^(Type|Attribute)Error: .*NoneType", "y, x = None"),
    Explanation("unpack", "^ValueError: .* to unpack", "y, x = 1, 2, 3"),
    Explanation("unpack", "^TypeError: cannot unpack", "y, x = 1"),
    Explanation(
        "number", "^ValueError: (invalid literal|could not convert).*?: (?P<text>.*)", "int('3 4')"
    ),
    Explanation("not_found", "^ValueError: .*not (found|in )", "'..G'.index('S')"),
    Explanation("fixed", "^TypeError: '(?P<text>\\w+)' object does.*item", "'S.G'[1] = '*'"),
    Explanation("unhashable", "^TypeError: .*unhashable type: '(?P<text>\\w+)'", "{[0, 1]}"),
    Explanation("index_type", "^TypeError: .*(indices must be|as an integer)", "[0][1 / 2]"),
    Explanation("no_items", "^TypeError: .*(not subscriptable|not iterable|has no len)", "len(1)"),
    Explanation("not_callable", "^TypeError: .* not callable", "max = 1\nmax(1, 2)"),
    Explanation("call", r"^TypeError: (?P<text>[\w.]+\(\)) (missing|takes|got)", "abs(1, 2)"),
    Explanation("order", "^TypeError: '[<>]=?' not supported", "(0, {}) < (0, {1: 2})"),
    Explanation("type", "^TypeError", "'3' + 1"),
    Explanation("attribute", "^AttributeError: .*attribute '(?P<text>\\w+)'", "[].popleft()"),
    Explanation("zero", "^ZeroDivisionError", "1 % 0"),
    Explanation("file", "^FileNotFoundError: .*'(?P<text>.*)'", "open('maze.txt')"),
    Explanation("resized", "^RuntimeError: .* during iteration", "s = {1}\nfor n in s: s.add(-n)"),
    Explanation("assert", "^AssertionError", "assert 1 > 2"),
    Explanation("exhausted", "^StopIteration", "next(iter([]))"),
    Explanation("overflow", "^OverflowError", "int(float('inf'))"),
    Explanation("value", "^ValueError", "range(0, 9, 0)"),
    Explanation("other", "^(?P<text>[^:]*)", "raise Exception('no route')"),
)
"""The first that fits is said."""


def advise(failure: Failure, line: str) -> Message:
    return explain(EXPLANATIONS, failure, line)


def is_compile_error(failure: Failure) -> bool:
    return failure.name in _SYNTAX and not re.search(_IN_EVAL, failure.message)
