"""Each part's rating against the voltage of its rail. These need no load."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from psu_desk.board import Component
from psu_desk.design import Services
from psu_desk.evidence import Message, Rating
from psu_desk.recognition.regulator import Regulator
from psu_desk.recognition.setting import is_negative
from psu_desk.recognition.wiring import pins_for, rating, trait
from psu_desk.review.findings import BoardRule, Finding, Result
from psu_desk.review.rails import Rails
from psu_desk.rules import run_rules

VOLTAGE_RULES = ("capacitor-voltage", "tantalum-voltage", "mosfet-voltage", "diode-voltage")
_MAINS_BUS = 160.0
"""An electrolytic above this is a bulk capacitor, which by practice is derated less."""
_SUPPLY_HIGH = BoardRule(
    "controller-supply-high",
    "Highest voltage across the controller",
    "Choose a regulator for a higher voltage.",
)
_SUPPLY_LOW = BoardRule(
    "controller-supply-low",
    "Lowest input, against the controller's",
    "Choose one that runs from a lower voltage.",
)
_HEADROOM = BoardRule(
    "steps-down", "Output of a stage that only steps down, against its input", "Feed it from a higher rail."
)
_STANDOFF = BoardRule(
    "tvs-standoff", "Rail against the voltage at which its diode conducts", "Choose a higher voltage."
)


def part_voltages(rails: Rails, services: Services, derating: Mapping[str, float]) -> Iterator[Finding]:
    """Hold every capacitor between two known nodes, and each converter's outer switches, to the design rules."""
    rules = [rule for name in VOLTAGE_RULES for rule in services.book.named(name)]
    shared = {f"derating.{key}": value for key, value in derating.items()} | {"spec.review": True}
    for component, volts, rail in (*_capacitors(rails), *_switches(rails)):
        part = component.part
        assert part
        facts: dict[str, object] = {**shared, "p.kind": part.kind, "p.voltage": volts, "p.integrated": False}
        facts |= {f"p.{key}": each for key, each in part.ratings.items()}
        if part.kind == "electrolytic" and volts > _MAINS_BUS:
            facts["derating.capacitor_voltage"] = derating["bulk_voltage"]
        for check in run_rules(rules, facts, [{}]):
            inputs = {
                name.replace("p.", f"{component.ref}.", 1): value for name, value in check.inputs.items()
            }
            check = replace(check, role=component.ref, inputs=inputs)
            if check.status == "not_checked":
                check = check.saying(Message("its voltage rating is not known"))
            yield Finding(check, (component.ref,), rail)


def _capacitors(rails: Rails) -> Iterator[tuple[Component, float, str]]:
    wiring = rails.wiring
    for component in wiring.board.components:
        live = [node for node in wiring.nodes_of(component) if node not in wiring.grounds]
        if component.kind != "capacitor" or len(wiring.nodes_of(component)) != 2 or not live:
            continue
        known = [found.high for node in live if (found := rails.voltage(node))]
        if len(known) == len(live):
            yield component, abs(known[0] - sum(known[1:])), rails.name(live[0])


def _switches(rails: Rails) -> Iterator[tuple[Component, float, str]]:
    """Yield what each outer switch blocks. Behind a transformer that turns on its ratio, which is not known."""
    wiring = rails.wiring
    for regulator in (each for each in rails.regulators if "transformer" not in each.stage):
        supply, output = rails.at(regulator.input), rails.at(regulator.output)
        for part in (each for parts in regulator.stage.values() for each in parts):
            across = [supply, output]
            if regulator.has_two_legs and regulator.switch_nodes:
                across = [
                    supply if wiring.node(regulator.switch_nodes[0]) in wiring.nodes_of(part) else output
                ]
            elif regulator.only_steps_down or regulator.only_steps_up:
                across = [supply if regulator.only_steps_down else output]
            if part.kind in ("diode", "transistor") and all(across):
                yield (
                    part,
                    sum(abs(each.high) for each in across if each),
                    rails.name(wiring.node(regulator.output)),
                )


def regulator_supply(rails: Rails, regulator: Regulator) -> Iterator[Finding]:
    """Hold the input to the IC's range, where the IC itself stands on it."""
    wiring, ic = rails.wiring, regulator.ic
    supply, node = rails.at(regulator.input), wiring.node(regulator.input)
    if supply is None:
        return
    rail, made = (
        rails.name(node),
        rails.settings[regulator].volts or rails.meant(wiring.node(regulator.output)),
    )
    if made and regulator.only_steps_down and supply.basis != "usb" and made * supply.high > 0:
        # A name is only nominal, so a regulator between two rails of one name is left to its dropout check.
        failure: Result = "fault" if abs(made) > 1.05 * abs(supply.high) else "warn"
        yield _HEADROOM.compared([ic.ref], abs(made), abs(supply.high), "V", rail, failure=failure)
    if node not in wiring.nodes_of(ic) or not ic.part:
        return
    low, high = abs(supply.low), abs(supply.high)
    if made and supply.high > 0 and is_negative(wiring, regulator):
        high += abs(made) * any(wiring.node(pin.net) not in wiring.grounds for pin in pins_for(ic, "ground"))
    elif made and regulator.type == "linear" and (trait(ic, "setting") == "floating" or len(ic.pins) <= 4):
        high -= abs(made) * (rails.settings[regulator].divider is not None)
    known = "catalogue" if regulator.known == "catalogue" else ""
    limits: Mapping[str, Rating] = ic.part.ratings
    if "vin_max" in limits:
        limit = limits["vin_max"]
        yield _SUPPLY_HIGH.compared(
            [ic.ref], high, abs(limit.value), "V", rail, source=limit.source, known=known
        )
    if "vin_min" in limits and not regulator.only_steps_up and supply.basis != "usb":
        limit = limits["vin_min"]
        yield _SUPPLY_LOW.compared(
            [ic.ref], low, abs(limit.value), "V", rail, False, source=limit.source, known=known
        )


def only_supply(rails: Rails, regulator: Regulator) -> Iterator[Finding]:
    """In a bill of materials, any one of several regulators may be fed by another, and only warns."""
    limit = regulator.ic.part.ratings.get("vin_max") if regulator.ic.part else None
    if rails.only_input and limit:
        failure: Result = "warn" if rails.regulators[1:] else "fault"
        volts, refs = abs(rails.only_input[1]), [regulator.ic.ref]
        yield _SUPPLY_HIGH.compared(
            refs, volts, abs(limit.value), "V", "", failure=failure, source=limit.source
        )


def clamps(rails: Rails) -> Iterator[Finding]:
    """A TVS or a Zener diode straight across a rail must not conduct at the rail's own voltage."""
    wiring = rails.wiring
    for diode in wiring.board.components:
        live = [node for node in wiring.nodes_of(diode) if node not in wiring.grounds]
        if diode.kind != "diode" or len(wiring.nodes_of(diode)) != 2 or len(live) != 1:
            continue
        voltage, breakdown = rails.voltage(live[0]), rating(diode, "v_breakdown")
        limit = rating(diode, "v_standoff") or breakdown
        is_stiff = live[0] in rails.sources or live[0] in rails.users
        if voltage and limit and is_stiff and diode.part:
            failure: Result = "fault" if abs(voltage.high) > (breakdown or float("inf")) else "margin"
            rail, source = rails.name(live[0]), diode.part.source
            yield _STANDOFF.compared(
                [diode.ref], abs(voltage.high), limit, "V", rail, failure=failure, source=source
            )
