"""An existing board's bill of materials: a role for each line, and an account of what became of every one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Literal

from psu_desk.cad.bom_file import Listed, read_lines
from psu_desk.cad.columns import plain
from psu_desk.cad.netlist import Netlist
from psu_desk.cad.opening import listed_parts
from psu_desk.design import Design, Document, Wanted
from psu_desk.design.given.shipped_parts import shipped_ic
from psu_desk.errors import InputError, suggestion
from psu_desk.evaluation.around import ceramics
from psu_desk.library import Library
from psu_desk.library.finding import find_part
from psu_desk.parts import CAPACITORS, Part
from psu_desk.parts.numbers import is_order_code
from psu_desk.recognition.identifying import identified
from psu_desk.spec import Spec
from psu_desk.studies.written_parts import as_wanted
from psu_desk.topologies import Role

_VOLTAGE_RATINGS = ("voltage_rating", "vds_max", "vr_max")
_OPEN_LINE = "BOM line"
_OPEN_LINES_NAMED = 12
_POWER_KINDS = (
    "mosfet",
    "diode",
    "bridge",
    "inductor",
    "transformer",
    "fuse",
    "ntc",
    "tvs",
    "shunt",
    "controller",
)
_POWER_FARADS = 1e-6
_POWER_DESIGNATOR = re.compile(r"(?i)\s*(?:C|D|F|L|Q|T)\d")
Status = Literal["reviewed", "unchecked", "left_out"]


@dataclass(frozen=True)
class BomRow:
    """A part of the board. `part` is None if the library lacks it.

    `role` is the file's own or a proposal, and "" where neither is sure.
    """

    line: int
    ref: str
    mpn: str
    maker: str
    quantity: int
    part: Part | None
    role: str
    listed: tuple[Listed, ...]
    """The file's lines that it stands for."""
    beside: str = ""
    """The design's role for a second kind of part in this one, if it has such a role."""
    in_role: tuple[Listed, ...] = ()
    """Every fitted line that the file gives the same role. Each must be reviewed, or be said not to have been."""


@dataclass(frozen=True)
class Outcome:
    """What became of one line. A line that is `unchecked` keeps the verdict from `pass`."""

    line: int
    ref: str
    mpn: str
    quantity: int
    role: str
    status: Status
    why: str

    @property
    def text(self) -> str:
        done = {
            "reviewed": f"is reviewed as {self.role}",
            "unchecked": "is not fully checked",
            "left_out": "is left out",
        }
        name = " ".join(filter(None, (self.ref[:40], self.mpn[:40]))) or "with no designator"
        return f"Line {self.line}, {name}, {done[self.status]}{': ' if self.why else ''}{self.why}."


def read_bom(path: Path, design: Design) -> list[BomRow]:
    """Return a row for every line of a CSV or XLSX file. One that is not fitted has no role."""
    roles, library = list(design.roles.values()), design.services.library
    labels = design.surrounding_labels
    labels |= {role.name: role.label for role in roles}
    named = {plain(text): role for role, label in labels.items() for text in (label, role)}
    rows, lines = [], read_lines(path)
    written = _as_written(lines, library)
    for each in lines:
        role = "" if each.unfitted else named.get(plain(each.role or each.function), "")
        if each.mpn and each.role and not role and not each.unfitted:
            raise InputError(
                f"{path.name}, line {each.line}: this {design.topology} has no role {each.role[:40]!r}."
                f"{suggestion(each.role, labels)} Leave it empty, or write one of {', '.join(sorted(labels))}"
            )
        part = _part(library, each.mpn, each.maker) if each.mpn and not each.unfitted else None
        part, name = (part, each.mpn) if each.mpn else written.get(each.line, (None, ""))
        rows.append(BomRow(each.line, each.ref, name, each.maker, each.quantity, part, role, (each,)))
    if not any(map(_is_part, rows)):
        raise InputError(f"{path.name} has no line with the part number or the value of a fitted part")
    # A role takes one kind of part. A second kind of capacitor goes in the role beside it.
    beside = {role.removesuffix("_bulk"): role for role in labels if role.endswith("_bulk")}
    beside |= {bank: role for role, bank in ceramics.banks(design.build).items() if bank == "cin"}
    return [replace(row, beside=beside.get(row.role, "")) for row in _proposed(rows, roles, design.spec)]


def _as_written(lines: Sequence[Listed], library: Library) -> dict[int, tuple[Part, str]]:
    """Return the part, and a name for it, of each line that has no maker's number but a value or an LCSC code."""
    unnumbered = {line.line: listed_parts([line])[:1] for line in lines if not line.mpn and not line.unfitted}
    board = identified(Netlist("", tuple(chain(*unnumbered.values()))), library).board
    parts = {each.ref: each.part for each in board.components}
    found = {}
    for number, placed in unnumbered.items():
        if placed and (part := parts.get(placed[0].ref)) and part.ratings:
            found[number] = part, part.mpn or placed[0].value
    return found


def _is_part(row: BomRow) -> bool:
    return bool(row.mpn) and not row.listed[0].unfitted


def distinct_parts(rows: Sequence[BomRow]) -> list[BomRow]:
    """Return the fitted parts that have a number. Lines of one part in one role add up."""
    in_role: dict[str, list[Listed]] = {}
    alike: dict[object, list[BomRow]] = {}
    for row in rows:
        if row.role:
            in_role.setdefault(row.role, []).extend(row.listed)
        if _is_part(row):
            name = row.part.id if row.part and row.part.id else (row.maker.lower(), row.mpn.lower())
            alike.setdefault((row.role, name) if row.role else row.line, []).append(row)
    shared = {role: tuple(lines) for role, lines in in_role.items()}
    return [
        replace(
            same[0],
            ref=", ".join(row.ref for row in same if row.ref),
            quantity=sum(row.quantity for row in same),
            listed=tuple(row.listed[0] for row in same),
            in_role=shared.get(same[0].role, ()),
        )
        for same in alike.values()
    ]


def by_role(rows: Sequence[BomRow]) -> dict[str, BomRow]:
    """Return the part to review in each role.

    Where a role has more kinds of part than places, the one with the lowest voltage rating always gets a place.
    """
    rivals: dict[str, list[BomRow]] = {}
    for row in distinct_parts(rows):
        if row.role:
            rivals.setdefault(row.role, []).append(row)
    found = {}
    for role, parts in rivals.items():
        beside = parts[0].beside
        if len(parts) == 1 or not beside or beside in rivals:
            found[role] = min(parts, key=_voltage_rating)
            continue
        largest = max(parts, key=lambda row: _farads(row) * row.quantity)
        weakest = min((row for row in parts if row is not largest), key=_voltage_rating)
        # At the input the largest bank is the one that is solved. At the output the larger parts are the bulk.
        first, second = (largest, weakest) if role == "cin" else sorted((largest, weakest), key=_farads)
        found[role], found[beside] = first, replace(second, role=beside)
    return found


def _farads(row: BomRow) -> float:
    return (row.part and row.part.get("capacitance")) or 0.0


def _voltage_rating(row: BomRow) -> float:
    rated = [row.part[key] for key in _VOLTAGE_RATINGS if row.part and key in row.part.ratings]
    return min(rated, default=float("inf"))


def outcomes(rows: Sequence[BomRow], assigned: Mapping[str, BomRow]) -> list[Outcome]:
    """Return what becomes of every line of the file when these parts are reviewed."""
    settled = _in_the_converter(assigned)
    found = []
    for row in rows:
        line = row.listed[0]
        why = line.unfitted or ("it has no role" if row.mpn else "it has no maker's part number")
        if row.line in settled:
            found.append(settled[row.line])
        elif _may_carry_power(row):
            found.append(_outcome(line, row.role, "unchecked", f"it may be a power part, and {why}"))
        else:
            found.append(_outcome(line, "", "left_out", why))
    return found


def _may_carry_power(row: BomRow) -> bool:
    """A part that the library lacks is judged by its designator. A role's own check covers a line with no number."""
    if row.listed[0].unfitted or (row.role and not row.mpn):
        return False
    if row.part is None:
        return bool(_POWER_DESIGNATOR.match(row.ref))
    if row.part.kind in CAPACITORS:
        return _farads(row) >= _POWER_FARADS
    return row.part.kind in _POWER_KINDS


def _in_the_converter(assigned: Mapping[str, BomRow]) -> dict[int, Outcome]:
    found = {}
    for role, row in assigned.items():
        for line in row.listed:
            if line.doubt:
                why = f"it is counted as {role}, but {line.doubt}"
                found[line.line] = _outcome(line, role, "unchecked", why)
            else:
                found[line.line] = _outcome(line, role, "reviewed", line.note)
    for role, row in assigned.items():
        for line in row.in_role:
            why = f"another part fills the role {role}" if line.mpn else "it has no maker's part number"
            found.setdefault(line.line, _outcome(line, role, "unchecked", why))
    return found


def _outcome(line: Listed, role: str, status: Status, why: str) -> Outcome:
    return Outcome(line.line, line.ref, line.mpn, line.quantity, role, status, why)


def review_document(design: Design, assigned: Mapping[str, BomRow], rows: Sequence[BomRow] = ()) -> Document:
    """Return the design's requirement with these parts fixed in these roles, to be reviewed only.

    A role that stands in several places shares its line's quantity among them. A line that cannot be checked is
    listed as not handled, in place of any from an earlier import, so that the saved review cannot pass either.
    `rows` are all of the file's lines, so that a power part with no role is listed too.
    """
    document, positions = design.document, design.verification.operation.stresses if design.switching else {}
    for role, row in assigned.items():
        known = (row.part.mpn, row.part.maker) if row.part else (row.mpn, row.maker or "Unknown maker")
        count = max(row.quantity // len(positions.get(role, [role])), 1)
        wanted = Wanted(*known, count) if row.listed[0].mpn else as_wanted(row.part, count)
        document = document.with_part(role, wanted)
    by_line = _in_the_converter(assigned) | {each.line: each for each in outcomes(rows, assigned)}
    unchecked = [each for _, each in sorted(by_line.items()) if each.status == "unchecked"]
    phrases = [text for text in document.stated.get("not_handled", ()) if not text.startswith(_OPEN_LINE)]
    for each in unchecked[:_OPEN_LINES_NAMED]:
        # The file's remarks stay out, since these phrases are also read for what they ask of the converter.
        phrases.append(
            f"{_OPEN_LINE} {each.line} ({(each.ref or each.mpn)[:40]}, {each.role or 'no role'}) is not fully checked"
        )
    if more := unchecked[_OPEN_LINES_NAMED:]:
        phrases.append(f"{_OPEN_LINE} {more[0].line} and {len(more) - 1} more after it")
    return document.with_values(review=True, not_handled=phrases or None)


def _part(library: Library, mpn: str, maker: str) -> Part | None:
    if found := shipped_ic(mpn, maker) or next(iter(library.lookup(mpn, maker or None)), None):
        return found
    listed = find_part(library, mpn, maker).only if is_order_code(mpn) else None
    if listed is None or listed.quarantined:
        return None
    return shipped_ic(listed.mpn, listed.maker) or listed.part


def _proposed(rows: list[BomRow], roles: Sequence[Role], spec: Spec) -> list[BomRow]:
    """A role is proposed only where one line alone can fill it, or where the ratings tell two apart."""
    taken = {row.role for row in rows}
    free = [row for row in rows if row.part and not row.role]
    proposals: dict[int, str] = {}
    for kind in ("controller", "mosfet", "diode", "inductor", "transformer"):
        open_ = (
            [r.name for r in roles if r.kind == kind and r.name not in taken]
            if kind != "controller"
            else [kind]
        )
        lines = [row.line for row in free if row.part and row.part.kind == kind]
        if len(open_) == len(lines) == 1 and open_[0] not in taken:
            proposals[lines[0]] = open_[0]
    banks = [
        row for row in free if row.part and row.part.kind in CAPACITORS and _farads(row) >= _POWER_FARADS
    ]
    for role, volts, other in (("cout", abs(spec.vout), spec.vin_max), ("cin", spec.vin_max, abs(spec.vout))):
        # A capacitor rated under the higher rail can only sit on the lower one.
        lines = [
            row.line for row in banks if row.part and volts <= (row.part.get("voltage_rating") or 0) < other
        ]
        if len(lines) == 1 and role not in taken:
            proposals[lines[0]] = role
    return [replace(row, role=proposals.get(row.line, row.role)) for row in rows]
