"""A regulator on an imported board, and the tests that tell one from other ICs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from psu_desk import topologies
from psu_desk.board import Component
from psu_desk.ics import Pin
from psu_desk.ics.ic import CONVERTERS, LINEAR
from psu_desk.recognition import names
from psu_desk.recognition.identifying import SCHEMATIC
from psu_desk.recognition.wiring import Wiring, pins_for, trait
from psu_desk.topologies import Topology

_SIGNALS_MIN, _SIGNALS_SHARE = 16, 0.4


@dataclass(frozen=True, eq=False)
class Regulator:
    """One output of one IC. `input`, `output` and `switch_nodes` are the nets at its own parts."""

    ic: Component
    type: Literal["switching", "linear"]
    topology: str
    """One that PSU Desk designs, or else cuk, charge_pump or module."""
    input: str
    """It is "" where none was found."""
    output: str
    channel: str = ""
    """The number that this output's pins end in."""
    switch_nodes: tuple[str, ...] = ()
    stage: Mapping[str, Sequence[Component]] = field(default_factory=dict)
    """Its inductors, switches and rectifiers, by role."""

    inverts: bool = False

    @property
    def model(self) -> Topology | None:
        """Its topology, if that is one that PSU Desk designs."""
        return topologies.get(self.topology) if self.topology in topologies.names() else None

    @property
    def only_steps_down(self) -> bool:
        return self.type == "linear" or bool(self.model and self.model.steps_down)

    @property
    def only_steps_up(self) -> bool:
        """No switch stands between its input and its output."""
        return bool(self.model and self.model.switching and not self.model.blocks_short)

    @property
    def has_two_legs(self) -> bool:
        """It steps down with one, or up with the other."""
        return bool(self.model and self.model.transition)

    @property
    def known(self) -> str:
        return known_as(self.ic)

    @property
    def part_number(self) -> str:
        return (self.ic.part and self.ic.part.mpn) or self.ic.label

    def pins(self, function: str) -> list[Pin]:
        return channel_pins(self.ic, self.channel, function)


def known_as(ic: Component) -> str:
    if ic.record:
        return "datasheet"
    return "catalogue" if ic.part and ic.part.source != SCHEMATIC else "unknown"


def channel_pins(ic: Component, channel: str, *functions: str) -> list[Pin]:
    """Return a channel's pins that do this, or else those that all channels share."""
    pins = pins_for(ic, *functions)
    own = [pin for pin in pins if channel and channel in names.function_of(pin.name)[1]]
    return own or [pin for pin in pins if not channel or not names.function_of(pin.name)[1]]


def recorded(ic: Component, pin: Pin) -> Pin | None:
    """Return what the IC's record says of a pin."""
    pins = ic.record.pins if ic.record else ()
    alike = [each for each in pins if names.bare(each.name) == names.bare(pin.name)]
    return min(alike, key=lambda each: each.number != pin.number, default=None)


def is_listed(ic: Component) -> bool:
    """Return whether a record or the library says that it regulates."""
    if ic.record:
        return ic.record.kind in (*CONVERTERS, LINEAR)
    is_controller = known_as(ic) == "catalogue" and ic.part is not None and ic.part.kind == "controller"
    return is_controller and trait(ic, "ic_kind") != "driver"


def is_processor(wiring: Wiring, ic: Component) -> bool:
    """Return whether it is mostly signals. A converter inside a microcontroller or a radio is its maker's affair."""
    signals = 0
    for node in wiring.nodes_of(ic):
        others = [each for each, _ in wiring.on(node) if each is not ic]
        leads_away = not others or any(each.kind in ("ic", "connector") for each in others)
        signals += leads_away and node not in wiring.grounds and not wiring.is_decoupled(node)
    return not is_listed(ic) and signals >= max(_SIGNALS_MIN, _SIGNALS_SHARE * len(wiring.nodes_of(ic)))


def is_described_as(ic: Component, pattern: str) -> bool:
    return bool(re.search(pattern, f"{ic.label} {trait(ic, 'description')}", re.I))


def net_on(wiring: Wiring, node: str, *components: Component) -> str:
    """Return the net by which the first of these parts to stand on a node does so."""
    nets = (net for each in components for net in each.nets.values() if wiring.node(net) == node)
    return next(nets, node)


def supply_of(wiring: Wiring, ic: Component, channel: str, but: Sequence[str]) -> str:
    """Return the node that feeds an IC: by its pins' names, or else the one with most capacitance."""
    for pins in (*(channel_pins(ic, channel, each) for each in ("input", "supply", "battery")), ic.pins):
        nodes = [node for pin in pins if (node := wiring.node(pin.net)) not in (*but, *wiring.grounds)]
        if nodes and (pins is not ic.pins or any(map(wiring.is_decoupled, nodes))):
            return max(nodes, key=wiring.farads)
    return ""
