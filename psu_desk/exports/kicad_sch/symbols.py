"""The project's own library of symbols. A part's pins are its record's or its package's, so each has its pad."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from psu_desk.board import Component
from psu_desk.exports.kicad_sch.forms import (
    GRID,
    MM,
    block,
    effects,
    field,
    form,
    on_grid,
    points,
    quoted,
    stroke,
)
from psu_desk.exports.schematic.canvas import GROUNDS, Outline, Symbol
from psu_desk.exports.schematic.shapes import outline_of
from psu_desk.exports.schematic.symbols import CONTROL_STARTS
from psu_desk.topologies.sketch import Point

PIN_LENGTH = 0.5
CONTROL_REACH = 1.0
_NAMES = {"resistor": "R", "capacitor": "C", "polarised": "C_Polarised", "inductor": "L", "diode": "D"}
_NAMES |= {"mosfet": "Q_NMOS", "p_mosfet": "Q_PMOS", "npn": "Q_NPN", "pnp": "Q_PNP", "zener": "D_Zener"}
_ARROW = (((0.0, 0.0), (0.0, 0.5)), ((-0.15, 0.25), (0.0, 0.5), (0.15, 0.25)))
_POWER_SHAPES = {
    "ground": (((0.0, 0.0), (0.0, -0.25), (0.25, -0.25), (0.0, -0.5), (-0.25, -0.25), (0.0, -0.25)),),
    "isolated_ground": (
        ((0.0, 0.0), (0.0, -0.25)),
        *(((-half, y), (half, y)) for half, y in ((0.25, -0.25), (0.15, -0.37), (0.05, -0.49))),
    ),
    "flag": (((0.0, 0.0), (0.0, 0.25), (-0.2, 0.375), (0.0, 0.5), (0.2, 0.375), (0.0, 0.25)),),
}


@dataclass(frozen=True)
class Definition:
    """One symbol of the library: the drawing and pins of each of its units."""

    name: str
    units: tuple[tuple[str, ...], ...]
    options: tuple[str, ...] = ()
    prefix: str = "U"

    def text(self, library: str = "") -> str:
        """A schematic keeps a copy of each symbol, under its library's name."""
        units = (
            block(f"symbol {quoted(f'{self.name}_{n}_1')}", *unit)
            for n, unit in enumerate(self.units, start=1)
        )
        return block(
            f"symbol {quoted(f'{library}:{self.name}' if library else self.name)}",
            *self.options,
            "(exclude_from_sim no) (in_bom yes) (on_board yes)",
            field("Reference", self.prefix, (0.0, 5.08), hidden=self.prefix.startswith("#")),
            field("Value", self.name, (0.0, -5.08)),
            *(field(name, "", hidden=True) for name in ("Footprint", "Datasheet", "Description")),
            *units,
        )


def _line(corners: Sequence[Point], width: float = 0.254) -> str:
    return form(
        "polyline", points(*((MM * x, MM * y) for x, y in corners)), stroke(width), "(fill (type none))"
    )


def _pins(
    numbers: Sequence[str], name: str, at: Point, angle: int, length: float, kind: str = "passive"
) -> Iterator[str]:
    """Pins that share a lead are stacked, and all but the first are hidden."""
    for index, number in enumerate(numbers):
        yield form(
            "pin",
            f"{'passive' if index else kind} line",
            form("at", MM * at[0], MM * at[1], angle),
            form("length", MM * length),
            "hide" if index else "",
            form("name", quoted(name), effects()),
            form("number", quoted(number), effects()),
        )


def _numbers(part: Component, terminal: str) -> tuple[str, ...]:
    return part.numbers.get(terminal, (terminal,))


def safe_name(name: str) -> str:
    return re.sub(r"[^\w.+-]", "_", name)


def half_span(symbol: Symbol) -> float:
    """Return the distance from a symbol's middle to each of its two pins."""
    middle = on_grid(symbol.centre)
    room = min(math.dist(middle, on_grid(end)) for end in (symbol.a, symbol.b))
    return min(symbol.reach + GRID, room)


def of_shapes(part: Component, drawn: Sequence[Symbol]) -> Definition:
    """Return the symbol of a part that is drawn as one shape, or as one for each winding or isolated half."""
    units, pinout = [], []
    for symbol in drawn:
        half, unit = half_span(symbol), [_line(each) for each in outline_of(symbol.shape)]
        for terminal, way in zip(symbol.terminals, (-1, 1), strict=True):
            name = "~" if terminal.isdigit() else terminal
            unit += _pins(
                _numbers(part, terminal), name, (way * half, 0.0), 90 + 90 * way, max(half - symbol.reach, 0)
            )
            if terminal.endswith(".dot"):
                spot = form("center", MM * way * (symbol.reach - 0.05), -MM * 0.2), "(radius 0.3)"
                unit.append(form("circle", *spot, stroke(), "(fill (type outline))"))
        if "." in symbol.terminals[0]:
            unit.append(_line(((-symbol.reach, 0.35), (symbol.reach, 0.35))))
        if symbol.control:
            length = CONTROL_REACH - CONTROL_STARTS[symbol.control]
            unit += _pins(_numbers(part, symbol.control), symbol.control, (0.0, CONTROL_REACH), 270, length)
        units.append(tuple(unit))
        terminals = (*symbol.terminals, *filter(None, [symbol.control]))
        pinout += [f"{each}{''.join(_numbers(part, each))}" for each in terminals if not each.isdigit()]
    name = "_".join((_NAMES.get(drawn[0].shape, drawn[0].shape.capitalize()), *pinout))
    is_special = len(drawn) > 1 or part.record is not None
    if is_special:
        name = part.part.mpn if part.part and part.part.mpn else part.label
    shows_numbers = is_special and all(number.isdigit() for number in part.by_number)
    options = ("(pin_names hide)",) if shows_numbers else ("(pin_numbers hide)", "(pin_names hide)")
    return Definition(safe_name(name), tuple(units), options, part.ref.rstrip("0123456789"))


def origin_of(outline: Outline) -> Point:
    left, _, right, top = outline.box
    return on_grid(((left + right) / 2, top))


def of_outline(outline: Outline, inside: Sequence[Symbol], powered: Sequence[str]) -> Definition:
    """Return an IC's symbol, with each pin where the drawing has it. A bridge has diodes `inside`, and no box."""
    part, (x, y) = outline.part, origin_of(outline)

    def local(point: Point) -> Point:
        return on_grid(point)[0] - x, on_grid(point)[1] - y

    corners = [(MM * a, MM * b) for a, b in map(local, (outline.box[:2], outline.box[2:]))]
    box = form(
        "rectangle",
        form("start", *corners[0]),
        form("end", *corners[1]),
        stroke(0.254),
        "(fill (type background))",
    )
    unit = [line for each in inside for line in _slanted(each.shape, local(each.a), local(each.b))] or [box]
    for lead in outline.leads:
        length, (dx, dy) = 0.0 if inside else PIN_LENGTH, lead.outwards
        at = local(lead.at)[0] + dx * length, local(lead.at)[1] + dy * length
        numbers = [number for terminal in sorted(lead.terminals) for number in _numbers(part, terminal)]
        is_supplied = (
            not inside and part.nets.get(lead.terminals[0]) in powered and re.search("GND|IN$", lead.name)
        )
        angle = round(math.degrees(math.atan2(-dy, -dx))) % 360
        shown = lead.numbers if not lead.is_wired and lead.numbers else list(dict.fromkeys(numbers))
        unit += _pins(shown, lead.name, at, angle, length, "power_in" if is_supplied else "passive")
    name = part.part.mpn if part.part and part.part.mpn else part.label
    options = ("(pin_numbers hide)", "(pin_names hide)") if inside else ("(pin_names (offset 0.762))",)
    return Definition(safe_name(name), (tuple(unit),), options, part.ref.rstrip("0123456789"))


def _slanted(shape: str, a: Point, b: Point) -> Iterator[str]:
    length = math.dist(a, b)
    cos, sin = (b[0] - a[0]) / length, (b[1] - a[1]) / length
    leads = [((way * 0.5, 0.0), (way * length / 2, 0.0)) for way in (-1, 1)]
    for line in (*outline_of(shape), *leads):
        yield _line(
            [((a[0] + b[0]) / 2 + x * cos - y * sin, (a[1] + b[1]) / 2 + x * sin + y * cos) for x, y in line]
        )


def of_power(net: str) -> Definition:
    """Return a rail's symbol; with no net, the flag that tells KiCad where power comes in."""
    shape = _POWER_SHAPES.get(GROUNDS.get(net, "") if net else "flag", _ARROW)
    pin = _pins(
        ["1"], "~", (0.0, 0.0), 270 if net in GROUNDS else 90, 0.0, "power_in" if net else "power_out"
    )
    unit = (*(_line(each, 0.0) for each in shape), *pin)
    options = ("(power)", "(pin_numbers hide)", "(pin_names hide)")
    return Definition(safe_name(net) or "PWR_FLAG", (unit,), options, "#PWR" if net else "#FLG")


class Library:
    """The symbols that a project uses. Two that differ never share a name."""

    def __init__(self, name: str) -> None:
        self.name = safe_name(name)
        self.symbols: dict[str, Definition] = {}

    def add(self, definition: Definition) -> Definition:
        for count in range(1, len(self.symbols) + 2):
            name = definition.name if count == 1 else f"{definition.name}-{count}"
            named = replace(definition, name=name)
            if self.symbols.setdefault(name, named) == named:
                break
        return named
