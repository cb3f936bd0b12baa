"""What a regulator's connections show: a part that it lacks, and a divider that disagrees with its rail."""

from collections.abc import Iterator
from dataclasses import replace

from psu_desk.evidence import Message, Quantity
from psu_desk.quantities import nearest, show
from psu_desk.recognition.regulator import Regulator, recorded
from psu_desk.recognition.setting import Divider
from psu_desk.recognition.wiring import pins_for, rating, trait
from psu_desk.review.findings import BoardRule, Finding, Result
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
_LISTED = BoardRule(
    "divider-plausible", "Divider", "Give the IC's reference, to settle it.", "The distributor's listing"
)
_BARELY = BoardRule("divider-plausible", "Divider", "Say what the rail is meant to have.", "House rule")
_NEAR, _FAR = 0.05, 0.10
_REFERENCE_MAX, _LISTING = 1.3, 1.15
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
        yield from _unset(regulator, refs, found.why or Message(""), divider, meant, rail)
    elif meant is None:
        yield from _unnamed(rails, regulator, refs, found.volts)
    else:
        error = abs(found.volts / meant) - 1
        is_sure = not (divider and divider.trimmed_by) or node in rails.intended
        result: Result = (
            "pass" if abs(error) <= _NEAR + 1e-9 else "fault" if abs(error) > _FAR and is_sure else "warn"
        )
        said = {"refs": ", ".join(refs[:-1] or refs), "rail": rail}
        volts = {"set": Quantity(found.volts, "V"), "meant": Quantity(meant, "V")}
        detail = Message("{set} from {refs}, where {rail} means {meant}", {**said, **volts})
        finding = SETTING.found(refs, result, detail, rail, value=found.volts, limit=meant, unit="V")
        yield replace(finding, replacement=_mended(divider, meant) if divider and result != "pass" else "")


def _unnamed(rails: Rails, regulator: Regulator, refs: list[str], volts: float) -> Iterator[Finding]:
    rail = rails.name(rails.wiring.node(regulator.output))
    divider = rails.settings[regulator].divider
    if divider and divider.gain < 1 + _FAR:
        template = (
            "it sets {set}, barely over the reference. That is often a slipped decade, or two parts exchanged"
        )
        yield _BARELY.found(refs, "warn", Message(template, {"set": Quantity(volts, "V")}), rail)
    template = "its parts set {set}, and the rail has no name that says what is meant"
    yield SETTING.found(refs, "not_checked", Message(template, {"set": Quantity(volts, "V")}), rail)


def _unset(
    regulator: Regulator,
    refs: list[str],
    why: Message,
    divider: Divider | None,
    meant: float | None,
    rail: str,
) -> Iterator[Finding]:
    """A distributor's lowest output is the reference nine times in ten, which is not enough to fail a board on."""
    if not (divider and meant) or rating(regulator.ic, "vout_fixed"):
        yield SETTING.found(refs, "not_checked", why, rail)
        return
    implied, lowest = abs(meant) / divider.gain, rating(regulator.ic, "vout_min")
    values: dict[str, Quantity | Message] = {"implied": Quantity(implied, "V"), "meant": Quantity(meant, "V")}
    needed = Message("The divider gives {meant} only with a reference of {implied}", values)
    yield SETTING.found(refs, "not_checked", Message("{why}. {needed}", {"why": why, "needed": needed}), rail)
    if lowest and lowest <= _REFERENCE_MAX and not 1 / _LISTING < implied / lowest < _LISTING:
        template = "{needed}, but its distributor lists a lowest output of {lowest}"
        detail = Message(template, {"needed": needed, "lowest": Quantity(lowest, "V")})
        yield _LISTED.found(refs, "warn", detail, rail, known="catalogue")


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
    needs_diode = regulator.known == "datasheet" and trait(ic, "rectifier") == "diode"
    if (
        needs_diode
        and regulator.switch_nodes
        and regulator.only_steps_down
        and "rectifier" not in regulator.stage
    ):
        yield _RECTIFIER.found(
            [ic.ref], "fault", Message("it needs one on its switch node, and has none"), rail
        )
    for net in regulator.switch_nodes if not (regulator.model and regulator.model.resonant) else ():
        for each in wiring.capacitors(wiring.node(net)):
            if (farads := rating(each, "capacitance") or 0) > _SNUBBER_MAX:
                yield _LOADED.compared([each.ref], farads, _SNUBBER_MAX, "F", rail, failure="warn")


def _capacitor(rails: Rails, regulator: Regulator, rule: BoardRule, net: str, *asked: str) -> Finding:
    """A module has its own inside, and some linear regulators need none, or have theirs past a connector."""
    wiring, ic = rails.wiring, regulator.ic
    node = wiring.node(net)
    lows = {*wiring.grounds, *(wiring.node(pin.net) for pin in pins_for(ic, "ground"))}
    fitted = [part for part, other in wiring.across(node, "capacitor") if other in lows]
    marked = [rating(each, "capacitance") for each in fitted]
    rail, has_inductor = rails.name(node), bool(regulator.switch_nodes)
    values: dict[str, Quantity | str] = {"farads": Quantity(sum(filter(None, marked)), "F"), "rail": rail}
    is_enough = sum(each or _SWITCHER_MIN for each in marked) >= _SWITCHER_MIN
    if fitted and (is_enough or not has_inductor or not _is_low(rails, node)):
        return rule.found([ic.ref], "pass", Message("{rail} has {farads}", values), rail)
    sizes = [size for key in asked for end in ("_min", "") if (size := rating(ic, key + end))]
    is_needed = has_inductor or (rule is _OUTPUT and bool(sizes) and not wiring.on(node, "connector"))
    detail = Message("{rail} has only {farads}" if fitted else "{rail} has none", values)
    finding = rule.found(
        [ic.ref], "fault" if is_needed and not wiring.imported.gaps else "warn", detail, rail
    )
    return _with_size(finding, next(iter(sizes), None))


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
