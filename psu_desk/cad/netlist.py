"""A netlist as a file gives it: text and connections, with nothing understood yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from psu_desk.evidence import Message

SIZE_MAX = 50_000_000
PARTS_MAX = 20_000


@dataclass(frozen=True)
class Node:
    """One pin. `name` is "" where the file has none."""

    number: str
    name: str
    net: str


@dataclass(frozen=True)
class Placed:
    """One part of a schematic, or one designator of a bill of materials."""

    ref: str
    value: str = ""
    footprint: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    description: str = ""
    """Its symbol's own words. A symbol is often reused for another part, so they never give a number or a rating."""
    pins: tuple[Node, ...] = ()
    sheet: str = ""
    unfitted: bool = False
    """The file's own flag. A value or a field may say so too."""


@dataclass(frozen=True)
class Netlist:
    name: str
    parts: tuple[Placed, ...]
    gaps: tuple[Message, ...] = ()
    """What of the board the file does not show, such as a sheet that is missing."""
