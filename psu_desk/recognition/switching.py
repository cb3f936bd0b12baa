"""Finding the converters that work on an inductor, and their topologies."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from psu_desk.board import Component
from psu_desk.recognition.network import is_divided_from, network_at
from psu_desk.recognition.regulator import Regulator, channel_pins, is_listed, net_on, supply_of
from psu_desk.recognition.switches import beyond, controllers_of, is_a_rail, is_switch_node, switch_pins
from psu_desk.recognition.wiring import Wiring, pins_for, rating, trait

_HENRIES_MIN = 47e-9
"""Less than this is for radio."""
_FARADS_MIN = 2e-6
"""An amplifier's output filter has less than this, and a converter's output more."""


@dataclass
class _Cell:
    """An inductor between a switch node and a far one, with the IC that switches it."""

    wiring: Wiring
    ic: Component
    inductor: Component
    node: str
    far: str
    channel: str
    stage: dict[str, list[Component]] = field(default_factory=dict)

    def paths(self, node: str, kind: str, to_ground: bool) -> list[tuple[Component, str]]:
        """Return the diodes or transistors from a node to ground, or else to a rail."""
        wiring = self.wiring
        found = beyond(wiring, node, kind)
        if to_ground:
            return [(part, other) for part, other in found if other in wiring.grounds]
        rails = [(part, other) for part, other in found if other not in (*wiring.grounds, self.far)]
        return sorted(rails, key=lambda path: -wiring.farads(path[1]))

    def take(self, role: str, *paths: tuple[Component, str]) -> str:
        """Give a role the parts that lead where the first of these does, and return that node."""
        parts = [part for part, other in paths if other == paths[0][1] and part.kind == paths[0][0].kind]
        if parts:
            self.stage[role] = parts
        return paths[0][1] if paths else ""

    def pin_nodes(self, *functions: str) -> list[str]:
        return [self.wiring.node(pin.net) for pin in channel_pins(self.ic, self.channel, *functions)]

    def senses(self, rail: str) -> bool:
        """Return whether the IC's feedback comes from this rail."""
        wiring, taps = self.wiring, self.pin_nodes("feedback")
        if not taps:
            return rail in self.pin_nodes("output") or is_divided_from(wiring, self.ic, rail)
        return any(rail == tap or rail in network_at(wiring, tap, self.ic, [rail]).ends for tap in taps)

    def regulator(self, topology: str, supply: str, output: str, *nodes: str) -> Regulator:
        wiring, stage = self.wiring, {"inductor": [self.inductor], **self.stage}
        parts = [self.inductor, *(part for each in self.stage.values() for part in each), self.ic]
        supply = supply or supply_of(wiring, self.ic, self.channel, (output, self.node, *nodes))
        nets = [net_on(wiring, node, *parts) if node else "" for node in (supply, output, self.node, *nodes)]
        # A shunt may stand between the input capacitors and the stage.
        fed = (
            net
            for net in wiring.nets_from(nets[0])
            if any(c.kind == "capacitor" for c, _ in wiring.board.nets.get(net, ()))
        )
        nets[0] = next(fed, nets[0])
        return Regulator(
            self.ic, "switching", topology, nets[0], nets[1], self.channel, tuple(nets[2:]), stage
        )


def is_for_power(inductor: Component) -> bool:
    return (rating(inductor, "inductance") or _HENRIES_MIN) >= _HENRIES_MIN


def switching_regulators(wiring: Wiring) -> Iterator[Regulator]:
    """Yield one for each inductor that an IC switches. The phases of one output count once."""
    seen = set()
    for inductor in wiring.board.components:
        ends = wiring.nodes_of(inductor)
        if inductor.kind != "inductor" or len(ends) != 2 or not is_for_power(inductor):
            continue
        node, far = sorted(
            ends, key=lambda end: (not is_switch_node(wiring, end), not switch_pins(wiring, end))
        )
        if not is_switch_node(wiring, node) or any(wiring.on(end, "transformer") for end in ends):
            continue
        found = _converter(wiring, inductor, node, far)
        if found and (key := (found.ic.ref, wiring.node(found.output))) not in seen:
            seen.add(key)
            yield found


def _converter(wiring: Wiring, inductor: Component, node: str, far: str) -> Regulator | None:
    for ic in controllers_of(wiring, node):
        channel = next((each for chip, each in switch_pins(wiring, node) if chip is ic), "")
        found = _topology(_Cell(wiring, ic, inductor, node, far, channel))
        if found and found.output and _regulates(wiring, found):
            return found
    return None


def _regulates(wiring: Wiring, found: Regulator) -> bool:
    """A gate driver, a motor's bridge and an amplifier also switch inductors, but watch no rail."""
    ic, output = found.ic, wiring.node(found.output)
    if is_listed(ic) or pins_for(ic, "feedback") or is_divided_from(wiring, ic, output):
        return True
    has_switch = any(chip is ic for chip, _ in switch_pins(wiring, wiring.node(found.switch_nodes[0])))
    is_driver = any(part.kind == "transistor" for parts in found.stage.values() for part in parts)
    is_sensed = output in wiring.nodes_of(ic) and wiring.farads(output) >= _FARADS_MIN
    return not is_driver and (is_sensed or (has_switch and is_a_rail(wiring, output)))


def _topology(cell: _Cell) -> Regulator | None:
    wiring = cell.wiring
    if is_switch_node(wiring, cell.far) and not cell.senses(cell.far):
        return _four_switch(cell)
    if cell.far in wiring.grounds:
        return _inverting(cell)
    for capacitor, other in wiring.across(cell.node, "capacitor"):
        if other not in wiring.grounds and wiring.on(other, "inductor") and not wiring.is_decoupled(other):
            cell.stage["coupling_capacitor"] = [*cell.stage.get("coupling_capacitor", ()), capacitor]
    if "coupling_capacitor" in cell.stage:
        return _coupled(cell)
    return _boost(cell) if _steps_up(cell) else _buck(cell)


def _steps_up(cell: _Cell) -> bool:
    wiring = cell.wiring
    if (
        cell.senses(cell.far)
        and cell.pin_nodes("feedback", "output")
        and cell.far not in cell.pin_nodes("input")
    ):
        return False
    if any(is_a_rail(wiring, rail) or cell.senses(rail) for _, rail in cell.paths(cell.node, "diode", False)):
        return not cell.paths(cell.node, "diode", True) or cell.far in cell.pin_nodes("input")
    if through := cell.paths(cell.node, "transistor", False):
        return (cell.senses(through[0][1]) and not cell.senses(cell.far)) or cell.far in cell.pin_nodes(
            "input"
        )
    if outputs := set(cell.pin_nodes("output")) - {cell.node}:
        return cell.far not in outputs
    return trait(cell.ic, "topology").lower() == "boost"


def _buck(cell: _Cell) -> Regulator:
    supply = cell.take("switch", *cell.paths(cell.node, "transistor", False))
    cell.take("rectifier", *cell.paths(cell.node, "transistor", True), *cell.paths(cell.node, "diode", True))
    return cell.regulator("buck", supply, cell.far)


def _boost(cell: _Cell) -> Regulator:
    cell.take("switch", *cell.paths(cell.node, "transistor", True))
    rectifiers = *cell.paths(cell.node, "transistor", False), *cell.paths(cell.node, "diode", False)
    output = cell.take("rectifier", *rectifiers) or _output_pin(cell, cell.far)
    return cell.regulator("boost", cell.far, output)


def _output_pin(cell: _Cell, supply: str) -> str:
    wiring = cell.wiring
    named = [node for node in cell.pin_nodes("output") if node not in (cell.node, cell.far, supply)]
    rails = [node for node in wiring.nodes_of(cell.ic) if node != supply and wiring.is_decoupled(node)]
    return max(named or rails, key=wiring.farads, default="")


def _inverting(cell: _Cell) -> Regulator | None:
    """The IC may stand on the negative output, with its own switches or outer ones."""
    wiring = cell.wiring
    paths = [*cell.paths(cell.node, "diode", False), *cell.paths(cell.node, "transistor", False)]
    standing = [node for node in cell.pin_nodes("ground") if node not in wiring.grounds]
    output = next(iter([*standing, *(rail for part, rail in paths if part.kind == "diode")]), "")
    cell.take("rectifier", *(path for path in paths if path[1] == output))
    supply = cell.take(
        "switch", *(path for path in paths if path[1] != output and path[0].kind == "transistor")
    )
    return replace(cell.regulator("inverting_buck_boost", supply, output), inverts=True)


def _coupled(cell: _Cell) -> Regulator:
    """A SEPIC's second inductor goes to ground, and a Ćuk's to the output."""
    wiring = cell.wiring
    (node,) = set(wiring.nodes_of(cell.stage["coupling_capacitor"][0])) - {cell.node}
    second, end = next(wiring.across(node, "inductor"))
    cell.stage["inductor"] = [cell.inductor, second]
    cell.take("switch", *cell.paths(cell.node, "transistor", True))
    if end not in wiring.grounds:
        return replace(cell.regulator("cuk", cell.far, end, node), inverts=True)
    output = cell.take("rectifier", *cell.paths(node, "diode", False), *cell.paths(node, "transistor", False))
    return cell.regulator("sepic", cell.far, output, node)


def _four_switch(cell: _Cell) -> Regulator | None:
    if cell.ic not in controllers_of(cell.wiring, cell.far):
        return None
    cell.channel = ""
    legs = {node: cell.paths(node, "transistor", False) for node in (cell.node, cell.far)}
    if not all(legs.values()):
        supply = supply_of(cell.wiring, cell.ic, "", (cell.node, cell.far, *cell.pin_nodes("output")))
        return cell.regulator("four_switch_buck_boost", supply, _output_pin(cell, supply), cell.far)
    down, up = sorted(legs, key=lambda node: cell.senses(legs[node][0][1]))
    supply, output = cell.take("switch", *legs[down]), cell.take("boost_rectifier", *legs[up])
    cell.take("rectifier", *cell.paths(down, "transistor", True))
    cell.take("boost_switch", *cell.paths(up, "transistor", True))
    cell.node, cell.far = down, up
    return cell.regulator("four_switch_buck_boost", supply, output, up)
