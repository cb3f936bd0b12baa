"""Opening whichever file the engineer has of a board."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from psu_desk.cad.bom_file import Listed, designators, read_lines
from psu_desk.cad.kicad import from_schematic
from psu_desk.cad.kicad_netlist import from_s_expressions, from_xml
from psu_desk.cad.netlist import PARTS_MAX, SIZE_MAX, Netlist, Placed
from psu_desk.cad.protel import from_protel
from psu_desk.errors import InputError
from psu_desk.evidence import Message
from psu_desk.storage import read_text

_SCHEMATICS = (".kicad_pro", ".kicad_sch")
_BOMS = (".csv", ".tsv", ".xlsx", ".xlsm")
_UNREAD = (".sch", ".kicad_pcb", ".pro", ".schdoc", ".prjpcb", ".brd")
SUFFIXES = (*_SCHEMATICS, ".net", ".xml", *_BOMS)
_NAMED_MAX = 8


def is_board(path: Path) -> bool:
    """Return whether the file is named as a CAD tool's, and not as a design file."""
    return path.suffix.lower() in (*SUFFIXES, *_UNREAD)


def read_board(path: Path, bom: Path | None = None) -> Netlist:
    """Return the parts and their connections. A bill of materials adds its fields, by designator."""
    suffix = path.suffix.lower()
    if suffix in _UNREAD:
        raise InputError(
            f"{path.name} cannot be read. Open the .kicad_pro of KiCad 6 or later, or export a netlist "
            "(from Altium or EasyEDA, in the Protel form)"
        )
    if suffix in _BOMS:
        netlist = Netlist(path.name, tuple(listed_parts(read_lines(path))))
    else:
        netlist = from_schematic(path) if suffix in _SCHEMATICS else _netlist(path)
    if not 0 < len(netlist.parts) <= PARTS_MAX:
        raise InputError(f"{path.name} has {len(netlist.parts)} parts; a review takes from 1 to {PARTS_MAX}")
    netlist = _with_unique_designators(netlist)
    return _with_bom(netlist, listed_parts(read_lines(bom)), bom.name) if bom else netlist


def _netlist(path: Path) -> Netlist:
    text = read_text(path, SIZE_MAX).lstrip("\ufeff \t\r\n")
    if text.startswith("<"):
        return from_xml(text, path.name)
    if re.match(r"\(\s*export\b", text):
        return from_s_expressions(text, path.name)
    if re.match(r"PROTEL NETLIST|\[\s*[\r\n]", text, re.I):
        return from_protel(text, path.name)
    raise InputError(f"{path.name} is not a netlist in one of KiCad's two forms or in the Protel form")


def _with_unique_designators(netlist: Netlist) -> Netlist:
    """The pins of two parts with one designator cannot be told apart, so neither is reviewed."""
    kinds = Counter(ref for ref, _ in {(part.ref, part.value) for part in netlist.parts})
    once = {part.ref: part for part in netlist.parts}
    unclear = [
        ref
        for ref, part in once.items()
        if kinds[ref] > 1
        or len({(pin.number, pin.net) for pin in part.pins}) > len({p.number for p in part.pins})
    ]
    gaps = netlist.gaps
    if unclear:
        template = "Several parts share each of these designators, and are not reviewed: {refs}"
        gaps += (Message(template, {"refs": _some(unclear)}),)
    for ref in unclear:
        del once[ref]
    return replace(netlist, parts=tuple(once.values()), gaps=gaps)


def listed_parts(lines: Sequence[Listed]) -> list[Placed]:
    """Return a part for each designator of a bill of materials."""
    parts = []
    for line in lines:
        for ref in designators(line.ref) if not line.repeats else ():
            parts.append(Placed(ref, line.value, line.footprint, line.fields, unfitted=bool(line.unfitted)))
    return parts


def _with_bom(netlist: Netlist, listed: Sequence[Placed], name: str) -> Netlist:
    """The bill of materials is what is bought, so its value and its fields stand."""
    by_ref = {each.ref: each for each in listed}
    parts = []
    for part in netlist.parts:
        if line := by_ref.pop(part.ref.upper(), None):
            part = replace(
                part,
                value=line.value or part.value,
                footprint=part.footprint or line.footprint,
                fields={
                    **line.fields,
                    **{key: text for key, text in part.fields.items() if key not in line.fields},
                },
                unfitted=line.unfitted,
            )
        parts.append(part)
    if len(by_ref) == len({each.ref for each in listed}):
        raise InputError(f"{name} has none of the designators of {netlist.name}")
    gaps = netlist.gaps
    if strays := [ref for ref, each in by_ref.items() if not each.unfitted]:
        template = "{bom} lists parts that the netlist lacks, so one of the two may be out of date: {refs}"
        gaps += (Message(template, {"bom": name, "refs": _some(strays)}),)
    return replace(netlist, parts=tuple(parts), gaps=gaps)


def _some(refs: Sequence[str]) -> str:
    return ", ".join(refs[:_NAMED_MAX]) + (f" and {len(refs) - _NAMED_MAX} more" if refs[_NAMED_MAX:] else "")
