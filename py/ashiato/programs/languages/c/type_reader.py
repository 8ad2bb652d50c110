"""From a type in the debug information to its layout."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ashiato.programs.languages.c.containers import container
from ashiato.programs.languages.c.debug_info import DebugInfo
from ashiato.programs.languages.c.layouts import (
    CHARACTER,
    Array,
    BitField,
    Field,
    Function,
    Layout,
    Pointer,
    Real,
    Record,
    Truth,
    Whole,
)
from ashiato.programs.languages.c.memory import WORD
from ashiato.programs.languages.c.queues import Queue

_POINTERS = ("pointer", "reference", "rvalue_reference")
_RECORDS = ("structure", "class", "union")


class TypeReader:
    def __init__(
        self, info: DebugInfo, queues: Sequence[Queue], length_in: Callable[[str], int]
    ) -> None:
        """``length_in`` gives the value of a hidden variable that has an array's length."""
        self._info, self._queues, self._length_in = info, queues, length_in
        self._known: dict[str, Layout] = {}

    def layout(self, node: str) -> Layout:
        node = self._info.bare(node)
        tag = self._info.fields(node).get("tag", "").removeprefix("DW_TAG_").removesuffix("_type")
        if tag == "array":  # Its length may differ from one call to the next.
            return self._array(node)
        if node not in self._known:
            self._known[node] = self._read(node, tag)
        return self._known[node]

    def _read(self, node: str, tag: str) -> Layout:
        fields, size = self._info.fields(node), self._info.number(node, "size") // 8
        if tag in _POINTERS:
            return Pointer(partial(self.layout, fields["baseType"]), tag != "pointer")
        if tag in _RECORDS:
            return self._record(node, size)
        if tag == "enumeration":
            return Whole(size, is_signed=True)
        if "types" in fields:
            return Function(0)
        encoding = fields.get("encoding", "").removeprefix("DW_ATE_")
        if self._info.name(node) == "char":
            return CHARACTER
        if encoding == "boolean":
            return Truth(size, is_signed=False)
        if encoding == "float":
            return Real(size, is_signed=True) if size <= 2 * WORD else Layout(size, size)
        return Whole(size, encoding.startswith("signed")) if encoding else Layout(size)

    def _array(self, node: str) -> Layout:
        layout = self.layout(self._info.fields(node)["baseType"])
        for dimension in reversed(self._info.listed(node, "elements")):
            count = self._info.fields(dimension).get("count", "0")
            layout = Array(layout, self._length_in(count) if "!" in count else max(int(count), 0))
        return layout

    def _record(self, node: str, size: int) -> Layout:
        info, name = self._info, self._info.name(node)
        if name == "function" or (not name and info.fields(node)["tag"] == "DW_TAG_class_type"):
            return Function(size)
        if info.is_the_learners(node):
            fields = list(self._fields(node, 0))
            by_name = {each.name: each for each in fields}
            windows = (queue.window(by_name) for queue in self._queues)
            return Record(size, [*fields, *filter(None, windows)], has_names=True)
        if name in ("pair", "tuple", "__tuple_impl"):
            return Record(size, list(self._fields(node, 0)), has_names=False)
        types = [
            self.layout(info.fields(each)["type"])
            for each in info.listed(node, "templateParams")
            if "type" in info.fields(each) and "value" not in info.fields(each)
        ]
        is_of_bool = bool(types) and isinstance(types[0], Truth)
        return container(name, size, types, is_of_bool) or Layout(size)

    def _fields(self, node: str, start: int) -> Iterator[Field]:
        info = self._info
        for member in info.listed(node, "elements"):
            fields, bits = info.fields(member), info.number(member, "offset")
            offset, name = start + bits // 8, info.name(member)
            if fields.get("tag") == "DW_TAG_inheritance" or name == "__base_":
                yield from self._fields(info.bare(fields["baseType"]), offset)
            elif info.has_flag(member, "BitField"):
                is_signed = "_signed" in info.fields(info.bare(fields["baseType"])).get(
                    "encoding", ""
                )
                yield Field(
                    name, offset, BitField(bits % 8, info.number(member, "size"), is_signed)
                )
            elif fields.get("tag") == "DW_TAG_member" and not info.has_flag(member, "Artificial"):
                yield Field(name, offset, self.layout(fields["baseType"]))
