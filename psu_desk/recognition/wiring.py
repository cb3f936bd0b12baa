"""Which nets are one node for direct current, and what stands on each node."""

import itertools
from collections import deque
from collections.abc import Collection, Iterator
from functools import cached_property

from psu_desk.board import Component
from psu_desk.ics import Pin
from psu_desk.recognition import families, names
from psu_desk.recognition.identifying import Imported

LINK_OHMS_MAX = 1.0
"""A resistor up to this is a link or a shunt."""
_DECOUPLING_MIN = 47e-9
"""Less than this may be a snubber or a filter."""
_RAIL_MIN = 1e-6


def rating(component: Component, key: str) -> float | None:
    return component.part.get(key) if component.part else None


def trait(component: Component, key: str) -> str:
    return component.part.traits.get(key, "") if component.part else ""


def pins_for(component: Component, *functions: str) -> list[Pin]:
    """Return the pins whose names say that they do one of these."""
    return [pin for pin in component.pins if names.function_of(pin.name)[0] in functions]


class Wiring:
    """A node is the nets that fuses, beads, links and closed jumpers join, and is called by one of them.

    `coils` are the inductors that only filter, and so join their nets too.
    """

    def __init__(self, imported: Imported, coils: Collection[str] = ()) -> None:
        self.imported, self.board = imported, imported.board
        self._parent: dict[str, str] = {}
        self._links: dict[str, list[tuple[Component, str]]] = {}
        self._earthed = {net for net in self.board.nets if names.is_ground(net)} or self._busiest()
        for component in self.board.components:
            nets = self._joined_by(component, component.ref in coils)
            for one, other in itertools.pairwise(dict.fromkeys(nets)):
                self._join(component, one, other)
        self._on: dict[str, list[tuple[Component, Pin]]] = {}
        for component in self.board.components:
            for pin in component.pins:
                self._on.setdefault(self.node(pin.net), []).append((component, pin))

    def _busiest(self) -> set[str]:
        return set(sorted(self.board.nets, key=lambda net: len(self.board.nets[net]))[-1:])

    def _joined_by(self, component: Component, filters: bool) -> list[str]:
        nets = list(component.nets.values())
        if component.kind == "jumper":
            return [component.nets[pin] for pin in families.bridged_pins(self.imported.placed[component.ref])]
        if component.kind == "resistor":
            ohms = rating(component, "resistance")
            return nets if ohms is not None and ohms <= LINK_OHMS_MAX else []
        return nets if (filters or component.kind in ("bead", "fuse")) and len(set(nets)) == 2 else []

    def _join(self, link: Component, one: str, other: str) -> None:
        """A part from a rail to ground is a load or an option that is not marked, and joins nothing."""
        first, second = self.node(one), self.node(other)
        if first in self._earthed:
            first, second, one, other = second, first, other, one
        if second in self._earthed and first not in self._earthed and self._is_a_rail(one):
            return
        if first != second:
            self._parent[first] = second
        self._links.setdefault(one, []).append((link, other))
        self._links.setdefault(other, []).append((link, one))

    def _is_a_rail(self, net: str) -> bool:
        return names.volts_in(net) is not None

    def node(self, net: str) -> str:
        while net in self._parent:
            self._parent[net] = self._parent.get(self._parent[net], self._parent[net])
            net = self._parent[net]
        return net

    def nets_from(self, net: str) -> list[str]:
        """Return the nets of this one's node, the nearest first."""
        found, waiting = {net: None}, deque([net])
        while waiting:
            for _, other in self.links_on(waiting.popleft()):
                if other not in found:
                    found[other] = None
                    waiting.append(other)
        return list(found)

    def links_on(self, net: str) -> list[tuple[Component, str]]:
        """Return each link on a net, with the net at its other end."""
        return self._links.get(net, [])

    def name(self, net: str) -> str:
        """Return the nearest name that somebody gave this net's node."""
        return names.short(next(filter(names.is_named, self.nets_from(net)), net))

    def on(self, node: str, *kinds: str) -> list[tuple[Component, Pin]]:
        """Return the pins on a node, of parts of these families or else of all."""
        return [each for each in self._on.get(node, ()) if not kinds or each[0].kind in kinds]

    def nodes_of(self, component: Component) -> list[str]:
        return list(dict.fromkeys(self.node(net) for net in component.nets.values()))

    def across(self, node: str, *kinds: str) -> Iterator[tuple[Component, str]]:
        """Yield each part of these families on a node, with each other node that it reaches."""
        for component in {each.ref: each for each, _ in self.on(node, *kinds)}.values():
            for other in self.nodes_of(component):
                if other != node:
                    yield component, other

    @cached_property
    def grounds(self) -> set[str]:
        """Those named so, and an isolated side's: it has an IC's ground pin, and no real capacitance to the others."""
        named = {self.node(net) for net in self._earthed}
        found = set(named)
        for component in self.board.components:
            for node in {self.node(pin.net) for pin in pins_for(component, "ground")} - found:
                tied = (
                    other in named and (each.kind != "capacitor" or _decouples(each))
                    for each, other in self.across(node, "capacitor", "resistor", "diode")
                )
                is_a_rail = any(map(names.volts_in, self.nets_from(node)))
                if component.kind == "ic" and self.on(node, "capacitor") and not is_a_rail and not any(tied):
                    found.add(node)
        return found

    @cached_property
    def _to_ground(self) -> dict[str, list[Component]]:
        found: dict[str, list[Component]] = {}
        for component in self.board.components:
            nodes = self.nodes_of(component)
            live = [node for node in nodes if node not in self.grounds]
            if component.kind == "capacitor" and len(nodes) == 2 and len(live) == 1:
                found.setdefault(live[0], []).append(component)
        return found

    @cached_property
    def rails(self) -> set[str]:
        """The nodes that carry power, by their capacitance."""
        return {node for node in self._to_ground if self.farads(node) >= _RAIL_MIN}

    def capacitors(self, node: str) -> list[Component]:
        """Return the capacitors from a node to ground."""
        return self._to_ground.get(node, [])

    def farads(self, node: str) -> float:
        """Return a node's capacitance to ground, as marked."""
        return sum(rating(each, "capacitance") or 0.0 for each in self.capacitors(node))

    def is_decoupled(self, node: str) -> bool:
        return any(map(_decouples, self.capacitors(node)))


def _decouples(capacitor: Component) -> bool:
    return (rating(capacitor, "capacitance") or _DECOUPLING_MIN) >= _DECOUPLING_MIN
