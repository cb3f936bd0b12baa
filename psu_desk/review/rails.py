"""The voltage of each rail, and what it rests on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from psu_desk.board import Component
from psu_desk.evidence import Message
from psu_desk.recognition import names
from psu_desk.recognition.power import Power
from psu_desk.recognition.regulator import Regulator, is_described_as
from psu_desk.recognition.setting import Setting, setting_of
from psu_desk.recognition.switches import beyond
from psu_desk.recognition.wiring import pins_for
from psu_desk.review.answers import Answers

_USB_VOLTS = 5.0
_FEEDS_MAX = 40
_T = TypeVar("_T")


@dataclass(frozen=True)
class Voltage:
    """Signed. `low` is the nearer to zero."""

    low: float
    high: float
    basis: Literal["stated", "set", "name", "usb"]
    through: tuple[str, ...] = ()
    """The diodes and switches that it comes through. Their drop is left out."""


class Rails:
    """A rail is a node of the wiring. Its voltage is what the engineer states, a regulator sets, or its name says."""

    def __init__(self, power: Power, answers: Answers) -> None:
        self.wiring, self.regulators = power.wiring, power.regulators
        self.settings: dict[Regulator, Setting] = {
            each: setting_of(self.wiring, each) for each in self.regulators
        }
        self.sources: dict[str, list[Regulator]] = {}
        self.users: dict[str, list[Regulator]] = {}
        for each in self.regulators:
            for net, by_node in ((each.output, self.sources), (each.input, self.users)):
                if net:
                    by_node.setdefault(self.wiring.node(net), []).append(each)
        self.strays: list[Message] = []
        self.intended, self.loads = self._by_node(answers.voltages), self._by_node(answers.loads)
        self._inputs = self._by_node({name: ends for name, ends in answers.inputs.items() if name}, "input")
        self._found: dict[str, Voltage | None] = {}
        self._asked: list[str] = []
        self.only_input = answers.inputs.get("")
        if self.only_input and self.wiring.board.nets:
            self._place_only_input(self.only_input)

    def _by_node(self, by_name: Mapping[str, _T], end: str = "output") -> dict[str, _T]:
        found = {}
        for name, value in by_name.items():
            nets = [
                net
                for net in self.wiring.board.nets
                if name.upper() in (net.upper(), names.short(net).upper())
            ]
            nets = nets or [
                getattr(each, end) for each in self.regulators if each.ic.ref.upper() == name.upper()
            ]
            nodes = {self.wiring.node(net) for net in ([name] if name in nets else nets) if net}
            if len(nodes) == 1:
                found[nodes.pop()] = value
            else:
                why = (
                    "several rails have that name; give its sheet's path too"
                    if nodes
                    else "no net has that name"
                )
                self.strays.append(Message("The answer for {name} is not used: " + why, {"name": name}))
        return found

    def _place_only_input(self, ends: tuple[float, float]) -> None:
        free = [node for node in self.entries if node not in self._inputs]
        unknown = [node for node in free if self.voltage(node) is None]
        self._found.clear()
        if len(unknown or free) == 1:
            self._inputs[(unknown or free)[0]] = ends
        else:
            template = (
                "The input range is not used: the board has {count} inputs. Name its net under `inputs`"
            )
            self.strays.append(Message(template, {"count": str(len(free))}))

    @cached_property
    def entries(self) -> list[str]:
        """The rails by which power comes onto the board, as far as its regulators show."""
        found, waiting = dict[str, None](), list(self.users)
        for node in waiting:
            feeds = (
                []
                if node in self.sources
                else [other for _, other in self.feeds(node) if other not in waiting]
            )
            waiting += feeds
            if (
                node not in self.sources
                and not feeds
                and not any(o in self.sources for _, o in self.feeds(node))
            ):
                found[node] = None
        return list(found)

    def name(self, node: str) -> str:
        """Return what to call a rail: its regulator's nearest net that has a name."""
        ends = [each.output for each in self.sources.get(node, ())] + [
            e.input for e in self.users.get(node, ())
        ]
        own = [net for net in self.wiring.nets_from(ends[0] if ends else node) if names.is_named(net)]
        return names.short(
            next((net for net in own if not self._is_its_regulators(net)), own[0] if own else node)
        )

    def key(self, node: str) -> str:
        """Return a name for a rail that the answers can keep: its own, or else its regulator's designator."""
        name, near = self.name(node), [*self.sources.get(node, ()), *self.users.get(node, ())]
        if not names.is_named(name):
            return near[0].ic.ref if near else name
        alike = {self.wiring.node(net): net for net in self.wiring.board.nets if names.short(net) == name}
        return alike[node] if len(alike) > 1 else name

    def meant(self, node: str) -> float | None:
        """Return the voltage that a rail is meant to have, by the engineer's word or by its name."""
        if node in self.intended:
            return self.intended[node]
        sources = self.sources.get(node)
        nets = self.wiring.nets_from(sources[0].output if sources else node)
        named = [
            volts
            for net in nets
            if (volts := names.volts_in(net)) and (sources or not self._is_its_regulators(net))
        ]
        return named[0] if named and (sources or len(set(named)) == 1) else None

    def _is_its_regulators(self, net: str) -> bool:
        """A regulator's own nets are often called after its output, as 3V3_VIN and 3V3_SS are."""
        node, volts = self.wiring.node(net), names.volts_in(net)
        for each in self.regulators if volts and node not in self.sources else ():
            outputs = self.wiring.nets_from(each.output)
            if node in self.wiring.nodes_of(each.ic) and volts in map(names.volts_in, outputs):
                return True
        return False

    def voltage(self, node: str) -> Voltage | None:
        if node in self._asked or len(self._asked) > _FEEDS_MAX:
            return None
        if node not in self._found:
            self._asked.append(node)
            found = self._voltage(node)
            self._asked.pop()
            if found is None and self._asked:  # It may yet be known when it is asked for by itself.
                return None
            self._found[node] = found
        return self._found[node]

    def _voltage(self, node: str) -> Voltage | None:
        if node in self._inputs:
            return Voltage(*self._inputs[node], "stated")
        made = [volts for each in self.sources.get(node, ()) if (volts := self._made_by(each))]
        if made:
            return Voltage(min(made, key=abs), max(made, key=abs), "set")
        is_rail = node in self.sources or node in self.users or node in self.wiring.rails
        meant = self.meant(node)
        if meant and (is_rail or node in self.intended or not self._is_a_tap(node)):
            return Voltage(meant, meant, "stated" if node in self.intended else "name")
        if node in self.sources:
            return None
        if self._is_usb(node):
            return Voltage(_USB_VOLTS, _USB_VOLTS, "usb")
        return self._fed(node) if is_rail or self._asked[1:] else None

    def _made_by(self, regulator: Regulator) -> float | None:
        """A stage that steps down gives no more than its input, whatever its divider asks for."""
        volts = self.settings[regulator].volts
        supply = self.voltage(self.wiring.node(regulator.input)) if regulator.input else None
        if volts and supply and regulator.only_steps_down and volts * supply.high > 0:
            return min(volts, supply.high, key=abs) if supply.basis != "usb" else volts
        return volts

    def _is_a_tap(self, node: str) -> bool:
        """12V_SENSE and 5V_EN are signals. They have a resistor, or no capacitor at all."""
        has_source = self.wiring.on(node, "connector") and not self.wiring.on(node, "ic")
        return not has_source and (
            bool(self.wiring.on(node, "resistor")) or not self.wiring.is_decoupled(node)
        )

    def _is_usb(self, node: str) -> bool:
        """A USB socket gives 5 V, unless the board asks for more: then a regulator on it steps down to 5 V or above."""
        sockets = self.wiring.on(node, "connector")
        if not any(is_described_as(each, "USB") and "VBUS" in names.bare(pin.name) for each, pin in sockets):
            return False
        steps_down = (each for each in self.users.get(node, ()) if each.only_steps_down)
        wanted = (
            self.settings[each].volts or self.meant(self.wiring.node(each.output)) or 0 for each in steps_down
        )
        return all(volts < 0.95 * _USB_VOLTS for volts in wanted)

    def _fed(self, node: str) -> Voltage | None:
        """Every feed must be known, since the highest decides."""
        feeds = [(part, other) for part, other in self.feeds(node) if other not in self._asked]
        known = [found for _, other in feeds if (found := self.voltage(other))]
        if (
            not known
            or len(known) < len(feeds)
            or (self.wiring.on(node, "connector") and node not in self.users)
        ):
            return None
        highest = max(known, key=lambda each: abs(each.high))
        through = (*highest.through, feeds[known.index(highest)][0].ref)
        return Voltage(highest.low, highest.high, highest.basis, through)

    def feeds(self, node: str) -> Iterator[tuple[Component, str]]:
        """Yield each diode, transistor or switch that may bring power to a rail, with the node that it comes from."""
        wiring = self.wiring
        paths = list(beyond(wiring, node, "transistor", "switch", "ntc"))
        for diode, pin in wiring.on(node, "diode"):
            anodes = [each for each in diode.pins if each.name.upper().startswith("A")]
            if pin.name.upper().startswith(("K", "C")):
                paths += [(diode, wiring.node(each.net)) for each in anodes]
        for ic, pin in wiring.on(node, "ic"):
            if pin in pins_for(ic, "output") and ic.ref not in self._regulating:
                paths += [(ic, wiring.node(each.net)) for each in pins_for(ic, "input", "supply")]
        for part, other in paths:
            if (
                other not in (node, *wiring.grounds)
                and other not in self._switched
                and self._carries_power(other)
            ):
                yield part, other

    def _carries_power(self, node: str) -> bool:
        wiring = self.wiring
        if node in self.sources or node in self._inputs or wiring.is_decoupled(node) or self.meant(node):
            return True
        return (
            any(wiring.on(node, "connector", "bridge", "transformer"))
            or len(wiring.on(node, "transistor")) > 1
        )

    @cached_property
    def _regulating(self) -> set[str]:
        return {each.ic.ref for each in self.regulators}

    @cached_property
    def _switched(self) -> set[str]:
        return {self.wiring.node(net) for each in self.regulators for net in each.switch_nodes}

    def fed_from(self, node: str) -> list[Regulator]:
        """Return the regulators that draw on a rail, straight or through a switch or a diode alone."""
        found = list(self.users.get(node, ()))
        for other, users in self.users.items():
            if (
                other != node
                and other not in self.sources
                and {each for _, each in self.feeds(other)} == {node}
            ):
                found += users
        return found

    def at(self, net: str) -> Voltage | None:
        return self.voltage(self.wiring.node(net)) if net else None
