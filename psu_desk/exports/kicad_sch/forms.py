"""KiCad's S-expressions, in the format of KiCad 8, which later releases open too."""

import re
import uuid

from psu_desk.topologies.sketch import Point

VERSION = 20231120
GENERATOR = "psu_desk"
MM = 5.08
"""For each unit of the drawing."""
GRID = 0.25
"""1.27 mm, on which every pin and wire must end."""


def quoted(text: object) -> str:
    """KiCad would expand ${NAME} in any text, so that is broken up."""
    plain = re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", str(text)).replace("${", "$ {")
    return '"' + plain.replace("\\", "\\\\").replace('"', '\\"') + '"'


def form(name: str, *parts: object) -> str:
    words = (
        f"{round(part, 4) + 0:g}" if isinstance(part, float) else str(part) for part in parts if part != ""
    )
    return f"({' '.join((name, *words))})"


def block(head: str, *parts: str) -> str:
    return f"({head}" + "".join("\n\t" + part.replace("\n", "\n\t") for part in parts if part) + ")"


def identity(*names: object) -> str:
    """The same part has the same identity in every export, so that updating a board keeps its layout."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, "/".join(("psu-desk", *map(str, names)))))


def effects(size: float = 1.27, justify: str = "", hidden: bool = False, bold: bool = False) -> str:
    font = form("font", form("size", size, size), form("bold", "yes") if bold else "")
    return form(
        "effects", font, form("justify", justify) if justify else "", form("hide", "yes") if hidden else ""
    )


def field(
    name: str, text: str, at: Point = (0.0, 0.0), angle: int = 0, justify: str = "", hidden: bool = False
) -> str:
    """A maker's number is long, and is written smaller."""
    size = 1.0 if name == "MPN" else 1.27
    return form(
        "property", quoted(name), quoted(text), form("at", *at, angle), effects(size, justify, hidden)
    )


def stroke(width: float = 0.0, kind: str = "default") -> str:
    return form("stroke", form("width", width), form("type", kind))


def points(*corners: Point) -> str:
    return form("pts", *(form("xy", *each) for each in corners))


def on_grid(point: Point) -> Point:
    """A point midway between two lines always goes the same way, so that equal distances stay equal."""
    return (point[0] / GRID + 0.501) // 1 * GRID, (point[1] / GRID + 0.501) // 1 * GRID
