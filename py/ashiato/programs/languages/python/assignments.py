"""The names that each line can assign. After a line, the recorder looks only at those."""

import ast
import dis
from types import CodeType
from typing import TypeAlias

from ashiato.programs.runs.changes import GLOBAL, LOCAL, NONLOCAL

Assigned: TypeAlias = dict[int, dict[str, int]]
"""For each line, its names with their scopes."""
Columns: TypeAlias = dict[tuple[int, str], int]

_STORES = ("STORE_NAME", "STORE_FAST", "STORE_GLOBAL", "STORE_DEREF")


def columns_of_targets(tree: ast.Module) -> Columns:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {
        (name.lineno, name.id): name.col_offset for name in names if isinstance(name.ctx, ast.Store)
    }


def names_assigned(code: CodeType, columns: Columns) -> Assigned:
    assigned: Assigned = {}
    for instruction in dis.get_instructions(code):
        line = instruction.positions.lineno if instruction.positions else None
        if line and instruction.opname.startswith(_STORES):
            is_global = instruction.opname == "STORE_GLOBAL" or code.co_name == "<module>"
            # From Python 3.13, one instruction can store two names, or store one and load another.
            names = (
                instruction.argval
                if isinstance(instruction.argval, tuple)
                else [instruction.argval]
            )
            for name in names[: instruction.opname.count("STORE")]:
                assigned.setdefault(line, {})[name] = (
                    GLOBAL if is_global else NONLOCAL if name in code.co_freevars else LOCAL
                )
    # Python may store "y, x" from the right, but they are to be known as they were written.
    return {
        line: dict(sorted(names.items(), key=lambda name: columns.get((line, name[0]), 0)))
        for line, names in assigned.items()
    }
