"""Verifying one regulator of a board as a design is verified, and saying the result under the board's designators."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from psu_desk.board import Component
from psu_desk.design import PART_FOUND, Design, Document, Services, Wanted, reopen
from psu_desk.design.file.part_records import QUANTITY_MAX
from psu_desk.errors import InputError
from psu_desk.evidence import Check, Message, Quantity
from psu_desk.ics.symbols import DIVIDER
from psu_desk.recognition import names
from psu_desk.recognition.regulator import Regulator
from psu_desk.recognition.setting import Divider, strapped
from psu_desk.recognition.wiring import Wiring, rating, trait
from psu_desk.review.findings import Finding
from psu_desk.review.rails import Voltage
from psu_desk.review.ratings import VOLTAGE_RULES
from psu_desk.review.roles import Roles
from psu_desk.studies.written_parts import as_wanted

_LIGHT_LOAD = 1e-3
_BANKS = ("cin", "cout", "cout_bulk")
# The board's own checks do these better, on every part and on the wiring as it is.
_DONE_ON_THE_BOARD = (*VOLTAGE_RULES[:2], "output-setting", "linear-output", "output-fixed", "part-stock")
# These ask what would follow if the board were misused or broke, which nobody has said.
_UNASKED = ("open-loop-output", "fault-saturation")
_ENABLE_RULES = ("start-voltage", "input-lockout")
_UNPLACED = ("pin-connected", "parts-fitted", "part-placed")


@dataclass(frozen=True)
class Converter:
    """One regulator with all that is known of how it works."""

    regulator: Regulator
    roles: Roles
    divider: Divider | None
    vin: Voltage
    vout: float
    conditions: Mapping[str, Any]
    strangers: Sequence[str] = ()
    """The small parts on the IC's pins that its record has no place for."""

    def design(self, services: Services, load: float, fsw: float | None) -> Design:
        """Raises `InputError` if these parts make no converter that can be solved."""
        regulator, ic = self.regulator, self.regulator.ic
        values = {
            "review": True,
            "topology": regulator.topology,
            "vout": self.vout,
            "iout_max": load,
            "hot_plug": False,
        }
        values |= {"vin_min": self.vin.low, "vin_max": self.vin.high, **self.conditions}
        if regulator.type == "switching":
            values |= {"fsw": fsw, "switches": "external" if "switch" in self.roles else "integrated"}
            values |= {"coupled": False} if regulator.model and regulator.model.ac_coupled else {}
        parts = {
            role: self._wanted(role, each) for role, each in self.roles.items() if self._has_place(role, each)
        }
        parts = {role: wanted for role, wanted in parts.items() if wanted.mpn or wanted.ratings}
        if "rectifier" not in self.roles and regulator.type == "switching":
            values["rectification"] = "synchronous"
        elif "rectifier" in self.roles and self._has_place("rectifier", self.roles["rectifier"]):
            values["rectification"] = "diode" if self.roles["rectifier"][0].kind == "diode" else "synchronous"
        parts["controller"] = as_wanted(ic.part, 1)
        if regulator.known != "datasheet":
            known = {"topology": regulator.topology}
            known |= {"switches": str(values["switches"])} if "switches" in values else {}
            parts["controller"] = replace(parts["controller"], mpn=regulator.part_number, traits=known)
        return reopen(replace(Document({}).with_values(**values), parts=parts), services)

    def _has_place(self, role: str, parts: Sequence[Component]) -> bool:
        """A diode beside a synchronous regulator's own switch only helps it."""
        if role == "rectifier" and parts[0].kind == "diode" and "switch" not in self.roles:
            return trait(self.regulator.ic, "rectifier") != "synchronous"
        return True

    def _wanted(self, role: str, parts: Sequence[Component]) -> Wanted:
        if role in DIVIDER and self.divider and not self.divider.is_plain:
            return Wanted(ratings={"resistance": getattr(self.divider, role)})
        if role in _BANKS:
            return _as_one_bank(parts)
        return as_wanted(parts[0].part, 1 if role == "inductor" else len(parts))

    def refs(self, role: str) -> tuple[str, ...]:
        """Return a role's designators, the largest capacitor first. What is inside the IC has the IC's."""
        parts = sorted(
            self.roles.get(role, [self.regulator.ic]), key=lambda each: -(rating(each, "capacitance") or 0)
        )
        return tuple(each.ref for each in parts)


def _as_one_bank(parts: Sequence[Component]) -> Wanted:
    """A role takes one kind of part, so the capacitance of all is made up from the kind that gives most of it."""
    totals: dict[tuple[str, str], float] = {}
    for each in parts:
        totals[each.label, each.footprint] = totals.get((each.label, each.footprint), 0) + (
            rating(each, "capacitance") or 0
        )
    main = max(parts, key=lambda each: totals[each.label, each.footprint])
    farads, marked = sum(totals.values()), rating(main, "capacitance") or 1.0
    count = min(max(round(farads / marked), 1), QUANTITY_MAX)
    wanted = as_wanted(main.part, count)
    if len(totals) == 1 and count == len(parts):
        return wanted
    return replace(wanted, ratings={**wanted.ratings, "capacitance": farads / count})


def verified(
    converter: Converter, services: Services, load: float, least: float | None, fsw: float | None
) -> tuple[Design, list[Finding]]:
    """`least` is given where the load is only a trial one. What then fails, but not at that least load, only warns."""
    design = converter.design(services, load, fsw)
    checks = list(_kept(converter, design))
    if least is not None and any(check.status == "fail" for check in checks):
        try:
            light = {c.id: c for c in converter.design(services, max(least, _LIGHT_LOAD), fsw).checks}
        except InputError:
            light = {}
        checks = [_at_any_load(check, light.get(check.id), load) for check in checks]
    if converter.strangers:
        checks = [_beside_strangers(check, design, converter.strangers) for check in checks]
    findings = []
    for check in map(_as_shown, checks):
        refs = converter.refs(check.role)
        findings.append(Finding(replace(check, role=refs[0]), refs))
    return design, findings


def _kept(converter: Converter, design: Design) -> Iterator[Check]:
    regulator = converter.regulator
    enables = {f"pin-limits.{names.bare(pin.name)}" for pin in regulator.pins("enable")}
    for check in design.checks:
        if check.rule in (*_DONE_ON_THE_BOARD, *_UNASKED, *_ENABLE_RULES, *enables):
            continue
        if check.rule in _UNPLACED and check.status != "pass":
            # It may well be on the board in another form than the record's.
            detail = Message("not all the parts that its record has a place for were recognised")
            check = replace(check, rule=_UNPLACED[0], status="not_checked", title="Its circuit").saying(
                detail
            )
        is_assumed = check.status == "warn" and (rule := design.book.behind(check)) and rule.requirement
        if not is_assumed and not (check.rule == PART_FOUND and check.role in _BANKS):
            yield replace(check, known="catalogue") if _rests_on_listing(regulator, check) else check


def _rests_on_listing(regulator: Regulator, check: Check) -> bool:
    return regulator.known == "catalogue" and any(name.startswith("controller.") for name in check.inputs)


def _at_any_load(check: Check, light: Check | None, load: float) -> Check:
    if check.status != "fail":
        return check
    if light and light.status == "fail":
        return check if light.severity == check.severity else replace(check, severity="margin")
    template = "{found}, at a trial load of {load}"
    detail = Message(template, {"found": check.detail or check.statement, "load": Quantity(load, "A")})
    return replace(check, status="warn").saying(detail)


def _beside_strangers(check: Check, design: Design, strangers: Sequence[str]) -> Check:
    """A loop or a start-up that was solved without some of the IC's parts is not this board's."""
    is_of_control = check.test or any(name.startswith("loop.") for name in check.inputs)
    if not is_of_control or check.status == "not_checked" or check.role in design.roles:
        return check
    detail = Message("the part that {refs} play is not known", {"refs": ", ".join(strangers)})
    return replace(check, status="not_checked", value=None, limit=None, margin=None).saying(detail)


def _as_shown(check: Check) -> Check:
    """A board that exists is not called faulty on a figure that was only estimated."""
    return replace(check, severity="margin") if check.severity == "fault" and check.estimates else check


def frequency_set(converter: Converter, services: Services, load: float) -> float | None:
    """Return the switching frequency that its timing parts set."""
    ic = converter.regulator.ic
    if not ic.record or not any(role.endswith("_timing") for role in converter.roles):
        return None
    built = converter.design(services, load, None).verification.facts.get("controller.fsw_built")
    built = getattr(built, "value", built)
    return float(f"{float(built):.4g}") if built and built > 0 else None


def fixed_frequency(wiring: Wiring, regulator: Regulator) -> float | None:
    """A distributor lists one frequency. It is the IC's own only if no pin could set another."""
    ic = regulator.ic
    if ic.record and any("fsw_fixed" in row for row in ic.record.settings):
        picked = strapped(wiring, ic, "fsw_fixed")
        return picked.value if picked else None
    is_plain = all(names.function_of(pin.name)[0] not in ("", "timing") for pin in ic.pins)
    listed = (
        rating(ic, "fsw_max")
        if is_plain and regulator.known == "catalogue" and not rating(ic, "fsw_min")
        else None
    )
    return rating(ic, "fsw_fixed") or listed
