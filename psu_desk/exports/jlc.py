"""The bill of materials as JLCPCB's assembly service takes it.

The columns, and the limit on a row's designators, are those of its help articles "Bill of Materials (BOM) File for PCB
Assembly" and "Recommendations for BOM / CPL File Preparation".
"""

import csv
import io
import re
from collections.abc import Iterator

from psu_desk.design import BomLine
from psu_desk.design.bom import value
from psu_desk.exports.bom import Built, bom_lines, no_formula, one_line

COLUMNS = ("Comment", "Designator", "Footprint", "LCSC Part #")
_REFS_MAX = 200
_BY_VALUE = ("resistor", "shunt", "mlcc", "polymer", "electrolytic", "film", "tantalum", "inductor")
_PLAIN_SIGNS = str.maketrans({"µ": "u", "Ω": "ohm", "±": "+/-", "°": "", "×": "x", "–": "-"})
_SAYS_ONLY_MOUNTING = ("", "SMD", "SMD can", "Radial")


def bom_jlc(design: Built) -> bytes:
    """Return a row for each different part. One that LCSC does not list is there too, with no code."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for line, refs in _merged(design):
        for start in range(0, len(refs), _REFS_MAX):
            cells = (
                _comment(line),
                ",".join(refs[start : start + _REFS_MAX]),
                _footprint(line),
                line.part.lcsc,
            )
            writer.writerow([no_formula(one_line(cell).translate(_PLAIN_SIGNS)) for cell in cells])
    return text.getvalue().encode()


def uncoded(design: Built) -> list[str]:
    """Return the designators that JLCPCB cannot match by an LCSC code."""
    return [ref for line, refs in _merged(design) if not line.part.lcsc for ref in refs]


def _merged(design: Built) -> Iterator[tuple[BomLine, list[str]]]:
    """Yield the first line of each different part, with the designators of all its lines in order."""
    same: dict[tuple[str, str, str], list[BomLine]] = {}
    for line in bom_lines(design):
        # Parts that are wound on the same core, or are missing, may still differ.
        is_unique = line.custom or not (line.part.mpn or line.part.ratings)
        name = line.role if is_unique else line.part.id or line.description
        same.setdefault((name, line.part.lcsc, line.footprint), []).append(line)
    for lines in same.values():
        refs = [ref for line in lines for ref in line.refs]
        yield lines[0], sorted(refs, key=lambda ref: (re.sub(r"\d", "", ref), len(ref), ref))


def _comment(line: BomLine) -> str:
    """With no code, the maker's number is what JLCPCB can match."""
    part = line.part
    if line.custom or not part.mpn:
        return f"{line.label}: {line.description}"
    if part.lcsc and part.kind in _BY_VALUE:
        figures = [each.replace(" ", "") for each in value(part).split(", ")]
        return " ".join([*figures, part.mpn])
    return part.mpn


def _footprint(line: BomLine) -> str:
    part, name = line.part, line.footprint.partition(":")[2]
    if part.package not in _SAYS_ONLY_MOUNTING:
        return part.package
    length, width = part.get("length"), part.get("width")
    if name or not (length and width):
        return name or part.package
    return f"{part.package} {length * 1e3:g}x{width * 1e3:g}mm".strip()
