"""The Protel netlist that Altium and EasyEDA write: each part in [ ], each net in ( ), one entry to a line.

The first form gives a part's designator, footprint and comment. Form 2.0 gives pairs of lines, a field's name and its
text, and after each pin of a net the part's type, the pin's name and its direction.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from psu_desk.cad.netlist import Netlist, Node, Placed
from psu_desk.errors import InputError

_CLOSING = {"[": "]", "(": ")", "{": "}"}


def from_protel(text: str, name: str) -> Netlist:
    blocks = list(_blocks(text, name))
    parts = [_part(lines) for opening, lines in blocks if opening == "[" and lines]
    types = {part.ref: part.fields.get("PARTTYPE", "") for part in parts}
    pins: dict[str, list[Node]] = {}
    for opening, lines in blocks:
        for line in filter(None, lines[1:] if opening == "(" else ()):
            ref, node = _node(line, lines[0], types, name)
            pins.setdefault(ref, []).append(node)
    return Netlist(name, tuple(replace(part, pins=tuple(pins.get(part.ref, ()))) for part in parts))


def _blocks(text: str, name: str) -> Iterator[tuple[str, list[str]]]:
    opening, lines = "", list[str]()
    for line in map(str.strip, text.splitlines()):
        if not opening:
            opening, lines = line if line in _CLOSING else "", []
        elif line == _CLOSING[opening]:
            yield opening, lines
            opening = ""
        else:
            lines.append(line)
    if opening:
        raise InputError(f"{name} is cut short: its last {opening} is not closed")


def _part(lines: list[str]) -> Placed:
    if lines[0] != "DESIGNATOR":
        ref, footprint, comment, *_ = *lines, "", ""
        return Placed(ref, comment, footprint)
    pairs = zip(lines[::2], lines[1::2], strict=False)
    # A field such as "=Value" or "={Value}" only points to another.
    fields = {title: text for title, text in pairs if text not in ("", "*") and not text.startswith("=")}
    value = fields.get("Value") or fields.get("PARTTYPE", "")
    return Placed(fields.pop("DESIGNATOR", ""), value, fields.pop("FOOTPRINT", ""), fields)


def _node(line: str, net: str, types: dict[str, str], name: str) -> tuple[str, Node]:
    """A designator may itself hold a hyphen, so the longest one that the file lists is meant."""
    place, _, rest = line.partition(" ")
    for mark in reversed(list(re.finditer(r"[-,.]", place[:80]))):
        ref = place[: mark.start()]
        if ref in types:
            named = rest.strip().rpartition(" ")[0].strip() or rest.strip()
            prefix = f"{types[ref]}-"
            pin_name = named.removeprefix(prefix) if named.startswith(prefix) else named.rpartition("-")[2]
            return ref, Node(place[mark.end() :], pin_name, net)
    raise InputError(
        f"{name}: the net {net[:40]} has a pin {place[:40]}, of a part that the file does not list"
    )
