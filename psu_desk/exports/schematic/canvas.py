"""A page of symbols, wires and words, in the sketches' units. It knows what touches what, but no file format."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from psu_desk.board import Component
from psu_desk.topologies.sketch import Point

Style: TypeAlias = Literal["plain", "ref", "muted", "net", "pin", "heading", "title"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, bottom, right, top."""

LINE = 0.46
SIZES: dict[Style, float] = {
    "plain": 0.36,
    "ref": 0.38,
    "muted": 0.33,
    "net": 0.3,
    "pin": 0.27,
    "heading": 0.38,
    "title": 0.56,
}
GROUNDS = {"GND": "ground", "SGND": "isolated_ground"}
BESIDE: dict[str, tuple[float, float, Anchor]] = {
    "above": (0, 0.17, "middle"),
    "below": (0, -0.4, "middle"),
    "left": (-0.2, -0.1, "end"),
    "right": (0.2, -0.1, "start"),
    "above left": (-0.15, 0.15, "end"),
    "above right": (0.15, 0.15, "start"),
    "below left": (-0.15, -0.38, "end"),
    "below right": (0.15, -0.38, "start"),
}
_LETTER = 0.64  # The width of a capital or a digit in a wide sans-serif face, over its size.


@dataclass(frozen=True)
class Text:
    """`at` is on the baseline."""

    at: Point
    words: str
    style: Style = "plain"
    anchor: Anchor = "start"

    @property
    def box(self) -> Box:
        size, width = SIZES[self.style], text_width(self.words, self.style)
        left = self.at[0] - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return left, self.at[1] - 0.2 * size, left + width, self.at[1] + 0.8 * size


@dataclass(frozen=True)
class Symbol:
    """A shape that reaches from `a` to `b`. Its marked side is to the right or above if `side` is 1."""

    shape: str
    a: Point
    b: Point
    side: int = 1
    part: Component | None = field(default=None, compare=False)
    terminals: tuple[str, ...] = ()
    """Those at `a` and at `b`."""
    control: str = ""
    control_at: Point | None = None

    @property
    def turn(self) -> tuple[float, float, int]:
        """The cosine and sine of its direction, and -1 if its shape is mirrored."""
        length = math.dist(self.a, self.b)
        cos, sin = (self.b[0] - self.a[0]) / length, (self.b[1] - self.a[1]) / length
        return cos, sin, self.side * (1 if cos > sin else -1)

    @property
    def centre(self) -> Point:
        return (self.a[0] + self.b[0]) / 2, (self.a[1] + self.b[1]) / 2

    @property
    def reach(self) -> float:
        """Half the length of the body, without its leads."""
        return 0.374 if self.shape in GROUNDS.values() else 1.0 if self.shape == "winding" else 0.5

    @property
    def box(self) -> Box:
        (x, y), (wide, high) = self.centre, (0.3, self.reach) if self.a[0] == self.b[0] else (self.reach, 0.3)
        return x - wide, y - high, x + wide, y + high


@dataclass(frozen=True)
class Lead:
    """Where one pin, or several alike, leave an IC's outline."""

    terminals: tuple[str, ...]
    numbers: tuple[str, ...]
    name: str
    at: Point
    outwards: Point
    is_wired: bool


@dataclass(frozen=True)
class Outline:
    """What an IC's strokes and words stand for, for a format that has symbols of its own."""

    part: Component
    box: Box
    leads: tuple[Lead, ...]


@dataclass
class Canvas:
    """`pins` holds each (designator, terminal) with its place, and `nets` each point that carries a net's name."""

    symbols: list[Symbol] = field(default_factory=list)
    wires: list[tuple[Point, Point]] = field(default_factory=list)
    strokes: list[Sequence[Point]] = field(default_factory=list)
    """Lines that conduct nothing: cores and outlines."""
    spots: list[Point] = field(default_factory=list)
    terminals: list[Point] = field(default_factory=list)
    frames: list[Box] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    pins: list[tuple[tuple[str, str], Point]] = field(default_factory=list)
    nets: list[tuple[str, Point]] = field(default_factory=list)
    boxes: list[tuple[str, Box]] = field(default_factory=list)
    """Where a click picks each role."""
    outlines: list[Outline] = field(default_factory=list)
    marks: list[Sequence[Point]] = field(default_factory=list)
    """Broad lines under the drawing, along the hot loops. Only a whole page has them."""

    def wire(self, *points: Point) -> None:
        self.wires += (pair for pair in itertools.pairwise(map(snapped, points)) if pair[0] != pair[1])

    def text(self, at: Point, words: str, style: Style = "plain", anchor: Anchor = "start") -> Box:
        text = Text(at, words, style, anchor)
        self.texts += [text] if words else []
        return text.box

    def name(self, net: str, at: Point, side: str = "above") -> None:
        """Write a net's name beside one of its points."""
        dx, dy, anchor = BESIDE[side]
        self.nets.append((net, at))
        self.text((at[0] + dx, at[1] + dy), net, "net", anchor)

    def end(self, net: str, at: Point, side: str) -> None:
        """End a wire in a net's name, or in its symbol if it is a ground."""
        if net in GROUNDS and side != "above":
            self.nets.append((net, at))
            self.symbols.append(Symbol(GROUNDS[net], at, (at[0], at[1] - 0.75)))
        else:
            self.name(net, at, side)

    def paste(self, other: "Canvas", dx: float, dy: float) -> None:
        """Add all of another canvas, moved by this much."""

        def moved(point: Point) -> Point:
            return snapped((point[0] + dx, point[1] + dy))

        for each in other.symbols:
            control_at = each.control_at and moved(each.control_at)
            self.symbols.append(replace(each, a=moved(each.a), b=moved(each.b), control_at=control_at))
        for chip in other.outlines:
            leads = tuple(replace(lead, at=moved(lead.at)) for lead in chip.leads)
            self.outlines.append(Outline(chip.part, (*moved(chip.box[:2]), *moved(chip.box[2:])), leads))
        self.wires += ((moved(a), moved(b)) for a, b in other.wires)
        self.strokes += (list(map(moved, points)) for points in other.strokes)
        self.spots += map(moved, other.spots)
        self.terminals += map(moved, other.terminals)
        self.texts += (replace(text, at=moved(text.at)) for text in other.texts)
        self.pins += ((pin, moved(at)) for pin, at in other.pins)
        self.nets += ((net, moved(at)) for net, at in other.nets)
        self.boxes += ((role, (*moved(box[:2]), *moved(box[2:]))) for role, box in other.boxes)

    def obstacles(self) -> list[Box]:
        """Return the space that each word, symbol and line takes."""
        lines = [*self.wires, *(pair for points in self.strokes for pair in itertools.pairwise(points))]
        lines += ((each.a, each.b) for each in self.symbols)
        bodies = [text.box for text in self.texts] + [symbol.box for symbol in self.symbols]
        return bodies + [spanned(*line) for line in lines]

    def junctions(self) -> Iterator[Point]:
        """Where three or more conductors meet. Wires that only cross do not."""
        ends = Counter(itertools.chain(*self.wires))
        ends.update(end for each in self.symbols for end in (each.a, each.b))
        for point, count in ends.items():
            if count + 2 * sum(inside(point, *wire) for wire in self.wires) > 2:
                yield point

    def bounds(self) -> Box:
        return around([*self.obstacles(), *self.frames])


def text_width(words: str, style: Style = "plain") -> float:
    return SIZES[style] * sum(
        1 if ord(each) > 0x2E80 else 0.55 if each.islower() else _LETTER for each in words
    )


def spanned(a: Point, b: Point) -> Box:
    return around([(*a, *a), (*b, *b)])


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def around(boxes: Sequence[Box]) -> Box:
    left, bottom, right, top = zip(*boxes, strict=True)
    return min(left), min(bottom), max(right), max(top)


def inside(point: Point, a: Point, b: Point) -> bool:
    """Whether the point lies on a level or upright wire, away from its ends."""
    return (a[0] == point[0] == b[0] or a[1] == point[1] == b[1]) and min(a, b) < point < max(a, b)


def snapped(point: Point) -> Point:
    return round(point[0], 4), round(point[1], 4)
