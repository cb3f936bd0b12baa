"""A canvas as SVG."""

import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from psu_desk.exports.schematic.canvas import SIZES, Box, Canvas, Symbol, Text
from psu_desk.exports.schematic.shapes import BOX, SHAPES
from psu_desk.topologies.sketch import Point

_SCALE = 36.0  # Points for each unit.
_MARGIN = 0.6
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Colours:
    """CSS colours: symbols and words, part numbers and notes, the names of nets, frames, the page, and hot loops."""

    ink: str
    muted: str
    accent: str
    border: str
    paper: str
    mark: str = "#00bfa5"


LIGHT = Colours("#1b2430", "#5c6878", "#1565c0", "#c9d0db", "#ffffff")
DARK = Colours("#e3e8ef", "#9aa7b8", "#6cb0ff", "#3a4656", "#1b222c")


@dataclass(frozen=True)
class Schematic:
    """`boxes` gives each role's (x, y, width, height) rectangles in the SVG's own units, from its top left."""

    svg: str
    width: float
    height: float
    boxes: Mapping[str, tuple[Box, ...]]


def render(canvas: Canvas, colours: Colours) -> Schematic:
    left, bottom, right, top = canvas.bounds()
    left, top = left - _MARGIN, top + _MARGIN
    width, height = round(_SCALE * (right + _MARGIN - left)), round(_SCALE * (top - bottom + _MARGIN))
    root = ET.Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    _set(root, width=width, height=height, font_family="Helvetica, Arial, 'DejaVu Sans', sans-serif")
    _add(root, "rect", width=width, height=height, fill=colours.paper)
    page = _add(root, "g", transform=f"translate({-_SCALE * left:.2f} {_SCALE * top:.2f})")

    for x, y, wide, high in (_rectangle(frame, (0, 0)) for frame in canvas.frames):
        _add(page, "rect", x=x, y=y, width=wide, height=high, rx=8, fill="none", stroke=colours.border)
    if canvas.marks:
        marks = _add(page, "path", d=_path(canvas.marks), transform=f"scale({_SCALE} {-_SCALE})", fill="none")
        _set(marks, stroke=colours.mark, stroke_opacity=0.4, stroke_width=0.3)
        _set(marks, stroke_linecap="round", stroke_linejoin="round")
    ink = _add(page, "g", transform=f"scale({_SCALE} {-_SCALE})", fill="none", stroke=colours.ink)
    _set(ink, stroke_width=0.045, stroke_linecap="round", stroke_linejoin="round")
    _add(ink, "path", d=_path([*canvas.wires, *canvas.strokes]))
    for symbol in canvas.symbols:
        _draw(ink, symbol)
    for x, y in (*canvas.junctions(), *canvas.spots):
        _add(ink, "circle", cx=x, cy=y, r=0.085, fill=colours.ink)
    for x, y in canvas.terminals:
        _add(ink, "circle", cx=x, cy=y, r=0.1, fill=colours.paper)
    for text in canvas.texts:
        _write(page, text, colours)
    boxes: dict[str, tuple[Box, ...]] = {}
    for role, box in canvas.boxes:
        boxes[role] = (*boxes.get(role, ()), _rectangle(box, (left, top)))
    return Schematic(ET.tostring(root, encoding="unicode"), width, height, boxes)


def _rectangle(box: Box, origin: Point) -> tuple[float, float, float, float]:
    left, bottom, right, top = box
    x, y = left - origin[0], origin[1] - top
    return _SCALE * x, _SCALE * y, _SCALE * (right - left), _SCALE * (top - bottom)


def _set(element: ET.Element, **attributes: object) -> ET.Element:
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), f"{value:.3f}" if isinstance(value, float) else str(value))
    return element


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return _set(ET.SubElement(parent, tag), **attributes)


def _write(page: ET.Element, text: Text, colours: Colours) -> None:
    fill = {"net": colours.accent, "plain": colours.ink, "ref": colours.ink, "title": colours.ink}
    weight = "bold" if text.style in ("ref", "heading", "title") else "normal"
    element = _add(page, "text", x=_SCALE * text.at[0], y=-_SCALE * text.at[1], text_anchor=text.anchor)
    _set(element, fill=fill.get(text.style, colours.muted), font_size=_SCALE * SIZES[text.style])
    _set(element, font_weight=weight).text = _NOT_XML.sub(" ", text.words)


def _path(lines: Sequence[Sequence[Point]]) -> str:
    return " ".join("M" + " L".join(f"{x:.3f} {y:.3f}" for x, y in points) for points in lines)


def _draw(ink: ET.Element, symbol: Symbol) -> None:
    """Add a symbol's body and its leads, turned and moved into place."""
    (cos, sin, mirror), length = symbol.turn, math.dist(symbol.a, symbol.b)
    matrix = " ".join(f"{each:.3f}" for each in (cos, sin, -sin * mirror, cos * mirror, *symbol.centre))
    leads = [((way * symbol.reach, 0), (way * length / 2, 0)) for way in (-1, 1)]
    _add(ink, "path", transform=f"matrix({matrix})", d=f"{SHAPES.get(symbol.shape, BOX)} {_path(leads)}")
