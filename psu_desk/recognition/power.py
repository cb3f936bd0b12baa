"""Every regulator of an imported board."""

import re
from dataclasses import dataclass

from psu_desk.recognition.identifying import Imported
from psu_desk.recognition.isolated import transformer_regulators
from psu_desk.recognition.regulator import Regulator, is_listed
from psu_desk.recognition.self_contained import further_outputs, self_contained_regulators
from psu_desk.recognition.switching import switching_regulators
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
    """A bill of materials has no connections, so it shows only the regulators that the library knows."""
    found = []
    for ic in imported.board.components:
        if ic.kind == "ic" and not imported.board.nets and is_listed(ic):
            topology = next(iter(trait(ic, "topology").lower().replace(",", " ").split()), "")
            found.append(Regulator(ic, "linear" if topology == "linear" else "switching", topology, "", ""))
    return found


def in_order(ref: str) -> tuple[str, int, str]:
    """Return a key that sorts U2 before U10."""
    number = re.search(r"\d{1,9}", ref)
    return (ref[: number.start()], int(number[0]), ref) if number else (ref, 0, ref)
