"""SI values as text."""

import contextlib
import functools
import math

from psu_desk.errors import InputError
from psu_desk.quantities.parsing import parse

_PREFIXES = {-15: "f", -12: "p", -9: "n", -6: "µ", -3: "m", 0: "", 3: "k", 6: "M", 9: "G"}
# Units that engineers read at one fixed scale, as (label, factor).
_FIXED_SCALE = {
    "": ("", 1.0),
    "%": ("%", 100.0),
    "°C": ("°C", 1.0),
    "K": ("K", 1.0),
    "K/W": ("K/W", 1.0),
    "°": ("°", 1.0),
    "dB": ("dB", 1.0),
    "h": ("h", 1.0),
    "USD": ("USD", 1.0),
    "A²s": ("A²s", 1.0),
    "1/V": ("%/V", 100.0),
    "1/A": ("%/A", 100.0),
    "1/K": ("ppm/K", 1e6),
    "m²": ("mm²", 1e6),
    "m³": ("mm³", 1e9),
    "A/m²": ("A/mm²", 1e-6),
    "W/m³": ("kW/m³", 1e-3),
}


def show(value: float, unit: str = "", digits: int = 3) -> str:
    """`show(4.7e-6, "H")` is "4.7 µH". A fraction with the unit "%" is shown as a percentage."""
    return _shown(float(value), unit, digits)


@functools.lru_cache(maxsize=8192)
def _shown(value: float, unit: str, digits: int) -> str:
    if math.isnan(value):
        return "—"
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    label, scaled = _scale(value, unit, digits)
    text = f"{scaled:.0f}" if 10**digits - 0.5 <= abs(scaled) < 1e9 else f"{scaled + 0.0:.{digits}g}"
    return f"{text}{label}" if label in ("", "°") else f"{text} {label}"


def typed(value: float, unit: str) -> str | float:
    """For a file: as an engineer would type it if that reads back exactly, else the bare number."""
    text = show(value, unit, digits=9)
    with contextlib.suppress(InputError):
        if unit and parse(text, unit) == value:
            return text
    return float(value)


def _scale(value: float, unit: str, digits: int) -> tuple[str, float]:
    if unit in _FIXED_SCALE:
        label, factor = _FIXED_SCALE[unit]
        return label, value * factor
    # Round first, so that 0.9996 V becomes 1 V and not 1000 mV.
    exponent = int(f"{value:.{digits - 1}e}".partition("e")[2])
    step = min(max(exponent // 3 * 3, -15), 0 if unit == "m" else 9)
    return _PREFIXES[step] + unit, value / 10.0**step
