"""The ratings that a schematic writes beside a part: `22u/25V X5R`, `4R7`, `C_100n_0402`, `1.0uH/4.2A/DCR=35mR`."""

import contextlib
import re
from collections.abc import Iterator, Mapping

from psu_desk.cad.columns import plain
from psu_desk.errors import InputError
from psu_desk.parts import RATINGS
from psu_desk.quantities import parse

MAIN = {"capacitor": "capacitance", "resistor": "resistance", "inductor": "inductance"}
"""The rating that is a part's value."""
_NUMBER = r"(?:\d+\.?\d*|\.\d+)"
_FORMS = {
    "capacitance": rf"\d+[pnuμ]\d+F?|{_NUMBER}(?:[pnuμ]F?|(?-i:m)F|F)",
    "inductance": rf"\d+[nuμ]\d+H?|{_NUMBER}(?:[nuμ]H?|(?-i:m)H)",
    "resistance": rf"\d*[RKM]\d+|{_NUMBER}(?:meg|[KM])?(?:R|E|Ω|ohms?)?",
    "voltage_rating": rf"\d+V\d|{_NUMBER}K?V(?:DC)?",
    "current": rf"\d+A\d|{_NUMBER}(?-i:m)?A",
    "power_max": rf"{_NUMBER}(?-i:m)?W",
    "tolerance": rf"{_NUMBER}%",
}
# What a figure in each unit means, on each family of part. One current on an inductor may be either of its two
# ratings, and is taken for the one that heats it.
_MEANINGS = {
    "capacitor": {"capacitance": "", "voltage_rating": "", "tolerance": ""},
    "resistor": {"resistance": "", "power_max": "", "tolerance": ""},
    "inductor": {"inductance": "", "current": "i_rms", "tolerance": ""},
    "fuse": {"current": "current_rating", "voltage_rating": ""},
    "bead": {"current": "current_rating"},
}
_TITLES = {
    "capacitance": "capacitance",
    "resistance": "resistance",
    "inductance": "inductance",
    "voltage_rating": r"(rated|max)?volt(s|age)?(rating|rated|dc)?|vdc|vmax|耐压|额定电压",
    "i_sat": r"isat|sat(uration)?current",
    "i_rms": r"irms|imax|idc|(rated|max)?cur(rent)?(rating)?",
    "current_rating": r"imax|ihold|(rated|max|hold)?cur(rent)?(rating)?",
    "dcr": "dcr",
    "esr": "esr",
    "tolerance": r"tol(erance)?",
    "power_max": r"power(rating)?|wattage",
}
_FURTHER = {"capacitor": ("esr",), "inductor": ("i_sat", "dcr")}
_DIELECTRIC = re.compile(r"(?<![A-Z])(X[5-8][RSTL]|Y5V|Z5U|C[0O]G|NP[0O])(?![A-Z])", re.I)
_CHIP = re.compile(r"(?<![\d.])(0201|0402|0603|0805|1206|1210|1812|2010|2220|2512)(?!\d|Metric)")
_LENGTH_MAX = 200


def from_text(family: str, text: str) -> dict[str, float]:
    """Return the ratings in a value. A word that is not wholly figures, such as a part number, gives none."""
    text = _tidied(text)
    found: dict[str, float] = {}
    for label, figure in re.findall(r"([A-Za-z]+) ?[=:] ?([^\s/,;()]+)", text):
        found |= from_fields(family, {label: figure})
    for word in re.split(r"[\s/_,;()|@±*]+", re.sub(r"[A-Za-z]+ ?[=:] ?[^\s/,;()]+", " ", text)):
        for key, number in _figures(family, word):
            found.setdefault(key, number)
    return found


def from_fields(family: str, fields: Mapping[str, str]) -> dict[str, float]:
    """Return the ratings in fields that are titled as one, such as Voltage or Isat."""
    meanings = _MEANINGS.get(family, {})
    keys = [*(key or form for form, key in meanings.items()), *_FURTHER.get(family, ())]
    found = {}
    for title, text in fields.items():
        for key in keys:
            if re.fullmatch(_TITLES[key], plain(title)) and (
                number := _number(_tidied(text).lstrip("±"), key)
            ):
                found[key] = number
    return found


def traits_in(*texts: str) -> dict[str, str]:
    """Return the chip size and the dielectric that the first of these texts to name one names."""
    found = {}
    for name, pattern in (("package", _CHIP), ("dielectric", _DIELECTRIC)):
        if named := next(filter(None, map(pattern.search, texts)), None):
            found[name] = named[1].upper()
    return found


def _tidied(text: str) -> str:
    text = text[:_LENGTH_MAX].translate({0: " ", 0xB5: "μ", 0x2126: "Ω"})
    text = re.sub(r"(?<![\w.,])(\d+),(\d{1,2})(?=\s?[^\W\d_]|$)", r"\1.\2", text)
    text = re.sub(r"(?<![\d.])1/(2|4|8|10|16|20) ?W", lambda share: f"{1 / int(share[1])}W", text)
    return re.sub(r"(?<=\d) (?=(?:[pnuμmkKM]?(?:[FfHhVvAWΩ%]|[Oo]hms?)|[pnuμkKM])(?![A-Za-z\d]))", "", text)


def _figures(family: str, word: str) -> Iterator[tuple[str, float]]:
    """A word may run figures together, as 10uF25V and 5.6uH-20% do. The part's value then comes first."""
    meanings, found = _MEANINGS.get(family, {}), []
    if _CHIP.fullmatch(word.lstrip("CLR")):
        return
    for form in meanings:
        if figure := re.match(rf"(?:{_FORMS[form]})(?:-|$|(?<=[FHV])(?=\d))", word, re.I):
            found.append((meanings[form] or form, figure[0].rstrip("-")))
            word = word[figure.end() :]
    if not word or _CHIP.fullmatch(word) or _DIELECTRIC.fullmatch(word):
        for key, text in found:
            if (number := _number(text, key)) is not None:
                yield key, number


def _number(text: str, key: str) -> float | None:
    if key == "resistance":
        text = re.sub(r"^[Rr](?=\d)", "0R", re.sub(r"[Ee]$", "R", text))
    with contextlib.suppress(InputError):
        number = parse(text, RATINGS[key].unit)
        if key == "tolerance" and "%" not in text and number >= 1:
            number /= 100
        if number > 0 or (number == 0 and key == "resistance"):
            return number
    return None
