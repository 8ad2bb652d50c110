"""Prints the protocol as TypeScript declarations, in the namespace ``py``."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from importlib import import_module
from inspect import signature
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from ashiato import app
from ashiato.app.protocol.calls import CALLBACKS
from ashiato.app.protocol.controls import Control
from ashiato.app.protocol.shape import Block, Shape
from ashiato.core.messages import Message

_BASES = (Block, Control)
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array",
    NoneType: "null",
    Message: "Wording",
}


def declarations() -> Iterator[str]:
    for module in walk_packages(app.__path__, "ashiato.app."):
        import_module(module.name)
    yield "declare namespace py {"
    yield "/** In a list, every other part is emphasised. */"
    yield "type Wording = string | string[];"
    blocks = [each.__name__ for each in _descendants(Block) if each not in _BASES]
    yield f"type Block = {' | '.join(blocks)};"
    for shape in _descendants(Shape):
        if shape not in _BASES:
            yield f"interface {shape.__name__} {{ {' '.join(_members(shape))} }}"
    yield "interface Calls {"
    for name, methods in sorted(CALLBACKS.items()):
        signatures = set(map(_call, methods))
        if len(signatures) > 1:
            raise TypeError(f"The callbacks called {name} differ: {signatures}")
        yield f"{name}: {signatures.pop()};"
    yield "}}"


def _descendants(base: type) -> Iterator[type]:
    children: list[type] = base.__subclasses__()
    for child in children:
        yield child
        yield from _descendants(child)


def _members(shape: Any) -> Iterator[str]:
    if issubclass(shape, Block):
        yield f'type: "{shape.__name__}";'
    for name, hint in get_type_hints(shape).items():
        if hint is not KW_ONLY:
            yield f"{name}: {_type(hint)};"


def _call(method: Callable[..., object]) -> str:
    hints = get_type_hints(method)
    _, *parameters = signature(method).parameters.values()
    members = [
        f"{each.name}{'' if each.default is each.empty else '?'}: {_type(hints[each.name])};"
        for each in parameters
    ]
    return f"{{ arguments: {{ {' '.join(members)} }}; result: {_type(hints['return'])} }}"


def _type(hint: Any) -> str:
    """Anything else, such as a tuple or Any, may not cross."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin is UnionType:
        return " | ".join(map(_type, arguments))
    if origin in (list, Sequence):
        return f"Array<{_type(arguments[0])}>"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(arguments[1])}>"
    if isinstance(hint, type) and issubclass(hint, Shape):
        return hint.__name__
    return _PLAIN[hint]


if __name__ == "__main__":
    print(*declarations(), sep="\n")
