"""What sort of part something is, from its designator, its footprint and its symbol's words."""

import re
from collections.abc import Iterable

from psu_desk.cad.netlist import Placed
from psu_desk.recognition.values import from_text

# The class letters of IEEE 315, and those that CAD libraries add.
_LETTERS = {
    "capacitor": "C|CP|CE|EC|CIN|COUT|CAP",
    "resistor": "R|RS|RSH|RES",
    "inductor": "L|IND",
    "bead": "FB|FL|FER|BEAD|LB",
    "fuse": "F|FU|FUSE|PTC|PF",
    "ntc": "RT|NTC|TH",
    "diode": "D|CR|ZD|DZ|Z|TVS|VD",
    "bridge": "BR|BD|DB",
    "transistor": "Q|FET|VT",
    "transformer": "T|TR|TX|XFMR",
    "jumper": "JP|SJ|JMP|NT|LK|W",
    "connector": "J|P|CN|CON|CONN|XS|USB|BT|BAT",
    "switch": "S|SW|K|RLY|REL",
    "trimmer": "RV|RP|POT|TRIM",
    "other": "TP|H|MH|FID|LED|Y|X|XTAL|RN|RM|RA",
}
# These say more than a designator does. The first that fits is taken.
_WORDS = {
    "jumper": r"jumper|net.?tie|solder.?bridge",
    "connector": r"connector|header|\bconn_|receptacle|terminal.?block|barrel",
    "other": r"test.?point|mounting.?hole|fiducial|\bLED[_:]|light emitting",
    "trimmer": r"potentiometer|trimmer",
}
_BEAD = r"ferrite.?bead|\bbead\b|\bFB[_\d]|\bBLM\d|磁珠"
_CAPACITORS = {
    "polymer": r"polymer|os-?con|poscap|sp-?cap",
    "tantalum": r"tant|钽",
    "electrolytic": r"elec|\bCP_|\bC_Pol|alumin|(?<!un)(?<!non-)polari[sz]ed|电解",
    "film": r"\bfilm|C_Rect",
}


def words_of(placed: Placed) -> str:
    """Return all that describes a part without naming it."""
    described = (text for title, text in placed.fields.items() if "desc" in title.lower() or title == "描述")
    return " ".join((placed.footprint, placed.description, *described))[:1000]


def family_of(placed: Placed) -> str:
    """Return a key of the letters above, or "ic"."""
    letters = re.match(r"\d*([A-Za-z]*)", placed.ref.rpartition("/")[2])
    prefix = letters[1].upper() if letters else ""
    family = next((name for name, each in _LETTERS.items() if re.fullmatch(each, prefix)), "ic")
    nets, words = len({pin.net for pin in placed.pins}), words_of(placed)
    if {"G", "S", "D"} <= {pin.name.upper().rstrip("12") for pin in placed.pins} and nets <= 6:
        return "transistor"
    if is_mains_module(pin.name for pin in placed.pins):
        return "ic"
    if not re.fullmatch("U|IC", prefix) and family not in ("capacitor", "diode", "inductor"):
        family = next((name for name, each in _WORDS.items() if re.search(each, words, re.I)), family)
    if family == "inductor" and nets > 2:
        return "transformer"
    if family == "inductor" and not from_text(family, placed.value).get("inductance"):
        is_bead = re.search(_BEAD, f"{placed.value} {words}", re.I) or from_text("resistor", placed.value)
        return "bead" if is_bead else family
    if family in ("capacitor", "resistor", "bead", "fuse") and nets > 2 and len(placed.pins) != 4:
        return "other"
    if family == "transformer" and 0 < len(placed.pins) <= 3:
        return "transistor"
    return "other" if family == "ic" and 0 < len(placed.pins) < 3 else family


def is_mains_module(pin_names: Iterable[str]) -> bool:
    """It takes line and neutral, which a bridge does not tell apart, and gives a positive output."""
    named = {re.sub(r"[^A-Z+]", "", name.upper()).removeprefix("AC") for name in pin_names}
    return {"L", "N"} <= named and any("+" in name or name.startswith("VO") for name in named)


def capacitor_kind(placed: Placed, farads: float) -> str:
    """With nothing to go on, up to 100 µF is taken for a ceramic."""
    words = f"{placed.value} {words_of(placed)}"
    named = (kind for kind, pattern in _CAPACITORS.items() if re.search(pattern, words, re.I))
    return next(named, "mlcc" if farads <= 100e-6 or re.search(r"\bC_?\d{4}", words) else "electrolytic")


def bridged_pins(placed: Placed) -> list[str]:
    """Return the pins that a jumper joins as the board is made. A header's shunt is not in the schematic."""
    numbers = [pin.number for pin in placed.pins]
    if re.search(r"open", placed.value, re.I):
        return []
    for text in (placed.value, placed.footprint, placed.description):
        if closed := re.search(r"(?:bridged|closed?|[-_]NC\b|net.?tie)(\d*)", text, re.I):
            if closed[1] and "tie" not in closed[0].lower():
                return [number for number in numbers if number in closed[1]]
            return numbers if len(numbers) == 2 or "tie" in closed[0].lower() else []
        if re.search(r"open", text, re.I):
            return []
    return numbers if len(numbers) == 2 and from_text("resistor", placed.value).get("resistance") == 0 else []
