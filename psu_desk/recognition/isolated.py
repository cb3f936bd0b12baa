"""Finding the converters that work on a transformer, or on a pair of coupled inductors."""

from collections.abc import Iterator

from psu_desk.board import Component
from psu_desk.recognition.network import is_divided_from
from psu_desk.recognition.regulator import Regulator, is_listed, net_on
from psu_desk.recognition.switches import beyond, controllers_of, is_switch_node
from psu_desk.recognition.wiring import Wiring, pins_for


def transformer_regulators(wiring: Wiring) -> Iterator[Regulator]:
    """Yield one for each rectified output. A winding that only feeds the controller is none."""
    seen = set()
    for transformer in wiring.board.components:
        if transformer.kind != "transformer" or not (driven := _driven(wiring, transformer)):
            continue
        ic, node, in_series = driven
        supply = _supply(wiring, transformer, node)
        for output, choke in _outputs(wiring, transformer, ic, supply).items():
            if (ic.ref, output) in seen:
                continue
            seen.add((ic.ref, output))
            stage = {"transformer": [transformer], "inductor": [choke] if choke else []}
            stage["resonant_inductor"] = [each for each in in_series if each.kind == "inductor"]
            topology = _topology(wiring, transformer, node, choke, supply)
            fed, made = (net_on(wiring, each, transformer) for each in (supply, output))
            used = {role: parts for role, parts in stage.items() if parts}
            yield Regulator(ic, "switching", topology, fed, made, "", (node,), used)


def _driven(wiring: Wiring, transformer: Component) -> tuple[Component, str, list[Component]] | None:
    """Return the controller, its switch node, and what stands between that and the winding."""
    ends = [node for node in wiring.nodes_of(transformer) if not _is_steady(wiring, node)]
    paths = [(node, list[Component]()) for node in ends]
    for node, parts in paths:
        for part, other in wiring.across(node, "inductor", "capacitor") if len(parts) < 2 else ():
            if part not in parts and not _is_steady(wiring, other):
                paths.append((other, [*parts, part]))
    for node, parts in paths:
        for ic in controllers_of(wiring, node) if is_switch_node(wiring, node) else ():
            has_switch = any(beyond(wiring, node, "transistor"))
            if (is_listed(ic) or pins_for(ic, "feedback")) and (has_switch or node in wiring.nodes_of(ic)):
                return ic, node, parts
    return None


def _is_steady(wiring: Wiring, node: str) -> bool:
    """A resonant capacitor may go to ground, but is far smaller than a rail's."""
    return node in wiring.grounds or wiring.farads(node) >= 1e-6


def _supply(wiring: Wiring, transformer: Component, node: str) -> str:
    """Return the rail on the switch's side: on the winding, or above the bridge."""
    low = {other for _, other in beyond(wiring, node, "transistor") if other in wiring.grounds}
    near = [*wiring.nodes_of(transformer), *wiring.nodes_of(wiring.on(node)[0][0])]
    near += [other for each in (node, *near) for _, other in beyond(wiring, each, "transistor")]
    near += [
        wiring.node(pin.net) for ic, _ in wiring.on(node, "ic") for pin in pins_for(ic, "input", "supply")
    ]
    rails = [each for each in near if wiring.is_decoupled(each) and (not low or _returns(wiring, each) & low)]
    return next((each for each in rails if _is_steady(wiring, each)), "")


def _returns(wiring: Wiring, rail: str) -> set[str]:
    return {node for each in wiring.capacitors(rail) for node in wiring.nodes_of(each)} - {rail}


def _outputs(
    wiring: Wiring, transformer: Component, ic: Component, supply: str
) -> dict[str, Component | None]:
    """Return each output, with its choke if it has one."""
    found: dict[str, Component | None] = {}
    for end in wiring.nodes_of(transformer):
        rectified = (
            []
            if _is_steady(wiring, end)
            else [other for _, other in beyond(wiring, end, "diode", "transistor")]
        )
        for node in (end, *rectified):
            if wiring.is_decoupled(node) and _is_steady(wiring, node):
                found.setdefault(node, None)
            elif node not in wiring.grounds:
                found |= {
                    far: choke for choke, far in wiring.across(node, "inductor") if wiring.is_decoupled(far)
                }
    own_ground = set(wiring.nodes_of(ic)) & wiring.grounds
    apart = [node for node in found if node != supply and not _returns(wiring, node) & own_ground]
    watched = [node for node in found if node != supply and is_divided_from(wiring, ic, node)]
    return {node: found[node] for node in sorted(apart or watched, key=lambda node: -wiring.farads(node))}


def _topology(wiring: Wiring, transformer: Component, node: str, choke: Component | None, supply: str) -> str:
    ends = wiring.nodes_of(transformer)
    if choke:
        return "forward"
    if supply not in ends and (
        node not in ends or any(other == supply for _, other in beyond(wiring, node, "transistor"))
    ):
        return "llc"
    is_coupled = any(
        other in ends and not _is_steady(wiring, other) for _, other in wiring.across(node, "capacitor")
    )
    return "sepic" if is_coupled else "flyback"
