"""A recording, played back, must have at every step the values that plain Python has there."""

import sys
import threading
from array import array
from collections import deque
from queue import Queue
from types import ModuleType

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ashiato.programs.languages.python import audit
from ashiato.programs.languages.python.advice import EXPLANATIONS, advise
from ashiato.programs.languages.python.wording import write_value
from ashiato.programs.runs import changes
from ashiato.programs.runs.machine import Machine
from support.coding import record, run_unrecorded

SET_UP = """
import array, bisect, heapq, operator, queue, functools
from collections import Counter, OrderedDict, defaultdict, deque
class Box: pass
class Slim: __slots__ = ("cost",)
class Stack(list):
    def push(self, item):
        self.append(item)
    def __setitem__(self, index, item):
        super().__setitem__(index, -item)
class Table(dict):
    def __missing__(self, key):
        self[key] = [key]
        return self[key]
class Cell:
    def __init__(self, n):
        self.n = n
    def __hash__(self):
        return self.n
    def __eq__(self, other):
        return self.n == other.n
    def __lt__(self, other):
        return self.n < other.n
def counter():
    total = 0
    def add(n):
        nonlocal total
        total += n
    add(2)
    add(3)
    return add
def use(add):
    total = "mine"
    add(1)
    del add
    return total
def numbers(n):
    global last
    for last in range(n):
        yield last
items, line, heap, seen, table, box = [3, 1], deque([1]), [], {1}, {1: [2]}, Box()
rows, waiting, recent = [[0, 0], [0, 0]], queue.Queue(), deque([1], maxlen=2)
parents, counts, order = defaultdict(list), Counter(), OrderedDict(a=1, b=2)
nested = defaultdict(lambda: defaultdict(int))
stack, own, slim, cells, costs, nodes = Stack([1]), Table(), Slim(), set(), {}, []
packed, flags, states = array.array("i", [1000, 2]), bytearray(3), {}
box.items, box.count, gone = [], 0, 0
alias, push = items, line.append
"""
HOOKED = [
    *("items.append(N)", "items and items.pop()", "items and items.pop(0)", "items += [N, N]"),
    *("items.insert(1, N)", "items.sort()", "items.reverse()", "items[1:2] = [N, 0]"),
    *("del items[:1]", "alias.extend([N])", "items *= 2", "bisect.insort(items, N)"),
    *("list.append(items, N)", "items.extend(numbers(N))", "items = items + [N]"),
    *("line.appendleft(N)", "line and line.popleft()", "push(N)", "line.rotate(N)"),
    *("recent.append(N)", "recent.appendleft(N)", "recent.extend([N, 7])"),
    *("heapq.heappush(heap, (N, (N, 1)))", "heap and heapq.heappop(heap)"),
    *("heapq.heappush(nodes, Cell(N))", "nodes and heapq.heappop(nodes)"),
    *("seen.add(N)", "seen.discard(N)", "seen |= {N, 9}", "seen -= {N}", "seen.clear()"),
    *("seen and seen.pop()", "cells.add(Cell(N))", "cells.discard(Cell(N))"),
    *("table[N] = [N]", "table.pop(N, 0)", "table.setdefault(N, []).append(N)"),
    *("table[0] = []; table[0] += [N]", "table.update({N: []})", "table and table.popitem()"),
    *("costs[Cell(N % 2)] = N", "costs.pop(Cell(N), 0)", "states[(0, N % 2), 1] = N"),
    *("parents[N].append(N)", "parents[N]", "parents[0] = parents[N] + [N]", "nested[N][1] += N"),
    *("parents[N], parents.pop(0, 0)", "counts[N] += 1", "counts.update([N, N])"),
    *("order[N] = N", "order.move_to_end('a')", "order.move_to_end('b', last=False)"),
    *("stack.push(N)", "stack[0] = N", "own[N].append(0)", "packed[0] += N", "flags[N % 3] = N"),
    *("rows[N % 2][-1] = N", "rows[0][0], rows[1][1] = rows[1][1], N", "rows[0][1] += N"),
    *("rows[0] = rows[1]", "box.items.append(N)", "box.items += [N]", "box.count += N"),
    *("setattr(box, 'extra', [N])", "slim.cost = N", "for rows[0][0] in range(N):\n    pass"),
    *("waiting.put(N)", "waiting.empty() or waiting.get()", "use(counter())"),
    *("gone = N\ndel gone", "globals()['made'] = N", "exec('made = [N]')", "made = len"),
    "any((found := each) > 1 for each in range(N))",
    "items.append(\n    len(line)\n)",
    "[items.append(each) for each in range(N)]",
    "try:\n    items.extend(1 // (N - each) for each in range(5))\nexcept Exception:\n    N",
]
UNHOOKED = [
    *("list(map(items.append, range(N)))", "operator.setitem(table, N, [])"),
    *("vars(box)['count'] = N", "box.__dict__.update(items=[N])", "exec('rows[0][0] = N')"),
    *("functools.partial(seen.add, N)()", "operator.iadd(line, [N])", "memoryview(flags)[0] = N"),
]


def plain(thing):
    """As lists, and tuples that begin with a shape."""
    if isinstance(thing, Queue):
        return plain(thing.queue)
    if isinstance(thing, list | deque | tuple | array | bytearray):
        return [*map(plain, thing)]
    if isinstance(thing, set):
        return "set", sorted(repr(plain(each)) for each in thing)
    if isinstance(thing, dict):
        return "dict", [(plain(key), plain(item)) for key, item in thing.items()]
    if isinstance(thing, int | str):
        return thing
    names = getattr(thing, "__slots__", None) or vars(thing)
    return "object", [(name, plain(getattr(thing, name))) for name in names if hasattr(thing, name)]


def played(value, machine):
    if not isinstance(value, changes.Ref):
        return plain(value)
    contents = machine.contents(value)
    if value.shape in changes.ROWS:
        return [played(each, machine) for each in contents]
    if value.shape == "set":
        return "set", sorted(repr(played(each, machine)) for each in contents)
    return value.shape, [(played(k, machine), played(v, machine)) for k, v in contents.items()]


def variables(names):
    return {
        name: plain(thing)
        for name, thing in names.items()
        if not (name.startswith("__") or callable(thing) or isinstance(thing, ModuleType))
    }


def states_in_plain_python(source):
    """Before each line, and as each call returns: the globals, and the call's own names."""
    states = []

    def on_event(frame, event, _):
        code = frame.f_code
        if code.co_filename != "plain" or code.co_name in ("<listcomp>", "<genexpr>", "<lambda>"):
            return None
        if event in ("line", "return"):
            own = {} if frame.f_locals is frame.f_globals else variables(frame.f_locals)
            states.append((frame.f_lineno, variables(frame.f_globals), own, code.co_freevars))
        return on_event

    before = sys.gettrace()
    sys.settrace(on_event)
    try:
        exec(compile(source, "plain", "exec"), {"__name__": "__main__"})
    finally:
        sys.settrace(before)
    return states


def states_in_the_recording(run):
    machine, last, states = Machine(run), None, []
    for change in run.changes():
        if change[0] == changes.RETURN or (change[0] == changes.LINE and last != changes.RETURN):
            scopes = machine.globals, machine.calls[-1].names
            states.append([{n: played(v, machine) for n, v in each.items()} for each in scopes])
        machine.make(change)
        last = change[0]
    return states


def hold_to_plain_python(statements):
    source = SET_UP + "\n".join(text.replace("N", str(n)) for text, n in statements)
    run = record(source)
    assert (run.failure, run.lost) == (None, {})
    both = zip(states_in_plain_python(source), states_in_the_recording(run), strict=True)
    for (line, true_globals, true_own, free), (shown_globals, shown_own) in both:
        # A name of an enclosing call is listed from when it changes.
        listed = {
            name: true_own[name] for name in true_own if name not in free or name in shown_own
        }
        assert (shown_globals, shown_own) == (true_globals, listed), f"before line {line}"


def programs(statements):
    return st.lists(st.tuples(st.sampled_from(statements), st.integers(0, 4)), max_size=25)


@given(programs(HOOKED + UNHOOKED * 3))
def test_every_step_of_a_small_program_has_plain_pythons_values(statements):
    hold_to_plain_python(statements)


@given(programs(HOOKED))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_the_usual_changes_need_no_audit(monkeypatch, statements):
    monkeypatch.setattr(audit.Auditor, "audit", lambda *_: None)
    hold_to_plain_python(statements)


def test_each_statement_is_followed():
    """Chance alone might never try some."""
    hold_to_plain_python([(each, n) for n in (3, 0) for each in HOOKED])


def test_a_change_that_is_found_late_is_shown_as_unknown_and_then_followed():
    run = record(
        "large, cells = [[0] * 99 for _ in range(99)], []\n"
        "for n in range(9000):\n"
        "    if n % 1000 == 999: list(map(cells.append, [n]))\n"
    )
    machine, shown = Machine(run), set()
    while machine.step < run.steps:
        machine.apply([0])
        if machine.line == 3:
            true = str(list(range(999, machine.globals["n"] + 1, 1000)))
            written = write_value(machine, machine.globals["cells"])
            assert written in (true, "?")
            shown.add(written)
    assert {"?", str(list(range(999, 9000, 1000)))} <= shown


@pytest.mark.parametrize(
    "method", ["getattribute", "hash", "eq", "len", "iter", "getitem", "contains", "bool", "repr"]
)
@pytest.mark.parametrize("base", ["object", "list", "dict", "set", "tuple", "int", "str"])
def test_recording_calls_none_of_the_programs_code(base, method):
    source = f"""
calls = []
class Spy({base}):
    def __{method}__(self, *arguments):
        calls.append(1)
        return {base}.__{method}__(self, *arguments)
    {"" if method == "hash" else "__hash__ = object.__hash__"}
class Any:
    def __getitem__(self, key): pass
spy = Spy()
spy.cost, row, pair, table = 1, [spy], (spy, 1), {{}}
row[0] = spy
row.append(Any()[spy])
try:
    table[spy] = table[spy, 1] = table[spy] = 2
    seen = {{spy}}
    seen.add(spy)
except (TypeError, AttributeError):
    pass
print(len(calls))
"""
    run = record(source)
    assert (run.output, run.failure) == run_unrecorded(source, "", {}, 10**6)
    assert run.failure is None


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
    assert any(change[:2] == (changes.BIND, "node") for change in run.changes())


def test_a_long_chain_of_parents_is_recorded_without_recursion():
    source = (
        "from functools import reduce\nchain = reduce(lambda rest, n: (n, rest), range(9000), None)"
    )
    assert record(source, "", {}).failure is None


@pytest.mark.parametrize("explanation", EXPLANATIONS, ids=lambda each: each.code)
def test_each_explanation_is_provoked_by_its_example(explanation):
    failure = record(explanation.example).failure
    unrecorded = run_unrecorded(explanation.example, "", {}, 10**6).failure
    assert (failure.name, failure.line) == (unrecorded.name, unrecorded.line)
    advice = advise(failure, explanation.example.split("\n")[failure.line - 1])
    assert advice.code == f"code.advice.{explanation.code}"
    assert advice.text("en") != advice.text("ja")


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("while True:\n    pass", "TooManyLines"),
        ("while True: pass", "TooManyLines"),
        ("while True:\n    try:\n        x = 1\n    except:\n        pass", "TooManyLines"),
        ("try:\n    while True: pass\nexcept:\n    pass", "TooManyLines"),
        ("import itertools\nall(True for _ in itertools.count())", "TooManyLines"),
        ("def f(n): return n and f(n - 1) + f(n - 1)\nf(99)", "TooManyLines"),
        ("while True:\n    print('x' * 9999)", "TooMuchOutput"),
        ("class Stuck(Exception): pass\nraise Stuck", "__main__.Stuck"),
    ],
)
def test_an_endless_run_is_stopped_and_leaves_this_python_as_it_was(source, ending):
    before = sys.stdout, sys.gettrace(), sys.getrecursionlimit(), threading.excepthook
    run = record(source, most_lines=5000, budget=50_000)
    assert run.failure.name == run_unrecorded(source, "", {}, 50_000).failure.name == ending
    assert len(run.output) == (1_000_000 if ending == "TooMuchOutput" else 0)
    assert (sys.stdout, sys.gettrace(), sys.getrecursionlimit(), threading.excepthook) == before


@pytest.mark.parametrize(
    "source",
    [
        "total = []\nfor n in range(9000):\n    total.append(n)\nprint(len(total))",
        "import sys\nsys.settrace(None)\nprint(9000)",
        "long = [10**5000]\nprint(9000)",
    ],
)
def test_a_run_that_outgrows_the_recording_goes_on_to_its_answer(source):
    run = record(source, most_lines=5000)
    assert (run.output, run.failure, run.is_full) == ("9000\n", None, True)
    assert run.lines <= 5000
