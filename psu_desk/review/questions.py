"""The few questions whose answers would settle most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from psu_desk.board import Component
from psu_desk.quantities import show
from psu_desk.recognition.identifying import SCHEMATIC
from psu_desk.recognition.wiring import rating
from psu_desk.review.findings import Finding
from psu_desk.review.outputs import Reviewed
from psu_desk.review.rails import Rails

ASKED_MAX = 7
# How much an answer opens, counted in checks. A voltage lets a whole regulator be verified.
_VERIFICATION, _SETTING, _LOAD = 20, 8, 6


@dataclass(frozen=True)
class Question:
    """`place` is where its answer goes in the board's file. `value` goes with an answer that is kept by designator."""

    text: str
    place: tuple[str, ...]
    example: str
    refs: tuple[str, ...]
    weight: int
    value: str = ""


def questions(rails: Rails, outputs: Sequence[Reviewed], findings: Sequence[Finding]) -> list[Question]:
    """Return the weightiest. Further ones come up as these are answered."""
    asked = [*_inputs(rails), *(each for output in outputs for each in _of_output(rails, output))]
    merged: dict[tuple[str, ...], Question] = {}
    for each in (*asked, *_capacitors(rails, findings)):
        if first := merged.get(each.place):
            refs = tuple(dict.fromkeys((*first.refs, *each.refs)))
            each = Question(
                first.text, first.place, first.example, refs, first.weight + each.weight, first.value
            )
        merged[each.place] = each
    return sorted(merged.values(), key=lambda each: -each.weight)[:ASKED_MAX]


def _inputs(rails: Rails) -> Iterator[Question]:
    if rails.regulators and not (rails.wiring.board.nets or rails.only_input):
        yield Question("What is the board's highest input voltage?", ("vin_max",), "16 V", (), _VERIFICATION)
    for node, users in rails.users.items():
        voltage = rails.voltage(node)
        if node in rails.sources or (voltage and (voltage.basis in ("stated", "set"))):
            continue
        refs, name = tuple(dict.fromkeys(each.ic.ref for each in users)), rails.name(node)
        text = f"What is the lowest and the highest voltage on {name}, which feeds {', '.join(refs)}?"
        weight = _VERIFICATION * len(users) + len(rails.wiring.capacitors(node))
        if voltage:
            text, weight = f"{text} It was taken as exactly {show(voltage.high, 'V')}.", len(users)
        yield Question(text, ("inputs", rails.key(node)), "9 V to 16 V", refs, weight)


def _of_output(rails: Rails, output: Reviewed) -> Iterator[Question]:
    regulator, ic, setting = output.regulator, output.regulator.ic, output.setting
    if not regulator.output:
        return
    node = rails.wiring.node(regulator.output)
    weight = _SETTING if output.vout else _VERIFICATION + len(rails.wiring.capacitors(node))
    if setting.volts is None and setting.divider and not rating(setting.divider.reference, "vref"):
        reference = setting.divider.reference
        yield _of_part(reference, "vref", "What is the feedback reference of {}?", "0.8 V", weight)
    elif rails.meant(node) is None:
        text = f"What voltage is {output.rail} meant to have?"
        text += f" Its parts set {show(setting.volts, 'V')}." if setting.volts else ""
        yield Question(text, ("voltages", rails.key(node)), "3.3 V", (ic.ref,), weight)
    if output.load is None:
        text = f"What is the largest load on {output.rail}, not counting the regulators that it feeds?"
        yield Question(
            text, ("loads", rails.key(node)), "500 mA", (ic.ref,), _LOAD + (regulator.type == "switching")
        )
    if regulator.switch_nodes and output.fsw is None:
        yield _of_part(ic, "fsw", "At what frequency does {} switch?", "500 kHz", _LOAD)
    for part in output.capability.unknown:
        if part is not ic:
            yield _of_part(part, "i_sat", "What is the saturation current of {}?", "2.5 A", 3)
        elif "switch" not in regulator.stage:
            yield _of_part(ic, "iout_max", "What current is {} rated for?", "2 A", 3)


def _of_part(component: Component, key: str, text: str, example: str, weight: int) -> Question:
    """A part number outlasts a change of designators, so the answer is kept under it where there is one."""
    number = component.part.mpn if component.part else ""
    text = text.format(f"{component.ref} ({number or component.label})")
    place = ("answers", number or component.ref, key)
    return Question(text, place, example, (component.ref,), weight, "" if number else component.label)


def _capacitors(rails: Rails, findings: Sequence[Finding]) -> Iterator[Question]:
    """Ask only of those on a rail that an ordinary small capacitor might not stand."""
    unrated = {
        each.ref
        for each in findings
        if each.check.rule == "capacitor-voltage" and each.check.status == "not_checked"
    }
    for node in (*rails.users, *rails.sources):
        voltage = rails.voltage(node)
        for each in rails.wiring.capacitors(node) if voltage and abs(voltage.high) > 6 else ():
            if each.ref in unrated and each.part and each.part.source == SCHEMATIC:
                unrated.remove(each.ref)
                yield _of_part(each, "voltage_rating", "What voltage is {} rated for?", "25 V", 2)
