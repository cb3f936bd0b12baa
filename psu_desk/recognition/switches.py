"""From a switch node to the transistors on it, and to the IC that drives them."""

from collections.abc import Iterator

from psu_desk.board import Component
from psu_desk.recognition import names
from psu_desk.recognition.regulator import is_listed, is_processor, recorded
from psu_desk.recognition.wiring import Wiring, pins_for

_CONTROLS = ("G", "B", "GATE")
_STEADY = ("input", "supply", "battery", "feedback", "linear_output")
_RAIL_FARADS = 0.47e-6


def gates_of(wiring: Wiring, transistor: Component, node: str) -> list[str]:
    """Return the nodes that may be the gate of a transistor on this node. A symbol may not name its pins."""
    named = [wiring.node(pin.net) for pin in transistor.pins if pin.name.upper().rstrip("12") in _CONTROLS]
    others = (each for each in wiring.nodes_of(transistor) if each != node and each not in wiring.grounds)
    return named or [each for each in others if not wiring.is_decoupled(each)]


def beyond(wiring: Wiring, node: str, *kinds: str) -> Iterator[tuple[Component, str]]:
    """Yield each diode or transistor that can carry a node's current, with the node at its other end."""
    for component, other in wiring.across(node, *kinds):
        gates = gates_of(wiring, component, node) if component.kind == "transistor" else ()
        if node not in gates and other not in gates:
            yield component, other


def switch_pins(wiring: Wiring, node: str) -> list[tuple[Component, str]]:
    """Return the ICs whose pin on this node is named or recorded as a switch's, each with the pin's channel."""
    found = []
    for ic, pin in wiring.on(node, "ic"):
        function, channel = names.function_of(pin.name)
        known = recorded(ic, pin)
        is_recorded = known and "switch." in known.net and function not in ("input", "ground", "supply")
        if (function == "switch" and pins_for(ic, "ground", "feedback")) or is_recorded:
            found.append((ic, channel))
    return found


def is_switch_node(wiring: Wiring, node: str) -> bool:
    """A switch node stays one with a capacitor that is too large for a snubber, but too small for a rail."""
    if node in wiring.grounds:
        return False
    if wiring.is_decoupled(node):
        has_switch = switch_pins(wiring, node) or (wiring.on(node, "diode") and wiring.on(node, "transistor"))
        return (
            bool(has_switch) and 0 < wiring.farads(node) < _RAIL_FARADS and len(wiring.capacitors(node)) == 1
        )
    if switch_pins(wiring, node):
        return True
    has_pin = any(names.function_of(pin.name)[0] in ("", "output") for _, pin in wiring.on(node, "ic"))
    return not is_a_rail(wiring, node) and (has_pin or any(beyond(wiring, node, "transistor")))


def is_a_rail(wiring: Wiring, node: str) -> bool:
    """Return whether a node supplies something, even if its capacitors are missing."""
    if wiring.is_decoupled(node) or wiring.on(node, "connector"):
        return True
    if any(names.function_of(pin.name)[0] in _STEADY for _, pin in wiring.on(node, "ic")):
        return True
    nets = wiring.nets_from(node)
    return any(map(names.volts_in, nets)) and not any(map(names.is_switched, nets))


def controllers_of(wiring: Wiring, node: str) -> list[Component]:
    """Return the ICs that may switch a node, the likeliest first: on it, at a gate, or behind a gate driver."""
    near = [ic for ic, _ in wiring.on(node, "ic")]
    for transistor, _ in beyond(wiring, node, "transistor"):
        for gate in gates_of(wiring, transistor, node):
            near += _ics_at(wiring, gate)
    behind = []
    for driver in near:
        if not is_processor(wiring, driver):
            behind += [ic for each in wiring.nodes_of(driver) for ic in _ics_at(wiring, each)]
    found = [*near, *(ic for ic in behind if is_listed(ic) or pins_for(ic, "feedback"))]
    unique = {ic.ref: ic for ic in found if not is_processor(wiring, ic)}
    return sorted(unique.values(), key=lambda ic: not (is_listed(ic) or pins_for(ic, "feedback", "switch")))


def _ics_at(wiring: Wiring, node: str) -> list[Component]:
    """Return the ICs on a signal's node, or one resistor or transformer away."""
    nodes = [node, *(other for _, other in wiring.across(node, "resistor"))]
    signals = (each for each in nodes if each not in wiring.grounds and not wiring.is_decoupled(each))
    if node in wiring.grounds or wiring.is_decoupled(node):
        return []
    return [ic for each in signals for ic, _ in wiring.on(each, "ic")]
