"""Writes values as the JSON of a saved trace. It runs none of the program's code to do so."""

from __future__ import annotations

import json
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

CODE = (FunctionType, BuiltinFunctionType, ModuleType, type)
TAGS = {list: "list", tuple: "tuple", dict: "map", set: "set", frozenset: "set", deque: "list"}
CONTAINERS = tuple(TAGS)
SELF_DESCRIBING = {"builtins.complex", "builtins.range", "fractions.Fraction", "decimal.Decimal"}
UNKNOWN = '{"unknown":""}'
LONGEST_TEXT = 200
quoted = json.encoder.encode_basestring_ascii  # type: ignore[attr-defined]


def integer(value: int) -> str:
    bits = value.bit_length()
    if bits < 990:
        return f"{value}"
    return f'{{"number":"{value}"}}' if bits < 14_000 else UNKNOWN  # Python's own limit


def real(value: float) -> str:
    return repr(value) if value - value == 0 else word(repr(value))


def text(value: str) -> str:
    if len(value) <= LONGEST_TEXT:
        return str(quoted(value))
    return f'{{"text":{quoted(value[:LONGEST_TEXT])},"cut":{len(value) - LONGEST_TEXT}}}'


def word(name: str) -> str:
    return f'{{"word":{quoted(name)}}}'


ATOMS: dict[type, Any] = {int: integer, str: text, float: real, type(None): lambda _: "null",
                          bool: lambda value: "true" if value else "false",
                          type(...): lambda _: '{"cut":0}'}
ATOM_TYPES = frozenset(ATOMS)


def are_atoms(values: Iterable[object]) -> bool:
    return ATOM_TYPES.issuperset(map(type, values))


def fields_of(value: object) -> dict[str, object]:
    """What the object stores, without asking it."""
    fields = {}
    for kind in type(value).__mro__[-2::-1]:
        for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
            if type(slot) is MemberDescriptorType:
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    continue
    if type(value).__dictoffset__:
        fields.update(object.__getattribute__(value, "__dict__"))
    return fields


class Objects:
    """What lasts for the whole run: each object's number, and how much to write of it."""

    def __init__(self) -> None:
        self.own_modules = {"__main__"}
        self.numbers: dict[int, tuple[int, object]] = {}
        self.may_hold = True  # not if the program could notice that an object lives longer
        self.count = 0
        self.next_sweep = 64
        self.work = 0  # items written so far
        self.most_items = self.most_objects = 64

    def shrink(self) -> None:
        self.most_items, self.most_objects = 8, 4

    def number(self, value: object) -> int:
        """A numbered object is held, so that no new one takes its address."""
        entry = self.numbers.get(id(value))
        if entry is None:
            if self.may_hold and len(self.numbers) > self.next_sweep:
                self.numbers = {address: entry for address, entry in self.numbers.items()
                                if sys.getrefcount(entry[1]) > 2}
                self.next_sweep = 2 * len(self.numbers) + 64
            self.count += 1
            entry = self.numbers[id(value)] = self.count, value if self.may_hold else None
        return entry[0]

    def has_parts(self, value: object) -> bool:
        kind = type(value)
        return kind not in ATOMS and (issubclass(kind, CONTAINERS) or (
            kind.__module__ in self.own_modules and not issubclass(kind, (Enum, type, *ATOMS))))

    def written(self, values: Sequence[object]) -> list[str]:
        """The values of one event. An object that two of them share is written once."""
        if are_atoms(values):
            return [ATOMS[type(value)](value) for value in values]
        return list(map(Snapshot(self, values).write, values))


class Snapshot:
    """Takes the objects nearest to some values apart, each into a template and its parts."""

    def __init__(self, objects: Objects, values: Sequence[Any]) -> None:
        self.objects = objects
        self.indexes = [value for value in values if type(value) is int]
        self.shapes: dict[int, tuple[str, Sequence[object]]] = {}
        nodes = rows = 0
        waiting = list(values)
        for place, value in enumerate(waiting):
            if type(value) in ATOMS or id(value) in self.shapes or not objects.has_parts(value):
                continue
            is_row = issubclass(type(value), CONTAINERS)
            nodes, rows = nodes + (not is_row), rows + is_row
            if place < len(values) or (rows <= 2 * objects.most_items if is_row
                                       else nodes <= objects.most_objects):
                _, parts = self.shapes[id(value)] = self.shape(value, place >= len(values))
                objects.work += len(parts) + 10
                if not are_atoms(parts):
                    waiting += parts
        if objects.work > 1_000_000:
            objects.shrink()

    def write(self, value: Any) -> str:
        kind = type(value)
        if kind in ATOMS:
            return str(ATOMS[kind](value))
        if id(value) in self.shapes:
            # A tuple has no identity, so a small one is written again wherever it stands.
            template, parts = self.shapes[id(value)]
            if not issubclass(kind, (tuple, frozenset)) or any(type(part) is tuple
                                                               for part in parts):
                del self.shapes[id(value)]
            write = self.write
            return template % tuple([ATOMS.get(type(part), write)(part) for part in parts])
        if self.objects.has_parts(value):
            return f'{{"ref":{self.objects.number(value)}}}'
        if issubclass(kind, Enum):
            return word(f"{kind.__name__}.{fields_of(value).get('_name_')}")
        if issubclass(kind, CODE):
            return word(value.__name__)
        is_short = kind in (bytes, bytearray) and len(value) <= LONGEST_TEXT
        if is_short or f"{kind.__module__}.{kind.__name__}" in SELF_DESCRIBING:
            return word(repr(value))
        return UNKNOWN

    def shape(self, value: Any, is_inner: bool) -> tuple[str, Sequence[object]]:
        kind = type(value)
        base: Any = kind if kind in TAGS else [*filter(TAGS.__contains__, kind.__mro__), None][0]
        number = "" if base in (tuple, frozenset) else f',"id":{self.objects.number(value)}'
        if base is None:
            fields = dict(islice(fields_of(value).items(), 64))
            slots = ",".join(quoted(str(name)).replace("%", "%%") + ":%s" for name in fields)
            return (f'{{"record":{{{slots}}},"type":{quoted(kind.__name__)}{number}}}',
                    list(fields.values()))
        size, most = base.__len__(value), self.objects.most_items
        if base in (list, tuple, deque):
            is_grid = is_inner or (size > 0 and type(base.__getitem__(value, 0)) is list)
            kept = self.kept(size, min(most, 32) if is_grid else most)
            parts = (list(base.__iter__(value)) if len(kept) == size
                     else [base.__getitem__(value, index) for index in kept])
        elif base is dict:
            kept = range(size) if size <= most else [*range(4), *range(size - 4, size)]
            pairs = [*islice(dict.items(value), len(kept) // 2),
                     *[*islice(reversed(dict.items(value)), (len(kept) + 1) // 2)][::-1]]
            parts = [part for pair in pairs for part in pair]
        else:
            kept = range(size if size <= most else 8)
            parts = list(islice(base.__iter__(value), len(kept)))
        slots = ",".join(with_cuts(kept, size, "[%s,%s]" if base is dict else "%s"))
        return f'{{"{TAGS[base]}":[{slots}]{number}}}', parts

    def kept(self, size: int, most: int) -> Sequence[int]:
        """All the indexes, or those near an end or near an integer among the values."""
        if size <= most:
            return range(size)
        near = {0, 1, size - 2, size - 1, *self.indexes[:6]}
        if most > 8:
            near = {index + step for index in near for step in range(-2, 3)}
        return sorted([index for index in near if 0 <= index < size])


def with_cuts(kept: Sequence[int], size: int, slot: str) -> Iterable[str]:
    if len(kept) == size:
        return [slot] * size
    slots = []
    for before, index in zip((-1, *kept), (*kept, size)):
        if index > before + 1:
            slots.append(f'{{"cut":{index - before - 1}}}')
        slots.append(slot)
    return slots[:-1]
