"""A regulator's parts by role, so that it can be verified as a design is."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from psu_desk.board import Component
from psu_desk.board.stage import MEASURED
from psu_desk.ics import BlockPart, Ic, catalogue
from psu_desk.ics.ic import OPEN
from psu_desk.ics.symbols import LOWER, SENSE_RESISTOR, UPPER
from psu_desk.recognition.regulator import Regulator, recorded
from psu_desk.recognition.setting import Divider
from psu_desk.recognition.wiring import LINK_OHMS_MAX, Wiring, rating

Roles = dict[str, list[Component]]
_WOUND = ("inductor", "transformer")
_FAMILIES = {"resistor": "resistor", "capacitor": "capacitor", "diode": "diode", "zener": "diode"}


def roles_of(wiring: Wiring, regulator: Regulator, divider: Divider | None) -> Roles:
    """Return the power stage, all the capacitors of both rails, and what the IC's record has a place for."""
    roles: Roles = {role: list(parts) for role, parts in regulator.stage.items()}
    if divider:
        roles |= {UPPER: list(divider.top), LOWER: list(divider.bottom)}
    if shunt := _shunt(wiring, regulator):
        roles[SENSE_RESISTOR] = shunt
    roles |= _dampers(wiring, regulator)
    if regulator.ic.record:
        _Matcher(wiring, regulator, roles).match(list(_places(regulator.ic.record)))
    taken = {each.ref for parts in roles.values() for each in parts}
    supply, output = (
        [
            each
            for each in wiring.capacitors(wiring.node(net))
            if each.ref not in taken and rating(each, "capacitance")
        ]
        for net in (regulator.input, regulator.output)
    )
    ceramics = [each for each in output if each.part and each.part.kind == "mlcc"]
    bulk = [each for each in output if each not in ceramics]
    banks = {"cin": supply, "cout": ceramics or bulk, "cout_bulk": bulk if ceramics else []}
    return roles | {role: parts for role, parts in banks.items() if parts}


def strangers(wiring: Wiring, regulator: Regulator, roles: Roles) -> list[str]:
    """Return the resistors and capacitors on the IC's feedback and compensation pins that have no role."""
    ic, placed = regulator.ic, {each.ref for parts in roles.values() for each in parts}
    pins = [pin for pin in ic.pins if (known := recorded(ic, pin)) and known.net in ("FB", "COMP")]
    nodes = {wiring.node(pin.net) for pin in pins} - wiring.rails - wiring.grounds
    near = (each.ref for node in sorted(nodes) for each, _ in wiring.across(node, "resistor", "capacitor"))
    return [ref for ref in dict.fromkeys(near) if ref not in placed]


def _dampers(wiring: Wiring, regulator: Regulator) -> Roles:
    """Return each resistor and capacitor that stand in series across an outer switch or a coupling capacitor."""
    found: Roles = {}
    for role, parts in regulator.stage.items():
        name = "damping" if role == "coupling_capacitor" else f"{role}_snubber"
        ends = dict.fromkeys(wiring.node(pin.net) for pin in parts[0].pins if pin.name.upper() != "G")
        for start, end in itertools.permutations(ends, 2) if parts[0].kind not in _WOUND else ():
            for resistor, middle in wiring.across(start, "resistor"):
                others = [each for each, far in wiring.across(middle, "capacitor") if far == end]
                if others and len(wiring.on(middle)) == 1 + len(others):
                    found |= {f"{name}_resistor": [resistor], f"{name}_capacitor": others}
    return found


def _shunt(wiring: Wiring, regulator: Regulator) -> list[Component]:
    """Return the low resistors that stand against one of the stage's own parts, and that the IC has a pin near."""
    if "switch" not in regulator.stage:
        return []
    stage = [each for parts in regulator.stage.values() for each in parts if each.kind != "capacitor"]
    gates = {pin.net for each in stage for pin in each.pins if pin.name.upper() == "G"}
    found = {}
    for net in {net for each in stage for net in each.nets.values()} - gates:
        for link, _ in wiring.links_on(net):
            is_low = link.kind == "resistor" and 0 < (rating(link, "resistance") or 0) <= LINK_OHMS_MAX
            is_inner = not any(
                each.kind == "capacitor" and (rating(each, "capacitance") or 0) > 1e-7
                for each, _ in wiring.board.nets[net]
            )
            if is_low and is_inner and wiring.node(net) not in map(wiring.node, regulator.switch_nodes):
                found[link.ref] = link
    return sorted(found.values(), key=lambda each: each.ref)


def _places(record: Ic) -> Iterator[BlockPart]:
    """Yield the two-ended parts of the record's blocks, and of the blocks that those use."""
    blocks, known = [(use.block, use.nets) for use in record.blocks], catalogue().blocks
    for block, renamed in blocks:
        blocks += [
            (known[name], renamed) for name in block.uses if all(known[name] is not b for b, _ in blocks)
        ]
        for part in block.parts.values():
            if part.kind in _FAMILIES and part.places and not block.each:
                ends = {terminal: renamed.get(net, net) for terminal, net in part.places[0].items()}
                yield BlockPart(part.role, part.kind, part.label, (ends,), value=part.value)


class _Matcher:
    """Gives each place of a block the part that stands between the same two nets."""

    def __init__(self, wiring: Wiring, regulator: Regulator, roles: Roles) -> None:
        self.wiring, self.roles, ic = wiring, roles, regulator.ic
        supply, output = wiring.node(regulator.input), wiring.node(regulator.output)
        self.nodes = {"VIN": supply, "IC_SUPPLY": supply}
        for pin in ic.pins:
            if (known := recorded(ic, pin)) and known.net != OPEN:
                self.nodes.setdefault(known.net, wiring.node(pin.net))
        low = self.nodes.get("ICGND") or next(iter(set(wiring.nodes_of(ic)) & wiring.grounds), "")
        ground = low if low in wiring.grounds else min(wiring.grounds, default="")
        self.nodes |= {
            "GND": ground,
            "ICGND": low,
            "OUT_LOW": low,
            "OUT_HIGH": ground if low == output else output,
        }
        for shunt in roles.get(SENSE_RESISTOR, ()):  # It is a link here, so both of its ends are one node.
            self.nodes |= dict.fromkeys((MEASURED, "SENSE_RAIL"), wiring.nodes_of(shunt)[0])
        self.rails = {supply, output}
        self.taken = {each.ref for parts in roles.values() for each in parts}

    def match(self, places: Sequence[BlockPart]) -> None:
        """Two parts in series may stand in either order. A third may hang on the net between them."""
        self._match_single(places)
        for place, other in itertools.combinations(places, 2):
            near, far = set(place.places[0].values()), set(other.places[0].values())
            meet_inside = len(near & far) == 1 and (near & far).isdisjoint(self.nodes)
            is_free = place.role not in self.roles and other.role not in self.roles
            if meet_inside and is_free and (near ^ far) <= self.nodes.keys():
                self._in_series(place, other, [self.nodes[end] for end in sorted(near ^ far)])
        self._match_single(places)

    def _match_single(self, places: Sequence[BlockPart]) -> None:
        for place in places:
            ends = list(place.places[0].values())
            if place.role not in self.roles and all(end in self.nodes for end in ends):
                self._take({place.role: self._between(place, *(self.nodes[end] for end in ends))})

    def _between(self, place: BlockPart, one: str, other: str) -> Component | None:
        """Of the capacitors across a rail, a block's own is the smallest, if there is a larger one."""
        across = self.wiring.across(one, _FAMILIES[place.kind])
        found = [each for each, far in across if far == other and each.ref not in self.taken]
        found.sort(key=lambda each: rating(each, "capacitance") or 0)
        is_on_rail = (
            place.kind == "capacitor" and self.rails & {one, other} and self.wiring.grounds & {one, other}
        )
        if is_on_rail and (
            len(found) < 2
            or self.wiring.farads(one) + self.wiring.farads(other)
            < 3 * (rating(found[0], "capacitance") or 0)
        ):
            return None
        return next(iter(found), None)

    def _in_series(self, place: BlockPart, other: BlockPart, ends: Sequence[str]) -> None:
        for start, end in (ends, ends[::-1]):
            for first, middle in self.wiring.across(start, _FAMILIES[place.kind]):
                is_inner = middle not in self.nodes.values() and middle not in self.wiring.grounds
                if is_inner and first.ref not in self.taken and (second := self._between(other, middle, end)):
                    (inner,) = set(place.places[0].values()) & set(other.places[0].values())
                    self.nodes[inner] = middle
                    return self._take({place.role: first, other.role: second})
        return None

    def _take(self, found: Mapping[str, Component | None]) -> None:
        for role, component in found.items():
            if component:
                self.roles[role] = [component]
                self.taken.add(component.ref)
