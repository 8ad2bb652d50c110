"""A recording, played back, must give the variables that the program really ends with."""

import sys
import threading
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.programs.languages.python.advice import advise
from ashiato.programs.languages.python.recorder import record
from ashiato.programs.runs import changes

SET_UP = """
import heapq, queue, bisect
from collections import deque
class Box: pass
items, line, heap, seen, table, box = [3, 1], deque([1]), [], {1}, {1: [2]}, Box()
rows, waiting = [[0, 0], [0, 0]], queue.Queue()
box.items, box.count = [], 0
alias, push = items, line.append
"""
STATEMENTS = [
    *("items.append(N)", "items and items.pop()", "items and items.pop(0)", "items += [N, N]"),
    *("items.insert(1, N)", "items.sort()", "items.reverse()", "items[1:2] = [N, 0]"),
    *("del items[:1]", "alias.extend([N])", "items *= 2", "bisect.insort(items, N)"),
    *("line.appendleft(N)", "line and line.popleft()", "push(N)", "line.rotate(N)"),
    *("heapq.heappush(heap, (N, (N, 1)))", "heap and heapq.heappop(heap)"),
    *("seen.add(N)", "seen.discard(N)", "seen |= {N, 9}", "seen -= {N}", "seen.clear()"),
    *("table[N] = [N]", "table.pop(N, 0)", "table.setdefault(N, []).append(N)"),
    *("table[0] = []; table[0] += [N]", "table.update({N: []})"),
    *("rows[N % 2][-1] = N", "rows[0][0], rows[1][1] = rows[1][1], N", "rows[0][1] += N"),
    *("rows[0] = rows[1]", "box.items.append(N)", "box.items += [N]", "box.count += N"),
    *("waiting.put(N)", "waiting.empty() or waiting.get()"),
    "items.append(\n    len(line)\n)",
    "[items.append(each) for each in range(N)]",
]
NAMES = ("items", "line", "heap", "seen", "table", "rows", "box", "waiting")


def played_back(run):
    things, variables = {}, {}
    for kind, *parts in run.changes:
        match kind, parts:
            case changes.BIND, [name, value, _]:
                variables[name] = value
            case changes.NEW, [ref, keys, values]:
                is_row = ref.shape in changes.ROWS
                things[ref] = list(values) if is_row else dict(zip(keys, values, strict=True))
            case changes.PUT, [ref, key, value]:
                things[ref][key] = value
            case changes.DROP, [ref, key]:
                del things[ref][key]
            case changes.SPLICE, [ref, start, stop, values]:
                things[ref][start:stop] = values
    return {name: plain(variables[name], things) for name in NAMES}


def plain(value, things):
    if isinstance(value, changes.Ref):
        value = things[value]
    elif isinstance(value, set):
        value = dict.fromkeys(value, True)
    elif hasattr(value, "__dict__"):
        value = getattr(value, "queue", vars(value))
    if isinstance(value, dict):
        return {key: plain(item, things) for key, item in value.items()}
    return (
        [plain(each, things) for each in value]
        if isinstance(value, list | deque | tuple)
        else value
    )


@given(st.lists(st.tuples(st.sampled_from(STATEMENTS), st.integers(0, 4)), max_size=25))
def test_every_change_is_recorded(statements):
    source = SET_UP + "\n".join(text.replace("N", str(n)) for text, n in statements)
    names = {}
    exec(source, names)
    run = record(source, "", {})
    assert run.failure is None
    assert played_back(run) == {name: plain(names[name], {}) for name in NAMES}


@pytest.mark.parametrize(
    "reading",
    [
        "input()",
        "sys.stdin.readline()",
        "sys.stdin.buffer.read().decode()",
        "open(0).read()",
        "open('map.txt').read()",
    ],
)
def test_each_usual_way_of_reading_and_printing_works(reading):
    source = (
        f"import sys\nprint({reading}.strip())\nsys.stdout.buffer.write(b'!')\nexit()\nprint(2)"
    )
    assert record(source, "足跡\n", {"map.txt": "足跡\n"})[1:] == (4, "足跡\n!", None)


def test_the_language_behaves_as_ever():
    source = """
from dataclasses import dataclass
import threading
@dataclass
class Base:
    cost: "int"
    def pop(self): return self.cost
class Node(Base):
    def __init__(self, cost):
        super().__init__(cost)
        self.__secret = cost
    def __setitem__(self, key, value): self.__secret += value
    def tell(self): return self.__secret, sorted(locals())
def main():
    node = Node(2)
    node[0] = 5
    print(__name__, node.pop(), node.tell(), eval("node.cost"))
threading.Thread(target=main).start()
"""
    run = record(source, "", {})
    assert (run.output, run.failure) == ("__main__ 2 (7, ['self']) 2\n", None)
    assert any(change[:2] == (changes.BIND, "node") for change in run.changes)


def test_a_long_chain_of_parents_is_recorded_without_recursion():
    source = (
        "from functools import reduce\nchain = reduce(lambda rest, n: (n, rest), range(9000), None)"
    )
    assert record(source, "", {}).failure is None


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        ("rows = [[0]]\nrows[0][1] = 2", 2, "index"),
        ("if True:\n\u3000print(1)", 2, "wide_space"),
        ("print（1）", 1, "wide_character"),
        ("if True:\n\tx = 1\n        y = 2", 3, "tabs"),
        ("def go():\n    go()\ngo()", 2, "recursion"),
        ("input()\ninput()", 2, "past_input"),
        ("import nothing_like_this", 1, "module"),
        ("while True:\n    pass", None, "endless"),
        ("while True: pass", None, "endless"),
        ("while True:\n    try:\n        x = 1\n    except:\n        pass", None, "endless"),
        ("import itertools\nall(True for _ in itertools.count())", 2, "endless"),
        ("while True:\n    print('x' * 9999)", 2, "output"),
    ],
)
def test_a_failure_keeps_the_output_names_its_line_and_gets_advice(source, line, advice):
    before = sys.stdout, sys.gettrace(), sys.getrecursionlimit(), threading.excepthook
    run = record(source, "1\n", {}, most_lines=5000)
    assert advise(run.failure).code == f"code.advice.{advice}"
    assert advise(run.failure).text("ja")
    assert line in (None, run.failure.line)
    assert len(run.output) == (1_000_000 if advice == "output" else 0)
    assert (sys.stdout, sys.gettrace(), sys.getrecursionlimit(), threading.excepthook) == before
