"""The review of one regulator's output."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from psu_desk.design import Design, Services
from psu_desk.errors import InputError
from psu_desk.evidence import Message, Quantity
from psu_desk.recognition.regulator import Regulator
from psu_desk.recognition.setting import Setting, is_negative
from psu_desk.review import converter
from psu_desk.review.capability import Capability, Limit, capability
from psu_desk.review.findings import BoardRule, Finding, Result
from psu_desk.review.rails import Rails, Voltage
from psu_desk.review.replacements import better_ic, better_part
from psu_desk.review.roles import Roles, roles_of, strangers

_OVERLOAD = BoardRule(
    "rail-load", "Load, against what the rail can deliver", "Fit a larger part, or take load off the rail."
)
_VERIFIED = BoardRule("regulator-verified", "Stress, loop and transients", "Answer the questions.", "")
_TRIAL_SHARE, _TRIAL_AMPERES = 0.5, 0.1
_AS_MEANT = 0.002
_LEAST_LOAD = 1e-3


@dataclass(frozen=True, eq=False)
class Reviewed:
    regulator: Regulator
    rail: str
    setting: Setting
    vin: Voltage | None
    vout: float | None
    """What its parts set, or else what its rail is meant to have."""
    fsw: float | None
    load: float | None
    """Its rail's own, as stated, with what the regulators on that rail draw."""
    drawn: float
    """What those regulators draw, as far as their loads are known."""
    capability: Capability
    roles: Roles
    design: Design | None
    """It as a design to be reviewed, at its load or at a trial one."""
    findings: tuple[Finding, ...]

    @property
    def input_current(self) -> float:
        """The least that it is known to draw at its lowest input."""
        amperes = self.drawn if self.load is None else self.load
        if self.regulator.type == "linear" or not (self.vin and self.vout):
            return amperes if self.regulator.type == "linear" else 0.0
        solved = self.design.worst.get("efficiency") if self.design and self.load else None
        efficiency = solved.value if solved and 0 < solved.value <= 1 else 1.0
        return abs(self.vout * amperes / self.vin.low) / efficiency


def review_output(
    rails: Rails, regulator: Regulator, drawn: float, services: Services, conditions: Mapping[str, Any]
) -> Reviewed:
    wiring, setting = rails.wiring, rails.settings[regulator]
    node = wiring.node(regulator.output)
    rail, vin, vout = rails.name(node), rails.at(regulator.input), setting.volts or rails.meant(node)
    # A maker's table has its rows at round voltages, which 1.799 V must not fall between.
    if vout and (meant := rails.meant(node)) and abs(abs(vout / meant) - 1) < _AS_MEANT:
        vout = meant
    if vout and is_negative(wiring, regulator):
        vout = -abs(vout)
    load = rails.loads[node] + drawn if node in rails.loads else None
    roles = roles_of(wiring, regulator, setting.divider) if regulator.output else {}
    fsw, design, findings = converter.fixed_frequency(wiring, regulator), None, list[Finding]()
    ambient = conditions["ambient_max"]
    lacking = _lacking(regulator, vin, vout)
    if vin and vout and not lacking:
        built = converter.Converter(
            regulator, roles, setting.divider, vin, vout, conditions, strangers(wiring, regulator, roles)
        )
        try:
            able = capability(wiring, regulator, roles, vin, vout, fsw, ambient).amperes
            trial = max(drawn, _TRIAL_SHARE * able if able else _TRIAL_AMPERES)
            amperes = float(f"{max(trial if load is None else load, _LEAST_LOAD):.3g}")
            if regulator.switch_nodes and not (
                fsw := fsw or converter.frequency_set(built, services, amperes)
            ):
                lacking = Message("its switching frequency is not known")
            else:
                design, findings = converter.verified(
                    built, services, amperes, drawn if load is None else None, fsw
                )
        except InputError as error:
            lacking = Message("{cause}", {"cause": str(error)})
    if lacking:
        findings.append(_VERIFIED.found([regulator.ic.ref], "not_checked", lacking))
    found = Reviewed(
        regulator, rail, setting, vin, vout, fsw, load, drawn,
        capability(wiring, regulator, roles, vin, vout, fsw, ambient), roles, design, (),
    )  # fmt: skip
    findings += _overloads(found, services)
    supply = {each.ref: rails.name(wiring.node(regulator.input)) for each in roles.get("cin", ())}
    return replace(found, findings=tuple(replace(each, rail=supply.get(each.ref, rail)) for each in findings))


def _lacking(regulator: Regulator, vin: Voltage | None, vout: float | None) -> Message | None:
    if not regulator.output:
        return Message("a bill of materials has no connections. Open the schematic or a netlist with it")
    if "transformer" in regulator.stage:
        return Message(
            "a schematic gives none of a transformer's figures. Review this stage from a design file"
        )
    if regulator.model is None:
        return Message(
            "PSU Desk has no model of a {topology}", {"topology": regulator.topology.replace("_", " ")}
        )
    if vin is None or vout is None:
        return Message("its input voltage is not known" if vin is None else "its output voltage is not known")
    if vin.high < 0:
        return Message("PSU Desk has no model of a stage with a negative input")
    return None


def _overloads(output: Reviewed, services: Services) -> Iterator[Finding]:
    limits, ic = output.capability.limits, output.regulator.ic
    amperes = output.drawn if output.load is None else output.load
    over = [each for each in limits if amperes > each.amperes * 1.001]
    for limit in over:
        failure: Result = "margin" if limit.is_heat else "fault"
        finding = _OVERLOAD.compared([limit.part.ref], amperes, limit.amperes, "A", "", failure=failure)
        detail = Message("{found}, by {what}", {"found": finding.check.detail or "", "what": limit.what})
        check = replace(finding.check.saying(detail), source=limit.steps[-1].source)
        yield replace(finding, check=check, replacement=_larger(output, limit, amperes, services))
    if over or not output.regulator.output:
        return
    if output.load is None:
        detail = Message("its load is not stated")
        if output.design:
            trial = Quantity(output.design.spec.iout_max, "A")
            detail = Message(
                "its load is not stated, so it was verified at a trial load of {load}", {"load": trial}
            )
        yield _OVERLOAD.found([ic.ref], "not_checked", detail)
    elif output.capability.lacks_voltage:
        yield _OVERLOAD.found(
            [ic.ref], "not_checked", Message("its input or its output voltage is not known")
        )
    elif unknown := [each.ref for each in output.capability.unknown if not (each is ic and output.design)]:
        yield _OVERLOAD.found(unknown, "not_checked", Message("its current rating is not known"))
    elif limits:
        yield _OVERLOAD.compared([limits[0].part.ref], amperes, limits[0].amperes, "A", "")


def _larger(output: Reviewed, limit: Limit, amperes: float, services: Services) -> str:
    part = limit.part
    if part is output.regulator.ic:
        vin = (abs(output.vin.low), abs(output.vin.high)) if output.vin else None
        return better_ic(output.regulator, vin, output.vout, amperes) if vin and not limit.is_heat else ""
    ratings = part.part.ratings if part.part else {}
    scale = 1.25 * amperes / limit.amperes
    keys = (key for key in ("i_sat", "i_rms", "if_avg", "current_rating") if key in ratings)
    return better_part(part, {key: scale * ratings[key].value for key in keys}, services)
