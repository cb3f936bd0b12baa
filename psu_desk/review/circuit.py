"""What a regulator's connections show: a part that it lacks, and a divider that disagrees with its rail."""

from collections.abc import Iterator
from dataclasses import replace

from psu_desk.evidence import Message, Quantity
from psu_desk.quantities import nearest, show
from psu_desk.recognition.regulator import Regulator, recorded
from psu_desk.recognition.setting import Divider
from psu_desk.recognition.wiring import rating, trait
from psu_desk.review.findings import BoardRule, Finding
from psu_desk.review.rails import Rails

SETTING = BoardRule(
    "rail-voltage",
    "Output that its parts set, against the rail's name",
    "Change the parts that set it, or the rail's name.",
    "House rule: a name is nominal, so 5 % passes and only over 10 % is a fault",
)
_FEEDBACK = BoardRule(
    "feedback-connected", "Feedback", "Join the feedback pin to the output, through its divider."
)
_INPUT = BoardRule("input-capacitor", "Input capacitor", "Fit one from the input pin to ground.")
_OUTPUT = BoardRule("output-capacitor", "Output capacitor", "Fit one from the output to ground.")
_BOOTSTRAP = BoardRule("bootstrap-fitted", "Bootstrap capacitor", "Fit one from that pin to the switch node.")
_RECTIFIER = BoardRule("rectifier-fitted", "Rectifier diode", "Fit a Schottky diode.")
_LOADED = BoardRule(
    "switch-node-capacitor",
    "Capacitance on the switch node",
    "The switch empties it in every period. Check its value: a snubber has far less, and a resistor.",
    "House rule",
)
_NEAR, _FAR = 0.05, 0.10
_SNUBBER_MAX = 10e-9
_SWITCHER_MIN = 0.47e-6
"""No converter's datasheet does with less at its input or its output."""


def setting(rails: Rails, regulator: Regulator) -> Iterator[Finding]:
    node = rails.wiring.node(regulator.output)
    found, meant, rail = rails.settings[regulator], rails.meant(node), rails.name(node)
    divider = found.divider
    refs = [each.ref for each in (*divider.top, *divider.bottom)] if divider else []
    refs.append(regulator.ic.ref)
    if found.is_open and found.why:
        yield _FEEDBACK.found(refs, "fault", found.why, rail)
    elif found.volts is None:
        yield _unset(regulator, refs, found.why or Message(""), divider, meant, rail)
    elif meant is None:
        yield from _against_its_loads(rails, regulator, refs, found.volts)
    else:
        error = abs(found.volts / meant) - 1
        is_sure = not (divider and divider.trimmed_by) or node in rails.intended
        result = (
            "pass" if abs(error) <= _NEAR + 1e-9 else "fault" if abs(error) > _FAR and is_sure else "warn"
        )
        said = {"refs": ", ".join(refs[:-1] or refs), "rail": rail}
        volts = {"set": Quantity(found.volts, "V"), "meant": Quantity(meant, "V")}
        detail = Message("{set} from {refs}, where {rail} means {meant}", {**said, **volts})
        finding = SETTING.found(refs, result, detail, rail, value=found.volts, limit=meant, unit="V")  # type: ignore[arg-type]
        yield replace(finding, replacement=_mended(divider, meant) if divider and result != "pass" else "")


def _against_its_loads(
    rails: Rails, regulator: Regulator, refs: list[str], volts: float
) -> Iterator[Finding]:
    rail = rails.name(rails.wiring.node(regulator.output))
    template = "its parts set {set}, and the name {rail} does not say what is meant"
    yield SETTING.found(
        refs, "not_checked", Message(template, {"set": Quantity(volts, "V"), "rail": rail}), rail
    )


def _unset(
    regulator: Regulator,
    refs: list[str],
    why: Message,
    divider: Divider | None,
    meant: float | None,
    rail: str,
) -> Finding:
    """A distributor's lowest output is often the reference, but is no figure to fail a board on."""
    if not (divider and meant) or rating(regulator.ic, "vout_fixed"):
        return SETTING.found(refs, "not_checked", why, rail)
    implied, lowest = abs(meant) / divider.gain, rating(regulator.ic, "vout_min")
    values = {"why": why, "implied": Quantity(implied, "V"), "meant": Quantity(meant, "V")}
    detail = Message("{why}. The divider gives {meant} only if that is {implied}", values)
    if lowest and abs(implied / lowest - 1) > _FAR and not divider.trimmed_by:
        template = "{detail}, but its distributor lists a lowest output of {lowest}"
        detail = Message(template, {"detail": detail, "lowest": Quantity(lowest, "V")})
    return SETTING.found(refs, "not_checked", detail, rail)


def _mended(divider: Divider, meant: float) -> str:
    vref = rating(divider.reference, "vref")
    if not (divider.is_plain and vref and abs(meant) > vref):
        return ""
    ratio = abs(meant) / vref - 1
    top, bottom = (divider.r_bottom / ratio, divider.r_top * ratio)
    if not divider.floats:
        top, bottom = divider.r_bottom * ratio, divider.r_top / ratio
    options = ((divider.top[0], top), (divider.bottom[0], bottom))
    return ", or ".join(f"{part.ref} = {show(nearest(ohms, 'E96'), 'Ω')}" for part, ohms in options)


def missing_parts(rails: Rails, regulator: Regulator) -> Iterator[Finding]:
    wiring, ic = rails.wiring, regulator.ic
    rail = rails.name(wiring.node(regulator.output))
    if regulator.input:
        yield _capacitor(rails, regulator, _INPUT, regulator.input, "input_capacitance")
    yield _capacitor(rails, regulator, _OUTPUT, regulator.output, "window_capacitance", "output_capacitance")
    for pin in regulator.pins("boot") if regulator.switch_nodes else ():
        node, known = wiring.node(pin.net), recorded(ic, pin)
        near = [node, *(other for _, other in wiring.across(node, "resistor") if other not in wiring.rails)]
        fitted = [part.ref for each in near for part, _ in wiring.across(each, "capacitor")]
        if not fitted and not (known and known.unused):
            detail = Message("there is none on {pin}, so the upper switch has no drive", {"pin": pin.name})
            finding = _BOOTSTRAP.found([ic.ref], "fault" if known else "warn", detail, rail)
            yield _with_size(finding, rating(ic, "bootstrap_capacitance"))
    if regulator.known == "datasheet" and trait(ic, "rectifier") == "diode":
        if regulator.topology in ("buck", "boost") and "rectifier" not in regulator.stage:
            yield _RECTIFIER.found(
                [ic.ref], "fault", Message("it needs one on its switch node, and has none"), rail
            )
    for net in regulator.switch_nodes if regulator.topology != "llc" else ():
        for each in wiring.capacitors(wiring.node(net)):
            if (farads := rating(each, "capacitance") or 0) > _SNUBBER_MAX:
                yield _LOADED.compared([each.ref], farads, _SNUBBER_MAX, "F", rail, failure="warn")


def _capacitor(rails: Rails, regulator: Regulator, rule: BoardRule, net: str, *asked: str) -> Finding:
    """A module has its own inside, and some linear regulators need none."""
    wiring, ic = rails.wiring, regulator.ic
    node = wiring.node(net)
    fitted, rail = wiring.capacitors(node), rails.name(node)
    if rule is _INPUT and wiring.node(regulator.output) not in wiring.grounds and not fitted:
        fitted = [
            part for part, other in wiring.across(node, "capacitor") if other == wiring.node(regulator.output)
        ]
    farads = sum(rating(each, "capacitance") or _SWITCHER_MIN for each in fitted)
    sizes = [size for key in asked for end in ("_min", "") if (size := rating(ic, key + end))]
    values = {"farads": Quantity(wiring.farads(node), "F"), "rail": rail, "count": str(len(fitted))}
    has_inductor = bool(regulator.switch_nodes)
    if fitted and (farads >= _SWITCHER_MIN or not has_inductor or not _is_low(rails, node)):
        return rule.found([ic.ref], "pass", Message("{farads} on {rail}, in {count} part(s)", values), rail)
    detail = Message("{rail} has only {farads}" if fitted else "{rail} has none", values)
    is_needed = has_inductor or (rule is _OUTPUT and bool(sizes))
    return _with_size(
        rule.found([ic.ref], "fault" if is_needed else "warn", detail, rail), next(iter(sizes), None)
    )


def _is_low(rails: Rails, node: str) -> bool:
    """At a high voltage and a small current, a tenth of a microfarad can be enough."""
    voltage = rails.voltage(node)
    return voltage is not None and abs(voltage.high) <= 24


def _with_size(finding: Finding, farads: float | None) -> Finding:
    return (
        replace(finding, replacement=f"Add at least {show(farads, 'F')}, as its datasheet asks")
        if farads
        else finding
    )
