"""Finding the regulators with no inductor on the board: linear ones, modules and charge pumps.

A load switch and a linear charger have the same pins as a linear regulator, so pins alone never settle it.
"""

import re
from collections.abc import Collection, Iterator

from psu_desk.board import Component
from psu_desk.recognition import names
from psu_desk.recognition.families import is_mains_module
from psu_desk.recognition.network import is_divided_from
from psu_desk.recognition.regulator import (
    Regulator,
    is_described_as,
    is_listed,
    is_processor,
    net_on,
    supply_of,
)
from psu_desk.recognition.wiring import Wiring, pins_for, rating, trait

_MODULE = r"DC.?DC|(?:power|voltage|buck|boost) converter|switching regulator|step.?(down|up)|power module"
_LINEAR = r"regulator|\bLDO|drop.?out|稳压"
_NEITHER = r"switch\b|charger|reference|sensor|amplifier|fuse|protect|ideal diode|\bmux|supervis|oscillator"
_PINS_MAX = 9
"""Of an IC that nothing is known of, not even its pins' names."""
_MANAGEMENT_PINS = 32


def self_contained_regulators(wiring: Wiring, switching: Collection[Regulator]) -> Iterator[Regulator]:
    """Yield their outputs, and the linear outputs of an IC that also switches."""
    converters = {each.ic.ref for each in switching}
    for ic in wiring.board.components:
        if ic.kind != "ic" or is_processor(wiring, ic):
            continue
        if is_mains_module(pin.name for pin in ic.pins):
            outputs = (pin for pin in ic.pins if "+" in pin.name or pin in pins_for(ic, "output"))
            yield from (Regulator(ic, "switching", "module", "", pin.net) for pin in outputs)
            continue
        for channel, supply, output in _ways_through(wiring, ic, ic.ref in converters):
            topology = "linear" if ic.ref in converters else _topology(wiring, ic, supply, output)
            if topology:
                nets = net_on(wiring, supply, ic), net_on(wiring, output, ic)
                yield Regulator(
                    ic, "linear" if topology == "linear" else "switching", topology, *nets, channel
                )


def further_outputs(wiring: Wiring, found: Collection[Regulator]) -> Iterator[Regulator]:
    """A power-management IC names its outputs after their uses. A rail on it that nothing else makes is one of them."""
    taken = {wiring.node(net) for each in found for net in (each.input, each.output)}
    for ic in {each.ic.ref: each.ic for each in found if len(each.ic.pins) >= _MANAGEMENT_PINS}.values():
        for pin in ic.pins:
            node = wiring.node(pin.net)
            is_loaded = any(each is not ic for each, _ in wiring.on(node, "ic", "connector"))
            is_free = (
                node not in taken and not names.function_of(pin.name)[0] and "IN" not in names.bare(pin.name)
            )
            if is_free and is_loaded and node in wiring.rails and _named_volts(wiring, ic, node):
                taken.add(node)
                yield Regulator(ic, "linear", "linear", "", pin.net, channel=pin.name)


def _ways_through(wiring: Wiring, ic: Component, switches: bool) -> Iterator[tuple[str, str, str]]:
    """Yield each output's channel, input and node."""
    pins = pins_for(ic, "linear_output") if switches else pins_for(ic, "output", "linear_output")
    outputs = {wiring.node(pin.net): names.function_of(pin.name)[1] for pin in pins}
    for output, channel in outputs.items():
        if output in wiring.grounds and not switches:  # It stands on its output, to make a negative one.
            standing = (wiring.node(pin.net) for pin in pins_for(ic, "ground"))
            output = next((node for node in standing if node not in wiring.grounds), "")
        is_used = output and output not in wiring.grounds and len(wiring.on(output)) > 1
        supply = supply_of(wiring, ic, channel, (*outputs, output))
        if is_used and (supply or switches) and pins_for(ic, "input", "supply"):
            yield channel if len(outputs) > 1 else "", supply, output
    if not switches and not any(names.function_of(pin.name)[0] for pin in ic.pins):
        yield from _by_its_rails(wiring, ic)


def _by_its_rails(wiring: Wiring, ic: Component) -> Iterator[tuple[str, str, str]]:
    """With no names on its pins, an IC between two rails steps down to the lower, or to its own fixed voltage."""
    rails = sorted(filter(wiring.is_decoupled, wiring.nodes_of(ic)), key=wiring.farads)[-2:]
    others = (
        each
        for node in wiring.nodes_of(ic)
        if node not in (*rails, *wiring.grounds)
        for each, _ in wiring.on(node)
    )
    is_alone = len(ic.pins) <= _PINS_MAX and all(
        each is ic or each.kind in ("resistor", "capacitor") for each in others
    )
    if len(rails) != 2 or not (is_listed(ic) or is_alone):
        return
    volts = {node: _named_volts(wiring, ic, node) for node in rails}
    fixed = [node for node in rails if volts[node] and volts[node] == rating(ic, "vout_fixed")]
    named = sorted((node for node in rails if volts[node]), key=lambda node: volts[node] or 0)
    if output := next(iter(fixed or (named if named[1:] or not rating(ic, "vout_fixed") else ())), ""):
        yield "", next(node for node in rails if node != output), output
    elif named:
        yield "", named[0], next(node for node in rails if node != named[0])


def _named_volts(wiring: Wiring, ic: Component, node: str) -> float | None:
    return next(filter(None, map(names.volts_in, wiring.nets_from(net_on(wiring, node, ic)))), None)


def _topology(wiring: Wiring, ic: Component, supply: str, output: str) -> str:
    """Return "" for an IC that does not regulate."""
    own = set(wiring.nodes_of(ic)) - {supply, output, *wiring.grounds}
    pumps = any(other in own for node in own for _, other in wiring.across(node, "capacitor"))
    pumps = pumps and bool(wiring.farads(output)) and not pins_for(ic, "feedback", "boot", "switch")
    if is_listed(ic) and trait(ic, "topology") == "linear":
        return "linear"
    if is_listed(ic) and trait(ic, "switches") != "external" and wiring.is_decoupled(output):
        return "charge_pump" if pumps else "module"
    if described := described_topology(ic):
        return "charge_pump" if pumps and described == "module" else described
    has_input = bool(pins_for(ic, "input")) or not any(pin.name.strip("0123456789") for pin in ic.pins)
    if not wiring.is_decoupled(output) or (is_described_as(ic, _NEITHER) and not pumps):
        return ""
    if pumps and len(ic.pins) <= _PINS_MAX:
        return "charge_pump"
    given, made = (_named_volts(wiring, ic, node) for node in (supply, output))
    if given and made:
        is_regulator = given != made
    else:
        # Any further pin, such as a fault flag or one that sets a current, tells of a switch or a charger.
        is_plain = all(names.function_of(pin.name)[0] not in ("", "supply") for pin in ic.pins)
        is_set = pins_for(ic, "feedback") and is_divided_from(wiring, ic, output)
        is_regulator = bool(is_set or volts_in_number(ic) or (made and is_plain))
    if not (is_regulator and has_input):
        return ""
    return "module" if given and made and (made < 0 < given or abs(made) > abs(given)) else "linear"


def described_topology(ic: Component) -> str:
    """Return what an IC's own description makes it, if it has no inductor beside it."""
    return "module" if is_described_as(ic, _MODULE) else "linear" if is_described_as(ic, _LINEAR) else ""


def volts_in_number(ic: Component) -> float | None:
    """Return the output that a part number spells out, as in -3.3 or -5V0. A code such as -33 is not sure enough."""
    for text in (ic.part.mpn if ic.part else "", ic.label):
        if found := re.search(r"[A-Z\d]-(\d{1,2})[.V](\d{1,2})(?![\dx.]|mm)", re.split(r"[_( ]", text)[0]):
            return float(f"{found[1]}.{found[2]}")
    return None
