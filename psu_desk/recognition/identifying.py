"""Making a board of a netlist: each part's ratings, from its record, the library, its value and its fields."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from psu_desk.board import Board, Component
from psu_desk.cad.columns import Cells, by_meaning, first, fitting
from psu_desk.cad.netlist import Netlist, Placed
from psu_desk.evidence import Message, Quantity, Rating
from psu_desk.ics import Ic, Pin, catalogue
from psu_desk.library import Entry, Library
from psu_desk.library.finding import find_part, with_codes
from psu_desk.library.identity import maker_key
from psu_desk.parts import CAPACITORS, RATINGS, Part
from psu_desk.parts.numbers import is_base_of, is_order_code, number_key
from psu_desk.recognition import families, names, values

SCHEMATIC = "As written in the board's files"
# The library's kinds that a part of each family may be.
_KINDS = {
    "capacitor": (*CAPACITORS, "safety_capacitor"),
    "resistor": ("resistor", "shunt"),
    "inductor": ("inductor",),
    "fuse": ("fuse",),
    "ntc": ("ntc",),
    "diode": ("diode", "zener", "tvs", "bridge"),
    "bridge": ("bridge",),
    "transistor": ("mosfet", "transistor"),
    "ic": ("controller", "driver", "reference", "optocoupler", "mosfet"),
}
_SAME = 0.02
_MOST = 0.8


@dataclass(frozen=True, eq=False)
class Imported:
    """`board` has the parts that are fitted. A component's `label` is its value as written."""

    name: str
    board: Board
    placed: Mapping[str, Placed]
    """Every part as the file gives it, fitted or not."""
    gaps: tuple[Message, ...]
    doubts: Mapping[str, Message]
    """By designator, what contradicts itself."""


def identified(netlist: Netlist, library: Library) -> Imported:
    """Return the board. Each distinct part is looked up once."""
    cells = {each.ref: by_meaning([("value", each.value), *each.fields.items()]) for each in netlist.parts}
    fitted = [each for each in netlist.parts if not each.unfitted and fitting(cells[each.ref])[0]]
    family = {each.ref: families.family_of(each) for each in fitted}
    wanted = {each.ref: _Wanted.of(each, family[each.ref], cells[each.ref]) for each in fitted}
    listed = _looked_up(set(wanted.values()), library)
    components, doubts = [], {}
    for placed in fitted:
        part, doubt = _rated(placed, wanted[placed.ref], listed.get(wanted[placed.ref]))
        record = wanted[placed.ref].record
        pins, misnumbered = _pins(placed, record)
        if doubt := doubt or misnumbered:
            doubts[placed.ref] = doubt
        components.append(
            Component(
                ref=placed.ref,
                role="",
                label=placed.value,
                kind="transistor" if part.kind == "mosfet" else family[placed.ref],
                part=part,
                nets={pin.number: pin.net for pin in placed.pins},
                position=placed.ref,
                section=placed.sheet,
                footprint=placed.footprint,
                record=record,
                pins=pins,
            )
        )
    board = Board(tuple(components), (), {}, {})
    return Imported(netlist.name, board, {each.ref: each for each in netlist.parts}, netlist.gaps, doubts)


@dataclass(frozen=True)
class _Wanted:
    """What a part may be found by. `numbers` has the surest first."""

    family: str
    numbers: tuple[str, ...]
    maker: str
    code: str

    @classmethod
    def of(cls, placed: Placed, family: str, cells: Cells) -> "_Wanted":
        codes = (text.strip().upper() for text in cells.get("lcsc", ()))
        numbers = [first(cells, "mpn"), first(cells, "number")]
        if family not in values.MAIN or values.MAIN[family] not in values.from_text(family, placed.value):
            # A value often carries a package or an alternative: TX4138(ESOIC-8), 1N5822/SS34/SMA.
            numbers += [placed.value, *re.split(r"[\s(_/,]+", placed.value)[:2]]
        likely = (each.strip() for each in numbers if re.search(r"\d", each) and 4 <= len(each) <= 60)
        return cls(
            family,
            tuple(dict.fromkeys(likely)),
            first(cells, "maker"),
            next(filter(is_order_code, codes), ""),
        )

    @property
    def record(self) -> Ic | None:
        """Another maker's part of the same number has a datasheet of its own."""
        for number in (*self.numbers, self.code) if self.family == "ic" else ():
            if found := number and catalogue().find(number):
                return found if _is_by(found.part.maker, self.maker) else None
        return None


def _is_by(maker: str, stated: str) -> bool:
    """A field often holds a maker's short or long name: TI, Diodes Inc."""
    known, typed = maker_key(maker), maker_key(stated)
    initials = "".join(word[0] for word in maker.lower().split())
    return not stated or known[:4] == typed[:4] or stated.lower() == initials


def _looked_up(wanted: Iterable[_Wanted], library: Library) -> dict[_Wanted, Part]:
    asked = [each for each in wanted if each.family in _KINDS]
    numbers = sorted({number for each in asked for number in each.numbers})
    named = dict(zip(numbers, library.all_named([(number, "") for number in numbers]), strict=True))
    by_code = with_codes(library, {each.code for each in asked if each.code})
    found = {}
    for each in asked:
        record = each.record
        if part := record.part if record and record.part.ratings else _listed(each, named, by_code, library):
            found[each] = part
    return found


def _listed(
    wanted: _Wanted, named: Mapping[str, list[Entry]], by_code: Mapping[str, Entry], library: Library
) -> Part | None:
    """A code settles the maker, but one that was left behind when the number changed is passed over."""
    kinds = _KINDS[wanted.family]

    def usable(entries: Sequence[Entry]) -> list[Part]:
        parts = [each.part for each in entries if each.kind in kinds and not each.quarantined]
        return [part for part in parts if _is_by(part.maker, wanted.maker)] or parts

    coded = usable([by_code[wanted.code]]) if wanted.code in by_code else []
    if coded and any(_begins_alike(number, coded[0].mpn) for number in wanted.numbers):
        return coded[0]
    for number in wanted.numbers:
        if parts := usable(named[number]):
            return _agreed(number, parts)
    if coded and (wanted.family != "ic" or not wanted.numbers):
        return coded[0]
    # The rest of a resistor's or a capacitor's number is its value, so its start tells nothing.
    for number in wanted.numbers if wanted.family not in ("capacitor", "resistor") else ():
        records = [ic.part for ic in catalogue().starting_with(number) if ic.part.kind in kinds]
        if parts := records or usable(find_part(library, number, "", kinds).entries):
            return _agreed(number, parts)
    return None


def _begins_alike(number: str, mpn: str) -> bool:
    return number_key(number) == number_key(mpn) or is_base_of(number, mpn) or is_base_of(mpn, number)


def _agreed(number: str, parts: Sequence[Part]) -> Part:
    """Return the one part, or what nearly all the parts that this number could mean agree on."""
    if len(parts) == 1 and number_key(parts[0].mpn) == number_key(number):
        return parts[0]
    source = f"What the library's {len(parts)} part(s) that {number} could mean agree on"
    ratings, traits = {}, {}
    for key in dict.fromkeys(key for part in parts for key in part.ratings):
        given = [part.ratings[key] for part in parts if key in part.ratings]
        value, count = Counter(each.value for each in given).most_common(1)[0]
        if count >= _MOST * len(given) and 2 * len(given) > len(parts):
            ratings[key] = replace(next(each for each in given if each.value == value), source=source)
    for key in dict.fromkeys(key for part in parts for key in part.traits if key != "lcsc"):
        text, count = Counter(part.traits.get(key) for part in parts).most_common(1)[0]
        if text and count >= _MOST * len(parts):
            traits[key] = text
    return Part(
        Counter(part.kind for part in parts).most_common(1)[0][0], "", number, ratings, traits, source
    )


def _rated(placed: Placed, wanted: _Wanted, listed: Part | None) -> tuple[Part, Message | None]:
    """Where the value and the part number disagree, the value stands, and the lower of two limits."""
    family = wanted.family
    written = values.from_fields(family, placed.fields)
    for key, number in values.from_text(family, placed.value).items():
        written[key] = min(number, written.get(key, math.inf)) if RATINGS[key].safety else number
    doubt, main = None, values.MAIN.get(family, "")
    is_comparable = listed and main in written and main in listed.ratings
    if listed and is_comparable and not math.isclose(written[main], listed[main], rel_tol=_SAME):
        unit = RATINGS[main].unit
        doubt = Message(
            "Its value is {written}, but {number} is {listed}. The value is what was reviewed",
            {
                "number": listed.mpn,
                "written": Quantity(written[main], unit),
                "listed": Quantity(listed[main], unit),
            },
        )
        listed = None
    words = families.words_of(placed)
    traits = values.traits_in(placed.value, placed.footprint, *placed.fields.values()) if main else {}
    if listed is None:
        kind = {"ic": "controller", "transistor": "mosfet"}.get(family, family)
        if family == "capacitor":
            kind = families.capacitor_kind(placed, written.get(main, 0.0))
        mpn = "" if doubt else next(iter(wanted.numbers), "")
        listed = Part(kind, wanted.maker, mpn, {}, source=SCHEMATIC)
    ratings = dict(listed.ratings)
    for key, value in written.items():
        if key not in ratings or (RATINGS[key].safety and value < (1 - _SAME) * listed[key]):
            ratings[key] = Rating(value, SCHEMATIC, bound=RATINGS[key].bound)
    return replace(listed, ratings=ratings, traits={**traits, **listed.traits, "description": words}), doubt


def _pins(placed: Placed, record: Ic | None) -> tuple[tuple[Pin, ...], Message | None]:
    """A record names the pins by their numbers, unless the symbol shows that this package numbers them otherwise."""
    drawn = tuple(Pin(pin.number, pin.name, pin.net) for pin in placed.pins)
    recorded = {pin.number: pin.name for pin in record.pins} if record else {}
    for pin in drawn:
        functions = {names.function_of(name)[0] for name in (pin.name, recorded.get(pin.number, ""))}
        if len(functions & {"ground", "input", "enable", "feedback", "boot"}) == 2 and "ADJ" not in pin.name:
            template = (
                "Its pin {number} is drawn as {drawn}, but is {recorded} in {source}. Check the package"
            )
            said = {"number": pin.number, "drawn": pin.name, "recorded": recorded[pin.number]}
            return drawn, Message(template, {**said, "source": record.pins_source if record else ""})
    return tuple(replace(pin, name=recorded.get(pin.number, pin.name)) for pin in drawn), None
