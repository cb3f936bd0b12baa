"""Every regulator of an imported board."""

import re
from dataclasses import dataclass, replace

from psu_desk.recognition.identifying import Imported
from psu_desk.recognition.isolated import transformer_regulators
from psu_desk.recognition.regulator import Regulator, is_listed
from psu_desk.recognition.self_contained import described_topology, further_outputs, self_contained_regulators
from psu_desk.recognition.switching import is_for_power, switching_regulators
from psu_desk.recognition.wiring import Wiring, trait


@dataclass(frozen=True)
class Power:
    """In `wiring`, every inductor but a converter's own joins its two nets."""

    wiring: Wiring
    regulators: tuple[Regulator, ...]


def recognise(imported: Imported) -> Power:
    apart = Wiring(imported)
    switching = [*switching_regulators(apart), *transformer_regulators(apart)]
    working = {part.ref for each in switching for parts in each.stage.values() for part in parts}
    nodes = {apart.node(net) for each in switching for net in each.switch_nodes}
    filters = {
        each.ref
        for each in imported.board.components
        if each.kind == "inductor" and each.ref not in working and nodes.isdisjoint(apart.nodes_of(each))
    }
    wiring = Wiring(imported, filters)
    found = [*switching, *self_contained_regulators(wiring, switching), *_unwired(imported)]
    found += list(further_outputs(wiring, found))
    return Power(wiring, tuple(sorted(found, key=lambda each: in_order(each.ic.ref))))


def _unwired(imported: Imported) -> list[Regulator]:
    """A bill of materials has no connections, so it shows only the regulators that the library or their words name.

    One converter and one power inductor belong together.
    """
    if imported.board.nets:
        return []
    found = []
    for ic in (each for each in imported.board.components if each.kind == "ic"):
        listed = trait(ic, "topology").lower().replace(",", " ").replace("-", "_").split()
        if is_listed(ic) or described_topology(ic):
            topology = next(iter(listed), described_topology(ic))
            found.append(Regulator(ic, "linear" if topology == "linear" else "switching", topology, "", ""))
    inductors = [each for each in imported.board.components if each.kind == "inductor" and is_for_power(each)]
    converters = [each for each in found if each.type == "switching"]
    if len(converters) == len(inductors) == 1:
        found[found.index(converters[0])] = replace(converters[0], stage={"inductor": inductors})
    return found


def in_order(ref: str) -> tuple[str, int, str]:
    """Return a key that sorts U2 before U10."""
    number = re.search(r"\d{1,9}", ref)
    return (ref[: number.start()], int(number[0]), ref) if number else (ref, 0, ref)
