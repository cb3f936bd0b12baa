"""What the names of nets and pins tell."""

import functools
import re

_GROUND = re.compile(r".*GND.*|[ADP]?VSS[AD]?|GROUND|EARTH|0V|0")
_UNNAMED = re.compile(
    r"Net-\(.*|unconnected-.*|N[-$]?\d{3,}|N\$\d+|Net[A-Z]+\d+\w*_\w+|\$\w+|[A-Z]{1,3}\d+_\d+|_.*"
)
_VOLTS = re.compile(
    r"(?<![\d.,])(?:(\d{1,3})[.,P](\d{1,3})V|(\d{1,3})V(\d{1,3}(?!\d))?|V(\d{1,2})P(\d{1,2}))"
)
_NEGATIVE = re.compile(r"(?:^|[^A-Z\d])(?:-|N|NEG_?|MINUS_?)$")
# A function's pattern for the whole of a pin's name. What is left at its end tells the channel.
_FUNCTIONS = {
    "ground": r"\w*GND\w*|[AP]?VSS|E?PAD|EP|0V|COM|-V(?:IN?|O(?:UT)?)|V(?:IN|OUT)-|OUT-",
    "input": r"\+?(?:[APS]_?)?V?_?IN(?:PUT)?\+?|\+?VI|LDO\d*IN",
    "output": r"\+?V?_?OUT(?:PUT)?\+?|\+?VO|V?SYS",
    "linear_output": r"V?LDO(?=\d)|V?LDO\d_?OUT",
    "switch": r"(?:[PV]_?|V[A-Z]+_)?(?:SW(?:ITCH)?|LX|PH(?:ASE)?)|L(?=[12]$)|L$|DRAIN",
    "feedback": r"V?_?FB|FEEDBACK|ADJ(?:UST)?|V_?S(?:E?NSE?)|VOS|SE?NSE?",
    "enable": r"EN(?:A|ABLE)?|CE|RUN|SHDN|SHUTDOWN|SD|ON|UVLO",
    "boot": r"C?BOOT|BOOTSTRAP|BT?ST?|CB",
    "supply": r"[AP]?V(?:CC|DD|BUS|S|\+)",
    "battery": r"V?BATT?",
    "timing": r"RT|R?FREQ|F_?SW?|R?OSC|R?TON|FSET",
    "good": r"P_?G(?:OOD|D)?|PWRGD|POK",
    "spare": r"N\.?C\.?|DNC|BYP(?:ASS)?|BP|NR|SS",
}


def short(net: str) -> str:
    """Return a net's name without the path of its sheet."""
    name = net if net.startswith(("Net-(", "unconnected-")) else net.rpartition("/")[2]
    return name.replace("{slash}", "/")


def is_named(net: str) -> bool:
    """Return whether somebody gave the net its name."""
    return not _UNNAMED.fullmatch(short(net))


def is_ground(net: str) -> bool:
    return is_named(net) and bool(_GROUND.fullmatch(short(net).upper()))


@functools.lru_cache(maxsize=8192)
def volts_in(net: str) -> float | None:
    """Return the voltage in a name such as +3V3, VDD_1.8V or -12V. A range, such as 9-36V, is none."""
    name = short(net).upper()[:80]
    found = list(_VOLTS.finditer(name))
    if (
        not is_named(net)
        or len(found) != 1
        or re.search(r"(?<![A-Z])\d+(?:-|TO|\.\.)$", name[: found[0].start()])
    ):
        return None
    whole, *fraction = filter(None, found[0].groups())
    volts = float(f"{whole}.{''.join(fraction)}")
    return (-volts if _NEGATIVE.search(name[: found[0].start()]) else volts) or None


def is_switched(net: str) -> bool:
    """Return whether a net is named as a switch node, as 3V3_SW is."""
    return any(function_of(word)[0] == "switch" for word in re.split(r"[\W_]", short(net)))


def bare(pin_name: str) -> str:
    """Return a pin's name without KiCad's and Altium's marks for subscripts and bars."""
    return re.sub(r"[_~^]\{|[{}\\~#!\s]|^/", "", pin_name.upper()[:40])


@functools.lru_cache(maxsize=8192)
def function_of(pin_name: str) -> tuple[str, str]:
    """Return what a pin does and its channel, such as ("switch", "2") for LX2. Of EN/SYNC, the first name counts."""
    for name in re.split(r"[/(,@]", bare(pin_name)):
        for function, pattern in _FUNCTIONS.items():
            if found := re.fullmatch(rf"(?:{pattern})_?(\d\d?|[A-D])?", name):
                return function, found[1] or ""
    return "", ""
