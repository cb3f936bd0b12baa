"""An IC as one symbol, with the parts that hang on its pins."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from psu_desk.board import Board, Component
from psu_desk.exports.schematic.canvas import GROUNDS, Canvas, Lead, Outline, Symbol, around, text_width
from psu_desk.exports.schematic.ladder import Ladder
from psu_desk.exports.schematic.symbols import label
from psu_desk.exports.schematic.units import Chain, caption
from psu_desk.topologies.sketch import Point

_LEAD, _DIAMOND, _NEAR = 0.8, 1.5, 6
_BRIDGE_SIDES = {"AC1": "left", "-": "left", "AC2": "left", "+": "right"}


@dataclass(frozen=True)
class _Pin:
    terminals: tuple[str, ...]
    number: str
    name: str
    net: str
    """Empty if it is not connected."""
    side: str


class Chip:
    """It takes from `pool` the chains on its own nets, and those of `own` on any net that it has."""

    def __init__(
        self, board: Board, part: Component, ports: Mapping[str, str] = {}, foot: float = 0.0
    ) -> None:
        """`foot` is more room over the bottom pins, for a CAD tool that writes their names upright."""
        self.board, self.part, self.ports, self.foot = board, part, ports, foot
        pins = _pins(part)
        feet = (pin.net for pin in pins if pin.side == "bottom" and pin.net in board.nodes)
        self.low = board.names["ICGND"] if part.pins else next(feet, "GND")
        self.bottom: list[_Pin] = []
        self.sides: tuple[list[_Pin], list[_Pin]] = [], []
        for pin in sorted(pins, key=lambda pin: {"top": -1, "bottom": 1}.get(pin.side, 0)):
            if pin.side in ("top", "bottom") and pin.net in ("", self.low):
                self.bottom.append(pin)
            else:
                self.sides[pin.side == "right"].append(pin)
        self.ladders = Ladder(board, -1, self.low, ports), Ladder(board, 1, self.low, ports)
        self.leads: list[Lead] = []
        self.around: dict[int, str] = {}
        """The net that is wired over the top (0) or under the bottom (-1), from one side to the other."""

    def is_private(self, net: str) -> bool:
        return net not in (*self.board.nodes, *GROUNDS, self.low)

    def draw(self, pool: list[Chain], own: list[Chain]) -> Canvas:
        for ladder, pins in zip(self.ladders, self.sides, strict=True):
            ladder.add_row("")
            for pin in pins:
                ladder.add_row(pin.net, pin.net not in ladder.lows)
                ladder.wired |= {(self.part.ref, terminal) for terminal in pin.terminals}
                while chain := self._next_in_row(ladder, pool, own):
                    pool.remove(chain)
                    ladder.extend(chain, chain.carries_power or all(map(self.is_private, chain.nets)))
            ladder.add_row("")
        for chain in sorted(pool, key=lambda each: each.capacitance):
            if self._hang(chain, chain in own):
                pool.remove(chain)
        for net in self.around.values():
            terminals = {(part.ref, end) for part, end in self.board.nets[net]}
            self.ladders[0].wired |= self.ladders[1].wired & terminals
        return self._assembled()

    def _next_in_row(self, ladder: Ladder, pool: list[Chain], own: list[Chain]) -> Chain | None:
        """The power path goes on along a pin's row. So does a pin's only part, or a gate's resistor."""
        row, on_pins = ladder.rows[-1], set(self.part.nets.values())
        net = row[-1]
        if ladder.where.get(net) != (len(ladder.rows) - 1, len(row) - 1):
            return None
        met = {chain: chain.far(net) for chain in pool if net in chain.nets and not chain.is_active}
        shut = {self.low, *ladder.where, *on_pins - (self.ports.keys() - {"VIN"})}
        for chain in sorted(met, key=lambda chain: -len(self.board.nets[met[chain]])):
            is_shunt = met[chain] in GROUNDS and chain.kind != "inductor"
            if chain in own and chain.carries_power and met[chain] not in shut and not is_shunt:
                return chain
        if len(met) != 1 or len(row) > 1 or net in self.board.signals or not self.is_private(net):
            return None
        ((chain, far),) = met.items()
        is_alone = len(self.board.nets[net]) == 1 + len(chain.units[0].parts)
        return chain if far not in on_pins - {self.low} and (is_alone or self.is_private(far)) else None

    def _hang(self, chain: Chain, is_own: bool) -> bool:
        """Give a chain to the side that has most to do with it, and return whether either has."""
        met = [[net for net in chain.nets if net in ladder.where] for ladder in self.ladders]
        if not any(is_own or self.is_private(net) for net in (*met[0], *met[1])):
            return False
        left, right = (sum(1 + self.is_private(net) + (net not in GROUNDS) for net in nets) for nets in met)
        side = right > left or (right == left and "VIN" not in chain.nets)
        if GROUNDS.keys() & set(chain.nets) or not self._reach_around(chain):
            self.ladders[side].hang(chain)
        return True

    def _reach_around(self, chain: Chain) -> bool:
        """Wire a chain between the two sides round the nearer end of the symbol, if both its pins are close to it."""
        left, right = self.ladders
        net, other = sorted(chain.nets, key=lambda net: net in right.where)
        if net not in left.where or net in right.where or other in left.where or other not in right.where:
            return False
        from_top = left.where[net][0] + right.where[other][0]
        from_bottom = len(left.rows) + len(right.rows) - 2 - from_top
        edge = 0 if from_top <= from_bottom else -1
        if edge not in self.around and (min(from_top, from_bottom) <= _NEAR or chain.carries_power):
            self.around[edge] = net
            left.link(left.where[net], edge % len(left.rows))
        if self.around.get(edge) != net:
            return False
        right.hang(chain, {net: (edge % len(right.rows), 0)})
        return True

    def _assembled(self) -> Canvas:
        canvas, lines = Canvas(), caption(self.part)
        heights = [ladder.heights() for ladder in self.ladders]
        overhead = 1.8 + 0.46 * len(lines)
        for ys in heights:
            ys[:] = [y - ys[1] for y in ys]
        corners = self._bridge(canvas, *heights) if self.part.kind == "bridge" else {}
        bottom = min(ys[-2] for ys in heights) - (1.2 + self.foot if self.bottom else 0.6)
        top, under = max(overhead, *(ys[0] for ys in heights)), min(bottom - 2.3, *(ys[-1] for ys in heights))
        half = _DIAMOND if corners else self._outline(canvas, heights, bottom)
        written = label(canvas, lines, (0, 0.85), "middle")
        canvas.boxes.append((self.part.role, around([(-half, bottom, half, 0.6), *written])))
        numbers = (text_width(pin.number, "pin") + 0.4 for pins in self.sides for pin in pins)
        reach = round(half + max(_LEAD, *numbers, around(written)[2] - half), 2)
        for ladder, pins, ys in zip(self.ladders, self.sides, heights, strict=True):
            ys[0], ys[-1] = top, under
            ladder.draw(canvas, ys, ladder.way * reach, pinned=True)
            for pin, y in zip(pins, ys[1:], strict=False):
                start = corners.get(pin.name, (ladder.way * half, y))
                self._lead(canvas, pin, start, (start[0], y), (ladder.way * reach, y))
        box = around([(*each, *each) for each in corners.values()] or [(-half, bottom, half, 0.6)])
        canvas.outlines.append(Outline(self.part, box, tuple(self.leads)))
        for edge in self.around:
            canvas.wire((-reach, heights[0][edge]), (reach, heights[0][edge]))
        return canvas

    def _outline(self, canvas: Canvas, heights: list[list[float]], bottom: float) -> float:
        """Draw the box with its pins' names and its bottom pins, and return half its width."""
        pitch = 0.3 + max(
            (text_width(words) for pin in self.bottom for words in (pin.name, pin.number)), default=0
        )
        names = [max((text_width(pin.name) for pin in pins), default=0) for pins in self.sides]
        half = round(max(sum(names) + 1.2, pitch * len(self.bottom) + 0.3, 3.2) / 2, 1)
        canvas.strokes.append(((-half, 0.6), (half, 0.6), (half, bottom), (-half, bottom), (-half, 0.6)))
        for way, pins, ys in zip((-1, 1), self.sides, heights, strict=True):
            for pin, y in zip(pins, ys[1:], strict=False):
                canvas.text((way * (half - 0.15), y - 0.12), pin.name, "plain", "end" if way > 0 else "start")
                canvas.text((way * (half + 0.15), y + 0.12), pin.number, "pin", "start" if way > 0 else "end")
        feet = []
        for index, pin in enumerate(sorted(self.bottom, key=lambda pin: bool(pin.net))):
            x = round(pitch * (index - (len(self.bottom) - 1) / 2), 2)
            canvas.text((x, bottom + 0.2), pin.name, "plain", "middle")
            canvas.text((x - 0.1, bottom - 0.4), pin.number, "pin", "end")
            self._lead(canvas, pin, (x, bottom), (x, bottom - _LEAD))
            feet += [(x, bottom - _LEAD)] if pin.net else []
        if feet:
            canvas.wire(*feet)
            canvas.end(self.low, feet[len(feet) // 2], "below")
        return half

    def _bridge(self, canvas: Canvas, left: list[float], right: list[float]) -> dict[str, Point]:
        """Draw four diodes about the row of the negative terminal, and return their corners."""
        y = right[1] = left[2] = min(left[2], -_DIAMOND)
        left[3] = min(left[3], y - _DIAMOND)
        corners = {
            "AC1": (0, y + _DIAMOND),
            "AC2": (0, y - _DIAMOND),
            "+": (_DIAMOND, y),
            "-": (-_DIAMOND, y),
        }
        for anode, cathode in (("-", "AC1"), ("-", "AC2"), ("AC1", "+"), ("AC2", "+")):
            canvas.symbols.append(Symbol("diode", corners[anode], corners[cathode]))
        return corners

    def _lead(self, canvas: Canvas, pin: _Pin, *points: Point) -> None:
        """Wire a pin out from its symbol, or end its lead in a cross."""
        x, y = points[-1]
        outwards = (0.0, -1.0) if x == points[0][0] else (math.copysign(1, x - points[0][0]), 0.0)
        numbers = tuple(filter(None, pin.number.split(",")))
        self.leads.append(Lead(pin.terminals, numbers, pin.name, points[0], outwards, bool(pin.net)))
        if pin.net:
            canvas.pins += (((self.part.ref, terminal), points[0]) for terminal in pin.terminals)
            canvas.wire(*points)
        else:
            canvas.strokes += points, *(((x - 0.14, y - up), (x + 0.14, y + up)) for up in (-0.14, 0.14))


def _pins(part: Component) -> list[_Pin]:
    """A controller's terminals are its pins, and another IC's record names one for each. Like pins share a lead."""
    if part.kind == "bridge":
        return [_Pin((end,), "", end, part.nets[end], side) for end, side in _BRIDGE_SIDES.items()]
    found: dict[object, _Pin] = {}
    for pin in part.pins or (part.record.pins if part.record else ()):
        terminal = pin.number if part.pins else pin.net
        net = part.nets.get(terminal, "")
        like = found.get(key := (pin.name, net), _Pin((), "", pin.name, net, pin.side))
        number = f"{like.number},{pin.number}".lstrip(",") if pin.number != pin.name else ""
        found[key] = _Pin(tuple({*like.terminals, terminal}), number, pin.name, net, like.side)
    others = [end for end in part.nets if all(end not in pin.terminals for pin in found.values())]
    for index, end in enumerate(others):
        side = "left" if 2 * index < len(others) - 1 else "right"
        found[end] = _Pin((end,), "", end, part.nets[end], "bottom" if part.nets[end] in GROUNDS else side)
    return list(found.values())
