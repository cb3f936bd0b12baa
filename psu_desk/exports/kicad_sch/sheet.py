"""One drawn page as a KiCad sheet: symbols with their fields, wires, labels and power symbols."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from psu_desk.board import Component
from psu_desk.design.bom import description, value
from psu_desk.exports.kicad_sch import forms, symbols
from psu_desk.exports.kicad_sch.forms import MM, block, effects, form, identity, on_grid, quoted
from psu_desk.exports.kicad_sch.symbols import Definition, Library
from psu_desk.exports.kicad_sch.wires import Wire, directions, joined
from psu_desk.exports.schematic.canvas import GROUNDS, SIZES, Canvas, Outline, Symbol, Text, overlap
from psu_desk.exports.schematic.units import caption
from psu_desk.topologies.sketch import Point

PAPERS = {"A4": (297, 210), "A3": (420, 297), "A2": (594, 420), "A1": (841, 594), "A0": (1189, 841)}
_BORDER, _TITLE_BLOCK = 15, (112, 34)
_UP, _DOWN, _RIGHT = (0.0, 1.0), (0.0, -1.0), (1.0, 0.0)
_BY_VALUE = ("resistance", "capacitance", "inductance")


@dataclass(frozen=True)
class Page:
    """`nets` gives the project's names for the drawing's, where they differ."""

    title: str
    canvas: Canvas
    rails: Collection[str]
    """The drawing's nets that get power symbols."""
    nets: Mapping[str, str] = field(default_factory=dict)
    shared: Collection[str] = ()
    """The drawing's signals that go on to other pages."""


class Sheet:
    """`flagged` has the rails that have their power flag already. Each gets one, on the first page that has it."""

    def __init__(
        self, page: Page, library: Library, project: str, path: str, number: int, flagged: set[str]
    ) -> None:
        self.page, self.canvas, self.library = page, page.canvas, library
        self.project, self.path, self.number, self.flagged = project, path, number, flagged
        self.used: dict[str, Definition] = {}
        self.items: list[str] = []
        self.wires: list[Wire] = [(on_grid(a), on_grid(b)) for a, b in self.canvas.wires]
        self.pins: list[Point] = []
        self.texts = [each for each in self.canvas.texts if each.style not in ("pin", "net")]
        self._powers = 0
        self.paper, self._corner = _fitted(self.canvas)

    def draw(self) -> list[str]:
        """Return all that is on the sheet."""
        by_ref: dict[str, list[Symbol]] = {}
        for symbol in self.canvas.symbols:
            if symbol.part:
                by_ref.setdefault(symbol.part.ref, []).append(symbol)
        for drawn in by_ref.values():
            self._shapes(drawn)
        for outline in self.canvas.outlines:
            self._outline(outline)
        self._connections()
        for text in self.texts:
            size = round(1.27 * max(SIZES[text.style] / SIZES["plain"], 1), 2)
            look = effects(
                size, f"{_justified(text)} bottom".strip(), bold=text.style in ("heading", "title")
            )
            self._add("text", quoted(text.words), form("at", *self._mm(text.at), 0), look)
        for left, bottom, right, top in self.canvas.frames:
            corners = form("start", *self._mm((left, top))), form("end", *self._mm((right, bottom)))
            self._add("rectangle", *corners, forms.stroke(0, "dash"), "(fill (type none))")
        return self.items

    def _mm(self, point: Point) -> Point:
        return MM * (point[0] - self._corner[0]), MM * (self._corner[1] - point[1])

    def _add(self, name: str, *parts: str) -> None:
        self.items.append(form(name, *parts, form("uuid", quoted(identity(self.path, name, *parts)))))

    def _shapes(self, drawn: Sequence[Symbol]) -> None:
        part = drawn[0].part
        assert part
        definition = symbols.of_shapes(part, drawn)
        for unit, symbol in enumerate(drawn, start=1):
            (x, y), half = on_grid(symbol.centre), symbols.half_span(symbol)
            cos, sin, mirror = symbol.turn
            for end, way in ((symbol.a, -1), (symbol.b, 1)):
                self._lead((x + way * half * round(cos), y + way * half * round(sin)), on_grid(end))
            if symbol.control_at:
                reach = symbols.CONTROL_REACH * mirror
                self._lead((x - reach * round(sin), y + reach * round(cos)), on_grid(symbol.control_at))
            angle = round(math.degrees(math.atan2(sin * mirror, cos))) % 360
            self._part(part, definition, unit, (x, y), angle, mirror < 0)

    def _lead(self, pin: Point, end: Point) -> None:
        self.pins.append(pin)
        self.wires.append((pin, end))

    def _outline(self, outline: Outline) -> None:
        left, bottom, right, top = outline.box

        def is_inside(point: Point) -> bool:
            return left <= point[0] <= right and bottom <= point[1] <= top

        diodes = [
            each
            for each in self.canvas.symbols
            if each.shape == "diode" and not each.part and is_inside(each.centre)
        ]
        self.texts = [each for each in self.texts if not is_inside(each.at) or diodes]
        for lead in outline.leads:
            start, length = on_grid(lead.at), 0.0 if diodes else symbols.PIN_LENGTH
            tip = start[0] + lead.outwards[0] * length, start[1] + lead.outwards[1] * length
            if lead.is_wired:
                self.wires = [(tip if a == start else a, tip if b == start else b) for a, b in self.wires]
                self.pins.append(tip)
            else:
                self._add("no_connect", form("at", *self._mm(tip)))
        definition = symbols.of_outline(outline, diodes, [*self.page.rails, *GROUNDS])
        self._part(outline.part, definition, 1, symbols.origin_of(outline), 0, False)

    def _part(
        self, part: Component, definition: Definition, unit: int, at: Point, angle: int, mirrored: bool
    ) -> None:
        shown, written = self._caption(part, at), []
        for name, text in {"Reference": part.ref, **_fields(part)}.items():
            line = shown.get(name)
            # A field turns with its symbol, and KiCad then reads its justification backwards.
            justify = _justified(line, backwards=angle in (90, 180)) if line else ""
            place = self._mm((line.at[0], line.at[1] + 0.12) if line else at)
            written.append(forms.field(name, text, place, angle % 180, justify, hidden=line is None))
        self._symbol(definition, part.ref, unit, at, angle, "(mirror x)" if mirrored else "", written)

    def _caption(self, part: Component, at: Point) -> dict[str, Text]:
        """Take the nearest caption of a part from the page's words. Return the line for each field that shows."""
        starts = [n for n, text in enumerate(self.texts) if (text.words, text.style) == (part.ref, "ref")]
        if not starts:
            return {}
        start = min(starts, key=lambda n: math.dist(self.texts[n].at, at))
        if math.dist(self.texts[start].at, at) > 5 and starts[1:]:
            return {}
        fields, lines = _fields(part), [words for words, _ in caption(part)]
        fields.pop("Specification", None)
        shown = {"Reference": self.texts[start]}
        for text in self.texts[start + 1 : start + 4]:
            if text.style == "ref":
                break
            if text.words in lines:
                alike = (name for name, words in fields.items() if words.startswith(text.words.rstrip("…")))
                shown[next(alike, "Value")] = text
        self.texts = [each for each in self.texts if not any(each is line for line in shown.values())]
        return shown

    def _symbol(
        self,
        definition: Definition,
        ref: str,
        unit: int,
        at: Point,
        angle: int,
        mirror: str,
        written: Sequence[str],
    ) -> None:
        named = self.library.add(definition)
        self.used[named.name] = named
        instance = form("path", quoted(self.path), form("reference", quoted(ref)), form("unit", unit))
        self.items.append(
            block(
                "symbol " + form("lib_id", quoted(f"{self.library.name}:{named.name}")),
                " ".join(filter(None, (form("at", *self._mm(at), angle), mirror, form("unit", unit)))),
                "(exclude_from_sim no) (in_bom yes) (on_board yes) (dnp no)",
                form("uuid", quoted(identity(ref) if unit == 1 else identity(ref, unit))),
                *written,
                form("instances", form("project", quoted(self.project), instance)),
            )
        )

    def _connections(self) -> None:
        named: list[tuple[str, Point]] = []
        for net, at in ((net, on_grid(at)) for net, at in self.canvas.nets):
            # A terminal's name and the ground symbol beside it are one power symbol here.
            beside = (
                each for name, each in named if name == net and each[1] == at[1] and math.dist(each, at) <= 1
            )
            if not any(each == at or len(directions(self.wires, at)) != 1 for each in beside):
                named.append((net, at))
        self.wires, _ = joined(self.wires, self.pins, [at for _, at in named])
        for net, at in named:
            self._name(net, at)
        wires, junctions = joined(self.wires, self.pins, [at for _, at in named])
        for wire in wires:
            self._add("wire", forms.points(*map(self._mm, wire)), forms.stroke())
        for at in junctions:
            self._add("junction", form("at", *self._mm(at)), "(diameter 0)")

    def _name(self, net: str, at: Point) -> None:
        taken, name = directions(self.wires, at), self.page.nets.get(net, net)
        is_power = net in GROUNDS or net in self.page.rails
        way = _DOWN if net in GROUNDS else _UP
        if is_power and (way not in taken or len(taken) == 1) and (at not in self.pins or taken):
            self._power(name, at, 180 if way in taken else 0)
            return
        words = [each for each in self.canvas.texts if (each.words, each.style) == (net, "net")]
        nearest = min(words, key=lambda each: math.dist(each.at, at), default=None)
        is_leftwards = (
            (nearest is not None and nearest.anchor == "end")
            or taken == {_RIGHT}
            or (nearest is not None and nearest.at[1] < at[1] - 0.3)
        )
        place = form("at", *self._mm(at), 180 if is_leftwards else 0)
        side = "right" if is_leftwards else "left"
        if is_power or net in self.page.shared:
            self._add("global_label", quoted(name), "(shape passive)", place, effects(justify=side))
        else:
            edge = "top" if taken == {_UP} else "bottom"
            self._add("label", quoted(name), place, effects(justify=f"{side} {edge}"))

    def _power(self, net: str, at: Point, angle: int) -> None:
        """Place a rail's symbol; or, with no net, a flag."""
        self._powers += 1
        self.pins.append(at)
        definition = symbols.of_power(net)
        ref = f"{definition.prefix}{self.number}{self._powers:03}"
        way = (-1 if definition.name in GROUNDS else 1) * (-1 if angle else 1)
        for index, text in enumerate(self.texts):
            if text.style == "plain" and overlap(text.box, (at[0] - 0.6, at[1], at[0] + 0.6, at[1] + way)):
                self.texts[index] = replace(text, at=(text.at[0], at[1] + 1.15))
        written = [
            forms.field("Reference", ref, self._mm(at), hidden=True),
            forms.field(
                "Value", net or "PWR_FLAG", self._mm((at[0], at[1] + 0.8 * way)), hidden=net == "GND"
            ),
        ]
        self._symbol(definition, ref, 1, at, angle, "", written)

    def flags(self, nets: Sequence[str]) -> None:
        """Tell KiCad that these rails have a source, in a row under the drawing. Call it before `draw`."""
        left, bottom, _, _ = self.canvas.bounds()
        for index, net in enumerate(each for each in nets if each not in self.flagged):
            x, y = on_grid((left + 1 + 5 * index, bottom - 1.75))
            self._power(net, (x, y), 0)
            self._power("", (x + 2, y), 0)
            self.wires.append(((x, y), (x + 2, y)))
        self.flagged.update(nets)


def _fields(part: Component) -> dict[str, str]:
    """A passive part's value is its figures, and any other's is its number. A specification is a hidden field."""
    fitted = part.part
    if fitted is None:
        return {"Value": "no part", "Footprint": ""}
    figures, is_passive = (
        value(fitted),
        part.kind != "transformer" and any(key in fitted.ratings for key in _BY_VALUE),
    )
    named = figures if is_passive else fitted.mpn or figures or part.label
    fields = {"Value": named, "Footprint": part.footprint, "Description": part.label}
    fields |= {
        "Manufacturer": fitted.maker,
        "MPN": fitted.mpn,
        "LCSC": fitted.lcsc,
        "Package": fitted.package,
    }
    fields |= {
        "Rating": "" if named == figures else figures,
        "Specification": "" if fitted.mpn else description(fitted),
    }
    return {name: text for name, text in fields.items() if text or name == "Footprint"}


def _justified(text: Text, backwards: bool = False) -> str:
    sides = ("left", "right")[:: -1 if backwards else 1]
    return {"start": sides[0], "end": sides[1], "middle": ""}[text.anchor]


def _fitted(canvas: Canvas) -> tuple[str, Point]:
    """Return the smallest paper that holds the drawing clear of the title block, and the point at its top left."""
    left, bottom, right, top = canvas.bounds()
    wide, high = MM * (right - left), MM * (top - bottom + 3)
    for paper, (width, height) in PAPERS.items():
        rooms = ((width - _TITLE_BLOCK[0], height), (width, height - _TITLE_BLOCK[1]))
        for room in rooms:
            if wide <= room[0] - 2 * _BORDER and high <= room[1] - 2 * _BORDER:
                return paper, on_grid((left - (room[0] - wide) / 2 / MM, top + (room[1] - high) / 2 / MM))
    return paper, on_grid((left - _BORDER / MM, top + _BORDER / MM))
