"""A board's review as plain data and as lines of text, for the command line, the MCP server and the window."""

from collections.abc import Iterator, Sequence
from typing import Any

from psu_desk.design.bom import ranged
from psu_desk.evidence import worded
from psu_desk.exports.diagram import Node, diagram
from psu_desk.exports.schematic import LIGHT, Colours, Schematic
from psu_desk.exports.words import remedy
from psu_desk.quantities import show
from psu_desk.recognition import names
from psu_desk.recognition.power import in_order
from psu_desk.review import BoardReview, Finding, Question, Reviewed
from psu_desk.review.rails import Voltage

_BASES = {"stated": "", "set": "", "name": ", by its name", "usb": ", from USB"}
_NAMED_MAX = 4


def as_data(review: BoardReview) -> dict[str, Any]:
    by_ic: dict[str, list[Reviewed]] = {}
    for output in review.outputs:
        by_ic.setdefault(output.regulator.ic.ref, []).append(output)
    return {
        "board": review.imported.name,
        "verdict": review.verdict,
        "faults": len(review.counted("fault")),
        "margins": len(review.counted("margin")),
        "conditions": review.conditions,
        "regulators": [_regulator(review, outputs) for outputs in by_ic.values()],
        "rails": list(_rails(review)),
        "checks": [_check(each) for each in review.findings],
        "questions": [{**vars(each), "answer": answer_line(each)} for each in review.questions],
    }


def _regulator(review: BoardReview, outputs: Sequence[Reviewed]) -> dict[str, Any]:
    """An IC with several outputs has the figures of its first, and all of them under `channels`."""
    channels = [_channel(review, each) for each in outputs]
    regulator = outputs[0].regulator
    nets = {
        end: list(dict.fromkeys(net for each in channels for net in each[end]))
        for end in ("inputs", "outputs")
    }
    named = {"ref": regulator.ic.ref, "part": regulator.part_number, "known": regulator.known}
    return {**named, **channels[0], **nets, "channels": channels}


def _channel(review: BoardReview, output: Reviewed) -> dict[str, Any]:
    regulator, limits = output.regulator, output.capability.limits
    return {
        "type": regulator.type,
        "topology": regulator.topology,
        "inputs": _nets(review, regulator.input),
        "outputs": _nets(review, regulator.output),
        "vin_min": output.vin and output.vin.low,
        "vin_max": output.vin and output.vin.high,
        "vout": output.setting.volts,
        "fsw": output.fsw,
        "load": output.load,
        "iout_capable": output.capability.amperes,
        "limited_by": limits[0].part.ref if limits else None,
        "limits_unknown": [each.ref for each in output.capability.unknown],
        "parts": {role: [each.ref for each in parts] for role, parts in output.roles.items()},
        "steps": [*output.setting.steps, *(limits[0].steps if limits else ())],
    }


def _nets(review: BoardReview, net: str) -> list[str]:
    """Return the named nets of a rail, the nearest to the regulator first; or else the net itself."""
    return list(filter(names.is_named, review.rails.wiring.nets_from(net))) or [net] if net else []


def _rails(review: BoardReview) -> Iterator[dict[str, Any]]:
    rails = review.rails
    for node in sorted(
        {*rails.sources, *rails.users, *filter(rails.voltage, rails.wiring.rails)}, key=rails.name
    ):
        voltage = rails.voltage(node)
        yield {
            "name": rails.name(node),
            "nets": rails.wiring.nets_from(node),
            "low": voltage and voltage.low,
            "high": voltage and voltage.high,
            "basis": voltage and voltage.basis,
            "capacitance": rails.wiring.farads(node),
            "capacitors": [each.ref for each in rails.wiring.capacitors(node)],
        }


def _check(finding: Finding) -> dict[str, Any]:
    own = {"id": finding.check.id, "ref": finding.ref, "refs": finding.refs, "rail": finding.rail}
    return {**vars(finding.check), **own, "replacement": finding.replacement}


def headline(review: BoardReview) -> str:
    counts = [(len(review.counted(key)), word) for key, word in (("fault", "fault"), ("margin", "margin"))]
    counts.append((len(review.counted("warn")), "warning"))
    said = [f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts]
    passed, unknown = len(review.counted("pass")), len(review.counted("not_checked"))
    return f"{', '.join(said).capitalize()}. {passed} checks pass, and {unknown} could not be made."


def voltage_text(voltage: Voltage | None) -> str:
    if voltage is None:
        return "not known"
    ends = " to ".join(dict.fromkeys(show(each, "V") for each in (voltage.low, voltage.high)))
    return ends + _BASES[voltage.basis] + (f", through {voltage.through[-1]}" if voltage.through else "")


def delivers(output: Reviewed) -> str:
    """Say what a rail can deliver, and which part limits it."""
    capability = output.capability
    unknown = " and ".join(each.ref for each in capability.unknown)
    if capability.lacks_voltage:
        return "not known without its input and output voltages"
    if not capability.limits:
        return f"not known: no rating for {unknown}"
    limit = capability.limits[0]
    text = f"{show(limit.amperes, 'A')}, by {limit.part.ref}: {limit.what}"
    return f"at most {text}; no rating for {unknown}" if unknown else text


def tree_row(review: BoardReview, output: Reviewed) -> tuple[str, ...]:
    """Return the rail, its voltage, its regulator, its source and what it can deliver."""
    regulator, rails = output.regulator, review.rails
    volts = "not known" if output.vout is None else show(output.vout, "V")
    if output.vout and output.setting.volts is None:
        volts += " (by name)" if rails.wiring.node(regulator.output) not in rails.intended else " (stated)"
    source = (
        f"{rails.name(rails.wiring.node(regulator.input))} ({voltage_text(output.vin)})"
        if regulator.input
        else ""
    )
    made = f"{regulator.ic.ref} {regulator.part_number}, {regulator.topology.replace('_', ' ')}".rstrip(", ")
    return output.rail, volts, made, source, delivers(output)


def in_tree_order(review: BoardReview) -> list[tuple[int, Reviewed]]:
    """Return each output with its depth, after the one that feeds it."""
    rails, found = review.rails, dict[Reviewed, int]()
    by_regulator = {each.regulator: each for each in review.outputs}
    fed = {each: rails.fed_from(rails.wiring.node(each.regulator.output)) for each in review.outputs}
    below = {each for regulators in fed.values() for each in regulators}
    waiting = [(0, each) for each in sorted(review.outputs, key=lambda each: each.regulator in below)][::-1]
    while waiting:
        depth, output = waiting.pop()
        if output not in found:
            found[output] = depth
            waiting += [(depth + 1, by_regulator[each]) for each in reversed(fed[output])]
    return [(depth, output) for output, depth in found.items()]


def board_diagram(review: BoardReview, colours: Colours = LIGHT) -> Schematic:
    """A rail's box has its index among the outputs as its key."""
    rails, above = review.rails, dict[int, str]()
    nodes: dict[str, Node] = {}
    for depth, output in in_tree_order(review):
        key, supply = str(review.outputs.index(output)), output.regulator.input
        source = above.get(depth - 1, "") if depth else ""
        if supply and not depth:
            node = rails.wiring.node(supply)
            source = f"({node})"
            nodes.setdefault(source, Node(source, rails.name(node), (voltage_text(output.vin),)))
        rail, volts, made, _, able = tree_row(review, output)
        lines = (
            made,
            *(f"Can deliver {able}" if output.capability.limits else f"Current {able}").split("; "),
        )
        above[depth], nodes[key] = (
            key,
            Node(key, f"{rail or output.regulator.ic.ref}: {volts}", lines, source),
        )
    return diagram(list(nodes.values()), colours)


def parts_text(output: Reviewed) -> str:
    """Return a regulator's parts by role."""
    roles = (
        (role.replace("_", " "), sorted((each.ref for each in parts), key=in_order))
        for role, parts in output.roles.items()
    )
    return "; ".join(f"{role}: {ranged(refs)}" for role, refs in roles)


def finding_text(finding: Finding) -> str:
    place = f"{', '.join(finding.refs[:_NAMED_MAX])}{f' on {finding.rail}' if finding.rail else ''}"
    return f"{place}: {finding.check.message}" if place else finding.check.message


def mend(finding: Finding) -> str:
    """Say what to do about a finding."""
    if finding.replacement and not finding.check.waiver:
        return f"Replacement: {finding.replacement}."
    return remedy(finding.check)


def unknown_lines(review: BoardReview) -> list[str]:
    """Sum up what could not be checked: one line for each reason, and one for each regulator's own circuit."""
    alike: dict[tuple[str, str], list[str]] = {}
    inner: dict[str, list[str]] = {}
    solved = {
        id(each.check.detail or each.check.message) for output in review.outputs for each in output.findings
    }
    for each in review.counted("not_checked"):
        check = each.check
        if id(check.detail or check.message) in solved and check.rule not in (
            "regulator-verified",
            "rail-load",
        ):
            inner.setdefault(each.rail, []).append(check.title or check.rule)
        else:
            alike.setdefault((check.title, worded(check.detail or check.message)), []).append(each.ref)
    lines = []
    for (title, why), refs in alike.items():
        named = ranged(sorted(filter(None, dict.fromkeys(refs)), key=in_order))
        lines.append(f"{named}: {title}: {why}." if named else f"{why}.")
    for rail, titles in inner.items():
        first = "; ".join(
            list(dict.fromkeys(title.partition(",")[0].lower() for title in titles))[:_NAMED_MAX]
        )
        lines.append(f"{rail}: {len(titles)} check(s) of its circuit lack a figure, among them {first}.")
    return lines


def answer_line(question: Question) -> str:
    """Return how an answer is written in the board's file, with an example in its place."""
    section, *keys = (key if key.replace("_", "").isalnum() else repr(key) for key in question.place)
    text = question.example + (f", value: {question.value!r}" if question.value else "")
    for key in reversed(keys):
        text = f"{{{key}: {text}}}"
    return f"{section}: {text}"
