"""Preferred numbers (IEC 60063)."""

import bisect
import functools
import math
from typing import Literal

Series = Literal["E6", "E12", "E24", "E48", "E96", "stock"]

_E24 = (
    *(100, 110, 120, 130, 150, 160, 180, 200, 220, 240, 270, 300),
    *(330, 360, 390, 430, 470, 510, 560, 620, 680, 750, 820, 910),
)
_E96 = tuple(round(100 * 10 ** (i / 96)) for i in range(96))
_DECADE = {"E6": _E24[::4], "E12": _E24[::2], "E24": _E24, "E48": _E96[::2], "E96": _E96}
_DECADE["stock"] = tuple(sorted({*_E24, *_E96}))  # Resistors of 1 % are made in both.
# A value this close to a stock value is that value, whatever floating point made of it.
_SAME = 1e-9


def round_up(value: float, series: Series = "E12") -> float:
    """The smallest stock value that is at least `value`."""
    return _neighbours(value * (1 - _SAME), series)[1]


def round_down(value: float, series: Series = "E12") -> float:
    """The largest stock value that is at most `value`."""
    return _neighbours(value * (1 + _SAME), series)[0]


def nearest(value: float, series: Series = "E12") -> float:
    """The stock value closest in ratio."""
    below, above = _neighbours(float(value), series)
    return below if value * value < below * above else above


@functools.lru_cache(maxsize=8192)
def _neighbours(value: float, series: Series) -> tuple[float, float]:
    exponent = math.floor(math.log10(value)) - 2
    steps = (*_DECADE[series], 1000)
    index = min(max(bisect.bisect_right(steps, value / 10.0**exponent), 1), len(steps) - 1)
    return float(f"{steps[index - 1]}e{exponent}"), float(f"{steps[index]}e{exponent}")
