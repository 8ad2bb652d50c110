"""Rewrites a program so that it reports its own changes. Its lines keep their numbers.

    dist[y][x] = 0    becomes    items(dist[y])[x] = 0
    node.cost = 0                attributes(node).cost = 0
    queue.pop()                  callee(queue.pop)()
    row[x]                       item(row, x)

Each hook gives back its argument, or a stand-in that does the same and then tells the heap.
"""

import ast
import bisect
import heapq
import random
from collections.abc import Callable
from queue import Queue
from types import BuiltinMethodType, MethodType
from typing import Any

from ashiato.programs.languages.python.heap import Heap
from ashiato.programs.runs.changes import WRAP, Change

HOOKS = "_ashiato_"
"""The global name under which the program finds them."""

_CHANGE_THEIR_ARGUMENT = (
    *(heapq.heappush, heapq.heappop, heapq.heapify, heapq.heapreplace, heapq.heappushpop),
    *(bisect.insort_left, bisect.insort_right, random.shuffle),
)
_IDS_OF_CHANGERS = frozenset(map(id, _CHANGE_THEIR_ARGUMENT))
_MOST_SHORTCUTS = 3
"""Within one expression. Each doubles its size."""
_QUEUE_METHODS = {"put": "append", "get": "popleft"}
_CHANGE_ONE_KEY = frozenset({"add", "discard", "remove", "setdefault", "pop"})
_CHANGE_THEIR_OWNER = _CHANGE_ONE_KEY | {
    *("append", "appendleft", "popleft", "extend", "extendleft", "insert", "rotate", "reverse"),
    *("sort", "clear", "update", "popitem", "subtract", "difference_update"),
    *("intersection_update", "symmetric_difference_update"),
}


def with_hooks(tree: ast.Module) -> ast.Module:
    hooked: ast.Module = _Rewriter().visit(tree)
    return ast.fix_missing_locations(hooked)


class _Rewriter(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        may_wrap = _may_wrap(node.slice)
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _through("items", node.value, ast.Constant(may_wrap))
        elif may_wrap:
            watched = ast.copy_location(_through("item", node.value, node.slice), node)
            if isinstance(node.slice, ast.Name) and _count_shortcuts(node) <= _MOST_SHORTCUTS:
                # Most indices are plain names, and testing one costs far less than a call.
                return ast.copy_location(ast.IfExp(_is_negative(node.slice), watched, node), node)
            return watched
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _through("attributes", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = _through("callee", node.func)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """``queue += [cell]`` changes a list without a call."""
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return [node]
        name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        return [node, ast.copy_location(ast.Expr(_through("changed", name)), node.target)]

    def visit_While(self, node: ast.While) -> ast.AST:
        """``while True: pass`` is one instruction, which Python 3.11 never reports to a tracer."""
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            node.test = _through("callee", node.test)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """A bare ``except`` must not swallow the signal to stop."""
        self.generic_visit(node)
        check = ast.Expr(_through("check", ast.copy_location(ast.Constant(None), node)))
        node.body.insert(0, ast.copy_location(check, node))
        return node


def _may_wrap(index: ast.expr) -> bool:
    """Whether it could be negative by accident. Whoever writes ``stack[-1]`` means it."""
    return isinstance(index, ast.Name | ast.BinOp | ast.Attribute | ast.Subscript | ast.Call)


def _count_shortcuts(node: ast.expr) -> int:
    return sum(isinstance(each, ast.IfExp) for each in ast.walk(node))


def _is_negative(name: ast.Name) -> ast.expr:
    test = ast.parse(f"{name.id}.__class__ is (0).__class__ and {name.id} < 0", mode="eval").body
    for node in ast.walk(test):
        ast.copy_location(node, name)
    return test


def _through(hook: str, node: ast.expr, *others: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), hook, ast.Load())
    return ast.copy_location(ast.Call(function, [node, *others], []), node)


class Hooks:
    def __init__(self, heap: Heap, changes: list[Change], check: Callable[[None], None]) -> None:
        self._heap = heap
        self._changes = changes
        self.check = check

    def item(self, thing: Any, key: Any) -> Any:
        found = thing[key]
        if type(key) is int and key < 0:
            self.note_wrap(thing, key)
        return found

    def note_wrap(self, thing: Any, key: int) -> None:
        if isinstance(thing, list | tuple | str | bytes | bytearray):
            self._changes.append((WRAP, key, len(thing)))

    def items(self, thing: Any, may_wrap: bool) -> Any:
        is_container = self._heap.knows(thing) and type(thing).__module__ != "__main__"
        return _Items(self._heap, thing, self if may_wrap else None) if is_container else thing

    def attributes(self, thing: Any) -> Any:
        is_object = self._heap.knows(thing) and not isinstance(thing, list | dict | set | tuple)
        return _Attributes(self._heap, thing) if is_object else thing

    def changed(self, thing: Any) -> None:
        if self._heap.knows(thing):
            self._heap.look_at_all(thing)

    def callee(self, function: Any) -> Any:
        if id(function) in _IDS_OF_CHANGERS:
            return self._watching(function, None, "")
        if type(function) in (BuiltinMethodType, MethodType):
            owner = function.__self__
            if isinstance(owner, Queue):
                name = function.__name__.removesuffix("_nowait")
                same_as = _QUEUE_METHODS.get(name) if type(owner) is Queue else None
                return self._watching(function, owner.queue, same_as or name)
            is_own_method = type(function) is MethodType and function.__module__ == "__main__"
            if function.__name__ in _CHANGE_THEIR_OWNER and not is_own_method:
                return self._watching(function, owner, function.__name__)
        return function

    def _watching(self, function: Any, owner: Any, name: str) -> Callable[..., Any]:
        heap = self._heap

        def call(*arguments: Any, **named: Any) -> Any:
            result = function(*arguments, **named)
            thing = arguments[0] if owner is None else owner
            if not heap.knows(thing):
                return result
            if isinstance(thing, set | dict):
                is_one_key = name in _CHANGE_ONE_KEY and arguments
                heap.look_at_item(thing, arguments[0]) if is_one_key else heap.look_at_all(thing)
            elif name == "append" or (name, arguments) == ("pop", ()):
                heap.look_at_end(thing)
            elif name == "popleft" or (name, arguments) == ("pop", (0,)):
                heap.look_at_front(thing)
            else:
                heap.look_at_all(thing)
            return result

        return call


class _Items:
    def __init__(self, heap: Heap, thing: Any, hooks: Hooks | None) -> None:
        self._heap, self._thing, self._hooks = heap, thing, hooks
        self._read: object = self

    def __getitem__(self, key: Any) -> Any:
        self._read = self._thing[key]
        return self._read

    def __setitem__(self, key: Any, item: Any) -> None:
        self._thing[key] = item
        if self._hooks and type(key) is int and key < 0:
            self._hooks.note_wrap(self._thing, key)
        if item is self._read and self._heap.knows(item):  # As after table[key] += [more].
            self._heap.look_at_all(item)
        self._heap.look_at_item(self._thing, key)

    def __delitem__(self, key: Any) -> None:
        del self._thing[key]
        self._heap.look_at_item(self._thing, key)


class _Attributes:
    def __init__(self, heap: Heap, thing: Any) -> None:
        object.__setattr__(self, "watched", (heap, thing))

    def __getattribute__(self, name: str) -> Any:
        _, thing = object.__getattribute__(self, "watched")
        return getattr(thing, name)

    def __setattr__(self, name: str, item: Any) -> None:
        heap, thing = object.__getattribute__(self, "watched")
        was_there = getattr(thing, "__dict__", {}).get(name) is item
        setattr(thing, name, item)
        if was_there and heap.knows(item):  # As after thing.name += [more].
            heap.look_at_all(item)
        heap.look_at_item(thing, name)

    def __delattr__(self, name: str) -> None:
        heap, thing = object.__getattribute__(self, "watched")
        delattr(thing, name)
        heap.look_at_item(thing, name)
