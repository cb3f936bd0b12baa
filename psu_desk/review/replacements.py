"""A part to fit in place of one that fails. Nothing is changed: the engineer decides."""

from collections.abc import Mapping
from dataclasses import replace

from psu_desk.board import Component
from psu_desk.design import Services
from psu_desk.design.file.part_records import KEYS
from psu_desk.ics import catalogue
from psu_desk.library import Query
from psu_desk.parts import Part
from psu_desk.quantities import show
from psu_desk.recognition.regulator import Regulator
from psu_desk.review.findings import Finding

_NEAR = 0.05
# For each rule: the rating to raise, and the figure of the derating profile that applies to it.
_RAISED = {
    "capacitor-voltage": ("voltage_rating", "capacitor_voltage"),
    "tantalum-voltage": ("voltage_rating", "tantalum_voltage"),
    "mosfet-voltage": ("vds_max", "semiconductor_voltage"),
    "diode-voltage": ("vr_max", "semiconductor_voltage"),
    "inductor-saturation": ("i_sat", "saturation"),
    "saturation-at-limit": ("i_sat", ""),
    "inductor-current": ("i_rms", "current"),
    "tvs-standoff": ("v_standoff", ""),
}
_AS_BEFORE = ("capacitance", "inductance")
_NO_LESS = ("voltage_rating", "i_sat", "i_rms", "if_avg", "id_max")


def with_better_part(
    finding: Finding, component: Component, services: Services, derating: Mapping[str, float]
) -> Finding:
    check = finding.check
    if check.rule not in _RAISED or check.value is None:
        return finding
    key, share = _RAISED[check.rule]
    return replace(
        finding, replacement=better_part(component, {key: check.value / derating.get(share, 1)}, services)
    )


def better_part(component: Component, least: Mapping[str, float], services: Services) -> str:
    """Return the cheapest part of the same value that has these ratings, in the same package if there is one."""
    part = component.part
    assert part
    same = {key: part[key] for key in _AS_BEFORE if key in part.ratings}
    minimum = {key: part[key] for key in _NO_LESS if key in part.ratings} | dict(least)
    minimum |= {key: value * (1 - _NEAR) for key, value in same.items()}
    maximum = {key: value * (1 + _NEAR) for key, value in same.items()}
    maximum |= {"v_standoff": 1.3 * least["v_standoff"]} if "v_standoff" in least else {}
    alike = {
        name: [part.traits[name]] for name in ("channel", "technology", "direction") if name in part.traits
    }
    wanted = ", ".join(show(value, KEYS[key].unit) for key, value in least.items())
    kinds = ("mlcc", "polymer", "electrolytic", "tantalum", "film", "inductor", "mosfet", "diode", "tvs")
    for package in dict.fromkeys((part.package, "")) if part.kind in kinds and (same or part.mpn) else ():
        traits = alike | ({"package": [package]} if package else {})
        query = Query(part.kind, minimum, maximum, traits, order="price", limit=1)
        for entry in services.library.search(query):
            return _named(entry.part, [*same, *least])
    return f"One rated at least {wanted}; the library has none"


def _named(part: Part, keys: list[str]) -> str:
    figures = [show(part[key], KEYS[key].unit) for key in keys if key in part.ratings]
    return f"{part.id} ({', '.join(filter(None, (*figures, part.package, part.lcsc)))})"


def better_ic(regulator: Regulator, vin: tuple[float, float], vout: float | None, load: float) -> str:
    """Return the first IC with a record whose ratings cover this. Its circuit must be designed anew."""
    for ic in catalogue().linears if regulator.type == "linear" else catalogue().converters:
        part, fixed = ic.part, ic.part.get("vout_fixed")
        is_in_range = (part.get("vin_min") or 0) <= vin[0] and vin[1] <= 0.9 * (part.get("vin_max") or 0)
        makes_it = (
            abs(fixed / vout - 1) < 0.02
            if fixed and vout
            else not fixed and (part.get("vref") or 0) < abs(vout or 9)
        )
        is_alike = regulator.topology in part.traits.get("topology", "").split()
        is_able = load <= (part.get("iout_max") or 0) and part.traits.get("polarity") != "negative"
        if is_alike and is_in_range and makes_it and is_able and ic is not regulator.ic.record:
            return f"{_named(part, ['vin_max', 'iout_max'])}, with the parts that its own design needs"
    return "No IC with a record covers this. Design the rail anew, with outer switches"
