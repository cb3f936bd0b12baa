"""Drawing the power stage where its topology's sketch puts it."""

from collections.abc import Collection
from dataclasses import replace

from psu_desk.board import Board
from psu_desk.design import Design
from psu_desk.exports.schematic.canvas import BESIDE, GROUNDS, Canvas, around, overlap
from psu_desk.exports.schematic.symbols import label, place
from psu_desk.exports.schematic.units import Chain, Lines, Unit, caption
from psu_desk.quantities import show
from psu_desk.topologies import rails
from psu_desk.topologies.sketch import Point, Sketch, Slot

_BANK_PITCH = 5.5


def ports(design: Design) -> dict[str, str]:
    """Return the words for the input's net and each output's."""
    spec = design.spec
    found = {"VIN": " to ".join(dict.fromkeys(show(each, "V") for each in (spec.vin_min, spec.vin_max)))}
    for rail in rails(spec):
        found[_net(design, f"out{rail.suffix}")] = f"{show(rail.vout, 'V')}, {show(rail.iout_max, 'A')}"
    return found


def _net(design: Design, node: str) -> str:
    return next(net for net, each in design.board.nodes.items() if each == node)


class Stage:
    """It takes the units that the sketch has a place for out of `loose`."""

    def __init__(self, design: Design, board: Board, sketch: Sketch, loose: list[Unit]) -> None:
        self.design, self.board, self.sketch, self.canvas = design, board, sketch, Canvas()
        for points in sketch.wires:
            self.canvas.wire(*points)
        for node, at in sketch.names:
            self.canvas.name(_net(design, node), at)
        every = list(loose)
        for slot in sketch.slots:
            found = [unit for unit in every if unit.part.role == slot.role]
            if found:
                loose.remove(found[slot.index])
                self._place(found[slot.index], slot)
            else:
                self._leave_out(slot)
        if sketch.sensor:
            sensor = next(filter(self._is_sensor, loose))
            loose.remove(sensor)
            place(self.canvas, sensor, *sketch.sensor)

    def _is_sensor(self, unit: Unit) -> bool:
        """The solver has one node for both ends of a current sensor."""
        one, other = (self.board.nodes.get(net, net) for net in unit.nets)
        return one == other and not set(unit.nets) <= GROUNDS.keys()

    def _ends(self, slot: Slot, terminals: Collection[str]) -> tuple[str, ...]:
        if "G" in terminals:
            return ("S", "D") if self.design.build.roles[slot.role].use == "rectifier" else ("D", "S")
        return tuple(terminals)[:2]

    def _place(self, unit: Unit, slot: Slot) -> None:
        core, upright = self.sketch.core, slot.a[0] == slot.b[0]
        if core and "." in unit.ends[0] and abs(slot.a[0] - core[0][0]) < 1:
            place(self.canvas, unit, slot.a, slot.b, 1 if slot.a[0] < core[0][0] else -1, [])
            if not slot.index:
                self._core(unit, *core)
        elif unit.control:
            gate = place(self.canvas, replace(unit, ends=self._ends(slot, unit.part.nets)), slot.a, slot.b)
            self.canvas.name(unit.part.nets[unit.control], gate, "left" if upright else "below")
        else:
            place(self.canvas, unit, slot.a, slot.b)

    def _leave_out(self, slot: Slot) -> None:
        """What is inside another part is not drawn. Its ends are one net, or go by name to the regulator."""
        inner = [each for each in self.board.inner if each.role == slot.role][slot.index]
        nets = [inner.nets[end] for end in self._ends(slot, inner.nets)]
        if nets[0] == nets[1]:
            self.canvas.wire(slot.a, slot.b)
            return
        middle = (slot.a[0] + slot.b[0]) / 2, (slot.a[1] + slot.b[1]) / 2 - 0.1
        self.canvas.text(middle, f"in {self.board.controller.ref}", "muted", "middle")
        for net, end, other in zip(nets, (slot.a, slot.b), (slot.b, slot.a), strict=True):
            stub = end[0] + (other[0] - end[0]) / 4, end[1] + (other[1] - end[1]) / 4
            self.canvas.wire(end, stub)
            self.canvas.name(net, stub, "right" if end[0] == other[0] else "below")

    def _core(self, unit: Unit, top: Point, bottom: Point) -> None:
        x = top[0]
        self.canvas.strokes += (((x + dx, top[1] - 0.8), (x + dx, bottom[1] + 0.8)) for dx in (-0.09, 0.09))
        lines: Lines = caption(unit.part)
        if wound := self.design.build.wound.get(unit.part.role):
            lines.insert(2, (" : ".join(str(coil.turns) for coil in wound.coils), "plain"))
        written = label(self.canvas, lines, (x, top[1] + 0.75), "middle")
        self.canvas.boxes.append((unit.part.role, around([*written, (x - 1.2, bottom[1], x + 1.2, top[1])])))

    def draw(self, left: list[Chain], active: Collection[str]) -> Canvas:
        """Finish it with the parts of `left` that lie across its input or an output."""
        spare = [each for each in left if len(each.units) == 1 and each.section not in active]
        ground = "SGND" if self.design.spec.isolated else "GND"
        banks = [((0.0, self.sketch.top), (0.0, 0.0), "VIN", "GND", -1)]
        for port, rail in zip(self.sketch.ports, rails(self.design.spec), strict=True):
            ends = (port.plus, port.minus) if rail.vout > 0 else (port.minus, port.plus)
            banks.append((*ends, _net(self.design, f"out{rail.suffix}"), ground, 1))
        for hot, cold, net, ground, way in banks:
            across = [each for each in spare if set(each.nets) == {net, ground}]
            x = hot[0] + (1 if way > 0 else -_BANK_PITCH)
            for chain in sorted(across, key=lambda each: each.capacitance):
                left.remove(chain)
                place(self.canvas, chain.starting(net).units[0], (x, hot[1]), (x, cold[1]))
                x += way * _BANK_PITCH
            self._terminals(hot, cold, x - 1 if way > 0 else x + _BANK_PITCH - 1.5, net, ground)
        self._name_shared()
        return self.canvas

    def _terminals(self, hot: Point, cold: Point, x: float, net: str, ground: str) -> None:
        outward = "right" if x > hot[0] else "left"
        for end, name in ((hot, net), (cold, ground)):
            self.canvas.wire(end, (x, end[1]))
            self.canvas.terminals.append((x, end[1]))
            self.canvas.name(name, (x, end[1]), outward)
        self.canvas.end(ground, (x + (-0.8 if x > hot[0] else 0.8), cold[1]), "below")
        self.canvas.text((x, hot[1] + 0.5), ports(self.design)[net], "plain", "middle")

    def _name_shared(self) -> None:
        """Name each net that goes on elsewhere, in the first free space at one of its pins."""
        pins, obstacles = dict(self.canvas.pins), self.canvas.obstacles()
        for net, terminals in self.board.nets.items():
            here = [pins[part.ref, end] for part, end in terminals if (part.ref, end) in pins]
            if len(here) in (0, len(terminals)) or net in dict(self.canvas.nets):
                continue
            trials = []
            for at in here:
                for side in BESIDE:
                    trials.append(trial := Canvas())
                    trial.name(net, at, side)
            best = min(trials, key=lambda trial: sum(overlap(trial.bounds(), each) for each in obstacles))
            self.canvas.paste(best, 0, 0)
            obstacles.append(best.bounds())
