"""A power tree as a diagram: a box for each rail, to the right of the one that feeds it."""

from collections.abc import Sequence
from dataclasses import dataclass

from psu_desk.exports.schematic import LIGHT, Colours, Schematic
from psu_desk.exports.schematic.canvas import LINE, Canvas, text_width
from psu_desk.exports.schematic.svg import render

_PAD, _BETWEEN, _UNDER = 0.35, 1.8, 0.5


@dataclass(frozen=True)
class Node:
    """`source` is the key of an earlier node, or "". A click on its box gives its key."""

    key: str
    title: str
    lines: Sequence[str]
    source: str = ""


def diagram(nodes: Sequence[Node], colours: Colours = LIGHT) -> Schematic:
    """A rail is level with the first rail that it feeds."""
    depths: dict[str, int] = {}
    for node in nodes:
        depths[node.key] = depths[node.source] + 1 if node.source else 0
    widths = [0.0] * (max(depths.values(), default=0) + 1)
    for node in nodes:
        words = (text_width(node.title, "heading") * 1.1, *map(text_width, node.lines))
        widths[depths[node.key]] = max(widths[depths[node.key]], max(words) + 2 * _PAD)
    height = LINE * (1 + max((len(node.lines) for node in nodes), default=0)) + 2 * _PAD
    canvas, rows = Canvas(), 0

    def draw(node: Node) -> float:
        nonlocal rows
        depth, top = depths[node.key], -rows * (height + _UNDER)
        left = sum(widths[:depth]) + depth * _BETWEEN
        right, middle = left + widths[depth], top - height / 2
        canvas.frames.append(box := (left, top - height, right, top))
        canvas.boxes.append((node.key, box))
        canvas.text((left + _PAD, top - _PAD - 0.3), node.title, "ref")
        for index, line in enumerate(node.lines, start=1):
            canvas.text(
                (left + _PAD, top - _PAD - 0.3 - index * LINE), line, "muted" if index > 1 else "plain"
            )
        fed = [each for each in nodes if each.source == node.key]
        for level in map(draw, fed):
            bend, tip = right + _BETWEEN / 2, right + _BETWEEN
            canvas.wire((right, middle), (bend, middle), (bend, level), (tip, level))
            canvas.strokes.append(((tip - 0.2, level + 0.12), (tip, level), (tip - 0.2, level - 0.12)))
        rows += not fed
        return middle

    for root in (each for each in nodes if not each.source):
        draw(root)
    canvas.frames += [] if nodes else [(0.0, 0.0, 1.0, 1.0)]
    return render(canvas, colours)
