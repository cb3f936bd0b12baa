"""Each regulator's enable pin: whether it turns the regulator on, and stays inside its rating."""

from collections.abc import Iterator
from dataclasses import replace

from psu_desk.evidence import Expression, Message, Quantity
from psu_desk.ics import Pin
from psu_desk.ics.ic import OPEN
from psu_desk.quantities import round_up, show
from psu_desk.recognition import names
from psu_desk.recognition.network import Network, network_at
from psu_desk.recognition.regulator import Regulator, recorded
from psu_desk.recognition.wiring import pins_for, rating
from psu_desk.review.findings import BoardRule, Finding, Result
from psu_desk.review.rails import Rails

_ON = BoardRule("enable-on", "Enable pin", "Wire it as its datasheet shows.")
_LEVEL = BoardRule(
    "enable-on", "Enable pin at the lowest input, against its threshold", "Change its divider."
)
_RATING = BoardRule("enable-rating", "Enable pin, against its rating", "Divide it down, or clamp it.")


def enable_pins(rails: Rails, regulator: Regulator) -> Iterator[Finding]:
    rail = rails.name(rails.wiring.node(regulator.output))
    for pin in regulator.pins("enable"):
        for finding in _Enable(rails, regulator, pin).findings():
            yield replace(finding, rail=rail)


class _Enable:
    """Only a record says which level turns an IC on: some with a pin called EN run when it is low."""

    def __init__(self, rails: Rails, regulator: Regulator, pin: Pin) -> None:
        self.rails, self.wiring, self.regulator, self.ic = rails, rails.wiring, regulator, regulator.ic
        self.pin, self.known = pin, recorded(regulator.ic, pin)
        self.node, self.output = self.wiring.node(pin.net), self.wiring.node(regulator.output)
        lows = {self.wiring.node(each.net) for each in pins_for(self.ic, "ground")}
        self.lows = self.wiring.grounds if not lows or lows & self.wiring.grounds else lows
        self.refs = [self.ic.ref]

    @property
    def runs_when_low(self) -> bool:
        return bool(self.known and "ICGND" in (self.known.unused, self.known.net))

    def findings(self) -> Iterator[Finding]:
        wiring, node = self.wiring, self.node
        stops = {*self.lows, *wiring.grounds, *wiring.rails, *self.rails.users, *self.rails.sources}
        if node in stops and (
            node in self.lows or self.rails.voltage(node) or node in self.rails.users or node == self.output
        ):
            yield from self._held({node}, None)
            return
        network = network_at(wiring, node, self.ic, stops - {node})
        self.refs += [each.ref for each, *_ in network.resistors]
        if others := list(dict.fromkeys(each.ref for each, _ in network.others if each.kind != "diode")):
            yield self._found("pass", "{pin} is driven by {refs}", refs=", ".join(others))
        elif not network.ends:
            yield self._floating()
        elif network.has_values:
            yield from self._held(set(network.ends), network)
        else:
            yield self._found("not_checked", "a resistor on {pin} has no value")

    def _found(self, result: Result, template: str, **values: str | Quantity) -> Finding:
        source = {"source": self.ic.record.pins_source} if self.known and self.ic.record else {}
        detail = Message(template, {"pin": names.bare(self.pin.name), **values})
        return _ON.found(self.refs, result, detail, **source)

    def _floating(self) -> Finding:
        if not self.known:
            return self._found("not_checked", "{pin} is left open, and it is not known whether it may be")
        if self.known.unused == OPEN:
            return self._found("pass", "{pin} is left open, as its datasheet allows")
        # With a lower level to turn it on, many such pins are pulled down inside.
        finding = self._found(
            "warn" if self.runs_when_low else "fault", "{pin} is left open, and must be driven"
        )
        return replace(finding, replacement=self._wiring_advice())

    def _held(self, ends: set[str], network: Network | None) -> Iterator[Finding]:
        if ends <= self.lows:
            yield self._low()
        elif self.runs_when_low:
            finding = self._found(
                "fault" if not ends & self.lows else "not_checked", "{pin} is high, which turns it off"
            )
            yield replace(finding, replacement=self._wiring_advice())
        elif (
            ends - self.lows == {self.output}
            and len(self.rails.sources[self.output]) == 1
            and self._starts_empty
        ):
            finding = self._found("fault", "{pin} is fed only from its own output, so it never starts")
            yield replace(finding, replacement=self._wiring_advice())
        else:
            yield from self._levels(ends, network)

    @property
    def _starts_empty(self) -> bool:
        """A boost's output is charged through its rectifier, and another rail may feed any output."""
        is_fed = any(part.kind == "diode" for part, _ in self.rails.feeds(self.output))
        return self.regulator.only_steps_down and not is_fed

    def _low(self) -> Finding:
        if self.runs_when_low:
            return self._found("pass", "{pin} is low, which turns it on")
        if not self.known:
            is_enable = names.bare(self.pin.name).startswith(("EN", "CE", "RUN"))
            return self._found(
                "warn" if is_enable else "not_checked", "{pin} is held low, which turns most regulators off"
            )
        return replace(
            self._found("fault", "{pin} is held low, so it never starts"), replacement=self._wiring_advice()
        )

    def _levels(self, ends: set[str], network: Network | None) -> Iterator[Finding]:
        live = sorted(ends - self.lows - self.wiring.grounds)
        known = {node: found for node in live if (found := self.rails.voltage(node))}
        rails = ", ".join(map(self.rails.name, live))
        if not self.known or len(known) < len(live) or not self.lows <= self.wiring.grounds:
            missing = "its limits are" if not self.known else "that voltage is"
            yield self._found(
                "not_checked", "{pin} is fed from {rails}, and " + missing + " not known", rails=rails
            )
            return
        low, high = ({node: getattr(each, end) for node, each in known.items()} for end in ("low", "high"))
        (least, ohms), most = (min(low.values()), 0.0), max(high.values())
        if network:
            (least, ohms), (most, _) = network.thevenin(low), network.thevenin(high)
        least, most = abs(least), abs(most)
        yield self._turns_on(least + ohms * (rating(self.ic, "uvlo_current") or 0.0), most, rails)
        yield from self._inside_rating(most, ohms)

    def _turns_on(self, least: float, most: float, rails: str) -> Finding:
        assert self.known
        threshold = self.ic.record.enable_threshold if self.ic.record else None
        if threshold is None:
            is_tied = len(self.refs) == 1 or least >= 2.0
            return self._found(
                "pass" if is_tied else "not_checked",
                "{pin} has {volts} from {rails}",
                volts=Quantity(least, "V"),
                rails=rails,
            )
        typical = rating(self.ic, "uvlo_threshold") or threshold
        failure: Result = "fault" if least < typical else "margin"
        finding = _LEVEL.compared(
            self.refs, least, threshold, "V", "", False, failure, source=self.ic.part and self.ic.part.source
        )
        return replace(finding, replacement=self._wiring_advice() if finding.check.status == "fail" else "")

    def _inside_rating(self, most: float, ohms: float) -> Iterator[Finding]:
        assert self.known
        pin, clamp = self.known, self._figure(self.known.clamp)
        zeners = [
            each for each, other in self.wiring.across(self.node, "diode") if other in self.lows and ohms
        ]
        if zeners:
            clamped = [volts for each in zeners if (volts := rating(each, "v_breakdown"))]
            if not clamped:
                return
            most = min(most, *clamped)
        if clamp and pin.clamp_current_max and ohms:
            limit = pin.clamp_current_max
            finding = _RATING.compared(
                self.refs, max(most - clamp, 0) / ohms, limit.value, "A", "", source=limit.source
            )
        elif pin.highest and (not pin.to or pin.to == "ICGND"):
            finding = _RATING.compared(self.refs, most, pin.highest.value, "V", "", source=pin.highest.source)
        else:
            return
        yield replace(finding, replacement=self._wiring_advice() if finding.check.status == "fail" else "")

    def _figure(self, expression: Expression | None) -> float | None:
        figures = {name: rating(self.ic, name) for name in (expression.names if expression else ())}
        return float(expression(figures)) if expression and None not in figures.values() else None

    def _wiring_advice(self) -> str:
        name, supply = names.bare(self.pin.name), self.rails.at(self.regulator.input)
        if self.runs_when_low:
            return f"Tie {name} to ground"
        if self.known and self.known.unused == OPEN:
            return f"Leave {name} open"
        highest = self.known and self.known.highest
        if not (supply and highest) or abs(supply.high) <= highest.value:
            return f"Tie {name} to the input" if supply else ""
        bottom = 100e3
        top = round_up(bottom * (abs(supply.high) / (0.8 * highest.value) - 1), "E24")
        return f"Feed {name} from the input through {show(top, 'Ω')}, with {show(bottom, 'Ω')} to ground"
