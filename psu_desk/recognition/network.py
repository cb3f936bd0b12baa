"""The resistors around a pin, and the voltage that they give it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from psu_desk.board import Component
from psu_desk.recognition.wiring import Wiring, rating

_NODES_MAX = 24


@dataclass(frozen=True)
class Network:
    """The resistors that join `start` to grounds and rails. `inner` has the nodes between them, and `start` first."""

    inner: tuple[str, ...]
    resistors: tuple[tuple[Component, str, str], ...]
    ends: frozenset[str]
    """The grounds and rails that it reaches."""
    others: tuple[tuple[Component, str], ...]
    """What else could move one of its nodes, with that node: an IC, a transistor, an open jumper."""

    @property
    def has_values(self) -> bool:
        return all(rating(each, "resistance") for each, *_ in self.resistors)

    def to(self, end: str) -> list[Component]:
        """Return the resistors that touch this node."""
        return [each for each, *nodes in self.resistors if end in nodes]

    def thevenin(self, volts: Mapping[str, float]) -> tuple[float, float]:
        """Return the voltage at the start, and its source resistance. An end that is not given is at 0 V."""
        row = {node: index for index, node in enumerate(self.inner)}
        conductance, driven = np.zeros((len(row), len(row))), np.zeros(len(row))
        for resistor, *nodes in self.resistors:
            siemens = 1 / (rating(resistor, "resistance") or np.inf)
            for near, far in (nodes, nodes[::-1]):
                if near not in row:
                    continue
                conductance[row[near], row[near]] += siemens
                if far in row:
                    conductance[row[near], row[far]] -= siemens
                else:
                    driven[row[near]] += siemens * volts.get(far, 0.0)
        impedance = np.linalg.inv(conductance)[0]
        return float(impedance @ driven), float(impedance[0])


def network_at(wiring: Wiring, start: str, ic: Component, rails: Collection[str]) -> Network:
    """Follow the resistors from an IC's node as far as ground and these rails."""
    inner, ends, resistors = [start], set(), {}
    others: list[tuple[Component, str]] = []
    for node in inner:
        for resistor, other in wiring.across(node, "resistor"):
            resistors[resistor.ref] = resistor, node, other
            if other in rails or other in wiring.grounds or len(inner) >= _NODES_MAX:
                ends.add(other)
            elif other not in inner:
                inner.append(other)
        for component, _ in wiring.on(node):
            is_link = wiring.nodes_of(component) == [node]
            if (
                component is not ic
                and not is_link
                and component.kind not in ("resistor", "capacitor", "other")
            ):
                others.append((component, node))
    return Network(tuple(inner), tuple(resistors.values()), frozenset(ends), tuple(others))


def is_divided_from(wiring: Wiring, ic: Component, rail: str) -> bool:
    """Return whether a divider runs from this rail to one of the IC's pins."""
    for node in wiring.nodes_of(ic):
        if node != rail and node not in wiring.grounds and not wiring.is_decoupled(node):
            ends = network_at(
                wiring, node, ic, [rail, *filter(wiring.is_decoupled, wiring.nodes_of(ic))]
            ).ends
            if rail in ends and ends & wiring.grounds:
                return True
    return False
