"""What a regulator can deliver, and which part limits it. Each limit is a rating, with no derating."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from psu_desk.board import Component
from psu_desk.design.file.part_records import KEYS
from psu_desk.evidence import Equation, Sheet, Step
from psu_desk.ics.symbols import SENSE_RESISTOR
from psu_desk.recognition.regulator import Regulator
from psu_desk.recognition.wiring import Wiring, rating, trait
from psu_desk.review.rails import Voltage
from psu_desk.review.roles import Roles

_BOOK = "Erickson and Maksimović, Fundamentals of Power Electronics, ch. 2 and 5"
_LOSSLESS = "No losses"
_SHARES = {
    "down": "share = 1",
    "up": "share = vin / vout",
    "either": "share = vin / (vin + vout)",
}
_RIPPLES = {
    "down": "ripple = vout * (1 - vout / vin) / (inductance * fsw)",
    "up": "ripple = vin * (1 - vin / vout) / (inductance * fsw)",
    "either": "ripple = vin * vout / (vin + vout) / (inductance * fsw)",
}
_CONTINUOUS = Equation("limit = share * (peak - ripple / 2)", "A", "Load at which the peak reaches it", _BOOK)
_DISCONTINUOUS = Equation(
    "limit = share * peak**2 / (2 * ripple)", "A", "Load at which the peak reaches it", _BOOK, "Discontinuous"
)
_VALLEY = Equation("limit = share * (valley + ripple / 2)", "A", "Load at which the valley reaches it", _BOOK)
_AVERAGE = Equation("limit = share * rated", "A", "Load at which the inductor carries its rating", _BOOK)
_DIODE = Equation(
    "limit = rated / (1 - vout / vin)", "A", "Load at which the diode carries its rating", _BOOK
)
_HEAT = Equation(
    "limit = (tj_max - ambient) / (rth_ja * (vin - vout))",
    "A",
    "Load at which the junction reaches its rating",
    "Thermal resistance",
    "The datasheet's own test board",
)


@dataclass(frozen=True)
class Limit:
    amperes: float
    part: Component
    what: str
    steps: tuple[Step, ...]
    is_heat: bool = False
    """It turns on the board's copper."""


@dataclass(frozen=True)
class Capability:
    """`limits` has the lowest first. While any part is `unknown`, the lowest is only an upper bound."""

    limits: tuple[Limit, ...]
    unknown: tuple[Component, ...]
    lacks_voltage: bool = False
    """What a stage that steps up can deliver turns on its input and its output."""

    @property
    def amperes(self) -> float | None:
        return self.limits[0].amperes if self.limits else None


def capability(
    wiring: Wiring,
    regulator: Regulator,
    roles: Roles,
    vin: Voltage | None,
    vout: float | None,
    fsw: float | None,
    ambient: float,
) -> Capability:
    ic, limits = regulator.ic, list(_in_series(wiring, regulator))
    has_switches = "switch" not in regulator.stage and trait(ic, "switches") != "external"
    steps_down = regulator.only_steps_down or not regulator.switch_nodes
    if has_switches and steps_down and rating(ic, "iout_max"):
        limits.append(_rated(ic, "iout_max", "its rated current"))
    if vin and vout and regulator.type == "linear" and abs(vin.high) > abs(vout):
        limits += _heat(ic, abs(vin.high), abs(vout), ambient)
    inductors = regulator.stage.get("inductor", ())
    if inductors and "transformer" not in regulator.stage and (steps_down or (vin and vout)):
        for volts in {abs(vin.low), abs(vin.high)} if vin and vout else {0.0}:
            cell = _cell(regulator, volts, abs(vout or 0), fsw)
            limits += [
                *_of_the_cell(regulator, has_switches, cell),
                *_by_shunt(ic, roles.get(SENSE_RESISTOR, ()), cell),
            ]
    lowest = {(each.part.ref, each.what): each for each in sorted(limits, key=lambda each: -each.amperes)}
    if inductors and not steps_down and not (vin and vout):
        return Capability((), (), lacks_voltage=True)
    limited = {each.part.ref for each in limits if not each.is_heat}
    unknown = tuple(each for each in (ic, *inductors[: len(inductors) == 1]) if each.ref not in limited)
    return Capability(tuple(sorted(lowest.values(), key=lambda each: each.amperes)), unknown)


def _given(sheet: Sheet, name: str, component: Component, key: str) -> float:
    assert component.part
    known, found = KEYS[key], component.part.ratings[key]
    return sheet.given(name, found.value, known.unit, f"{component.ref}: {known.label.lower()}", found.source)


def _rated(component: Component, key: str, what: str) -> Limit:
    sheet = Sheet({})
    return Limit(_given(sheet, "limit", component, key), component, what, tuple(sheet.steps))


def _in_series(wiring: Wiring, regulator: Regulator) -> Iterator[Limit]:
    """Yield the rating of each fuse or bead that the whole load must pass."""
    own = {regulator.ic.ref, *(each.ref for parts in regulator.stage.values() for each in parts)}
    net, passed = regulator.output, set[str]()
    while net:
        links = [(part, other) for part, other in wiring.links_on(net) if part.ref not in passed]
        others = {each.kind for each, _ in wiring.board.nets[net] if each.ref not in (*own, *passed)}
        if len(links) != 1 or others - {"capacitor", "resistor", "other", links[0][0].kind}:
            return
        ((part, net),) = links
        passed.add(part.ref)
        for key in ("current_rating", "i_rms"):
            if rating(part, key):
                yield _rated(part, key, "its rated current")


def _heat(ic: Component, vin: float, vout: float, ambient: float) -> Iterator[Limit]:
    if rating(ic, "rth_ja") and (rating(ic, "tj_max") or ambient) > ambient:
        sheet = Sheet({"vin": (vin, "V"), "vout": (vout, "V"), "ambient": (ambient, "°C")})
        for key in ("tj_max", "rth_ja"):
            _given(sheet, key, ic, key)
        yield Limit(sheet.add(_HEAT), ic, "its heat", tuple(sheet.steps), is_heat=True)


def _cell(regulator: Regulator, vin: float, vout: float, fsw: float | None) -> Sheet:
    """Return a sheet with the share of the inductor's current that reaches the output, and its ripple."""
    way = "either"
    if regulator.only_steps_down or regulator.only_steps_up or regulator.has_two_legs or not vin:
        way = "up" if vout > vin > 0 and not regulator.only_steps_down else "down"
    sheet, inductors = Sheet({"vin": (vin, "V"), "vout": (vout, "V")}), regulator.stage["inductor"]
    sheet.add(Equation(_SHARES[way], "", "Load over the switched current", _BOOK, _LOSSLESS))
    if fsw and rating(inductors[0], "inductance") and vin and (vin > vout or way != "down"):
        sheet.given("fsw", fsw, "Hz", "Switching frequency", regulator.part_number)
        _given(sheet, "inductance", inductors[0], "inductance")
        sheet.add(Equation(_RIPPLES[way], "A", "Ripple, peak to peak", _BOOK, _LOSSLESS))
    else:
        sheet.given("ripple", 0, "A", "Ripple, peak to peak", "Not known, and left out")
    return sheet


def _of_the_cell(regulator: Regulator, has_switches: bool, cell: Sheet) -> Iterator[Limit]:
    ic, inductors = regulator.ic, regulator.stage["inductor"]
    # A distributor lists a step-up regulator's switch current as its output current.
    keys = ("current_limit_min", "current_limit", *(("iout_max",) if not regulator.only_steps_down else ()))
    if has_switches and (key := next((key for key in keys if rating(ic, key)), "")):
        yield _worked(cell, ic, key, "its current limit", "peak")
    elif has_switches and rating(ic, "valley_limit_min"):
        yield _worked(cell, ic, "valley_limit_min", "its current limit", "valley", _VALLEY)
    for inductor in inductors if len(inductors) == 1 else ():
        if rating(inductor, "i_sat"):
            yield _worked(cell, inductor, "i_sat", "its saturation current", "peak")
        if rating(inductor, "i_rms"):
            yield _worked(cell, inductor, "i_rms", "its rated current", "rated", _AVERAGE)
    diodes: Sequence[Component] = regulator.stage.get("rectifier", ())
    if (
        len(diodes) == 1
        and rating(diodes[0], "if_avg")
        and has_switches
        and trait(ic, "rectifier") == "diode"
    ):
        if not regulator.only_steps_down:
            yield _rated(diodes[0], "if_avg", "its rated current")
        elif cell["vin"] > cell["vout"]:
            yield _worked(cell, diodes[0], "if_avg", "its rated current", "rated", _DIODE)


def _by_shunt(ic: Component, shunts: Sequence[Component], cell: Sheet) -> Iterator[Limit]:
    if (
        shunts
        and rating(ic, "sense_threshold_min")
        and trait(ic, "mode") in ("peak_current", "emulated_current")
    ):
        sheet = _following(cell)
        _given(sheet, "threshold", ic, "sense_threshold_min")
        ohms = 1 / sum(1 / (rating(each, "resistance") or 1) for each in shunts)
        sheet.given("shunt", ohms, "Ω", ", ".join(each.ref for each in shunts), "The schematic")
        peak = sheet.add(Equation("peak = threshold / shunt", "A", "Lowest current limit", "Ohm's law"))
        limit = sheet.add(_CONTINUOUS if peak >= cell["ripple"] else _DISCONTINUOUS)
        yield Limit(limit, ic, f"its current limit with {shunts[0].ref}", (*cell.steps, *sheet.steps))


def _following(cell: Sheet) -> Sheet:
    """Return a sheet with the cell's values, and none of its steps."""
    return Sheet({each: (value, cell.units[each]) for each, value in cell.values.items()})


def _worked(
    cell: Sheet, part: Component, key: str, what: str, name: str, equation: Equation | None = None
) -> Limit:
    sheet = _following(cell)
    amperes = _given(sheet, name, part, key)
    limit = sheet.add(equation or (_CONTINUOUS if amperes >= cell["ripple"] else _DISCONTINUOUS))
    return Limit(limit, part, what, (*cell.steps, *sheet.steps))
