"""Wires as KiCad joins them: only where their ends meet."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable

from psu_desk.exports.schematic.canvas import inside
from psu_desk.topologies.sketch import Point

Wire = tuple[Point, Point]


def joined(
    wires: Iterable[Wire], pins: Collection[Point], named: Collection[Point]
) -> tuple[list[Wire], list[Point]]:
    """Return the wires, cut wherever another or a pin meets them and run together elsewhere, and their junctions."""
    drawn = [wire for wire in wires if wire[0] != wire[1]]
    ends = {*pins, *named, *itertools.chain(*drawn)}
    pieces: set[Wire] = set()
    for a, b in drawn:
        pieces.update(itertools.pairwise(sorted({a, b, *(each for each in ends if inside(each, a, b))})))
    for point in sorted(ends - {*pins, *named}):
        met = sorted(each for each in pieces if point in each)
        if len(met) == 2 and inside(point, met[0][0], met[1][1]):
            pieces = pieces - set(met) | {(met[0][0], met[1][1])}
    counts = Counter([*itertools.chain(*pieces), *pins])
    return sorted(pieces), sorted(point for point, count in counts.items() if count > 2)


def directions(wires: Iterable[Wire], point: Point) -> set[Point]:
    """Return the directions in which wires leave a point, as unit steps."""
    found = set()
    for wire in wires:
        if point in wire:
            x, y = wire[wire[0] == point]
            found.add((float((x > point[0]) - (x < point[0])), float((y > point[1]) - (y < point[1]))))
    return found
