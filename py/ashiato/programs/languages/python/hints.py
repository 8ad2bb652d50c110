"""What a program's text says of its cells, where its run cannot."""

import ast
from collections import Counter
from itertools import pairwise

from ashiato.programs.runs.changes import HINTS, Change


def hints_from(tree: ast.Module) -> Change:
    apart = list(pairs_assigned_apart(tree).items())
    return HINTS, puts_x_first(tree), apart, pairs_used_as_indices(tree)


def puts_x_first(tree: ast.Module) -> bool:
    """Whether a program's pairs are the other way round from its rows, as in ``(x, y)`` and
    ``grid[y][x]``. It matters only on a board that looks the same either way.
    """
    paired: Counter[tuple[str, str]] = Counter()
    indexed: list[tuple[str, str]] = []
    for node in ast.walk(tree):
        match node:
            case ast.Tuple(elts=parts) | ast.Call(args=parts):
                paired.update(pairwise(map(ast.unparse, parts)))
            case ast.Subscript(value=ast.Subscript(slice=row), slice=column):
                indexed.append((ast.unparse(row), ast.unparse(column)))
    if not indexed:
        return paired["x", "y"] > paired["y", "x"]
    return sum(paired[column, row] - paired[row, column] for row, column in indexed) > 0


def pairs_assigned_apart(tree: ast.Module) -> dict[str, str]:
    """Names that are used as a pair, but get their values one after the other, as in
    ``ny = y + dy`` and then ``nx = x + dx``, or in two nested loops. Each second maps to its first.
    """
    used: set[frozenset[str]] = set()
    in_turn: list[tuple[str, str]] = []
    indexed = {node.value for node in ast.walk(tree) if isinstance(node, ast.Subscript)}
    for node in ast.walk(tree):
        match node:
            case ast.Tuple(ctx=ast.Store()):
                pass
            case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Call(args=parts):
                used.update(map(frozenset, pairwise(map(_name_of, parts))))
            case ast.Subscript(value=ast.Subscript(slice=row), slice=column) if node not in indexed:
                used.add(frozenset(map(_name_of, (row, column))))
            case ast.For(target=outer, body=[ast.For(target=inner, body=work), *_]) if any(
                map(_does_more_than_look, work)
            ):
                in_turn.append((_name_of(outer), _name_of(inner)))
        if isinstance(body := getattr(node, "body", None), list):
            in_turn += pairwise(map(_name_assigned_by, body))
    return {
        second: first
        for first, second in in_turn
        if first and second and first != second and frozenset((first, second)) in used
    }


def pairs_used_as_indices(tree: ast.Module) -> list[tuple[str, str]]:
    """The names in each ``table[first][second]``."""
    pairs = (
        (_name_of(node.value.slice), _name_of(node.slice))
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)
    )
    return sorted(set(filter(all, pairs)))


def _does_more_than_look(statement: ast.stmt) -> bool:
    """The loops that only find the start are not worth watching."""
    return any(isinstance(node, ast.For | ast.AugAssign) for node in ast.walk(statement))


def _name_of(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _name_assigned_by(statement: ast.stmt) -> str:
    match statement:
        case ast.Assign(targets=[target]) | ast.AugAssign(target=target):
            return _name_of(target)
    return ""
