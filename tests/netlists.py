"""Small boards for tests, written a part to a line: `U1 TPS54302 | 3:VIN=+12V 1:GND=GND`, or `C1 10u/25V | +12V GND`."""

import shutil

import pytest

from psu_desk.cad.netlist import Netlist, Node, Placed

needs_kicad = pytest.mark.skipif(not shutil.which("kicad-cli"), reason="KiCad is not installed")

# The TPS54302's own example, SLVSDG6A figure 16: 5 V from 100 kΩ and 13.3 kΩ on its 0.596 V reference.
BUCK = """
J1 Input | +12V GND
U1 TPS54302DDCR | 1:GND=GND 2:SW=SW 3:VIN=+12V 4:FB=FB 5:EN=unconnected-(U1-EN) 6:BOOT=BOOT
C1 10u/25V X7R 1210 | +12V GND
C2 100n/25V | BOOT SW
L1 10uH Isat=6A | SW +5V
C3 22u/16V X7R 1210 | +5V GND
C4 22u/16V X7R 1210 | +5V GND
R1 100k | +5V FB
R2 13k3 | FB GND
"""
LDO = """
U2 AP2112K-3.3 | 1:VIN=+5V 2:GND=GND 3:EN=+5V 5:VOUT=+3V3
C5 2u2/10V X7R 0805 | +3V3 GND
"""


def netlist(text, *changes):
    """Each change is a part's new line, or its designator alone to take it away."""
    lines = {line.split()[0]: line for line in (*text.splitlines(), *changes) if line.strip()}
    parts = []
    for ref, line in lines.items():
        if "|" in line:
            value, pins, *described = (each.strip() for each in line.removeprefix(ref).split("|"))
            nodes = tuple(_node(index, pin) for index, pin in enumerate(pins.split(), start=1))
            parts.append(Placed(ref, value, description="".join(described), pins=nodes))
    return Netlist("board.net", tuple(parts))


def _node(index, text):
    pin, _, net = text.rpartition("=")
    number, _, name = pin.rpartition(":")
    return Node(number or str(index), name, net)


def _nets(board):
    nets = {}
    for part in board.parts:
        for pin in part.pins:
            nets.setdefault(pin.net, []).append((part, pin))
    return nets


def as_kicad(board):
    parts = "".join(f'\n (comp (ref "{p.ref}") (value "{p.value}"))' for p in board.parts)
    nets = ""
    for name, pins in _nets(board).items():
        nodes = " ".join(
            f'(node (ref "{p.ref}") (pin "{pin.number}") (pinfunction "{pin.name}"))' for p, pin in pins
        )
        nets += f'\n (net (code "1") (name "{name}") {nodes})'
    return f'(export (version "E") (components{parts})\n(nets{nets}))\n'


def as_xml(board):
    parts = "".join(f'<comp ref="{p.ref}"><value>{p.value}</value></comp>' for p in board.parts)
    nets = ""
    for name, pins in _nets(board).items():
        nodes = "".join(
            f'<node ref="{p.ref}" pin="{pin.number}" pinfunction="{pin.name}"/>' for p, pin in pins
        )
        nets += f'<net name="{name}">{nodes}</net>'
    return f'<?xml version="1.0"?>\n<export version="E"><components>{parts}</components><nets>{nets}</nets></export>'


def as_protel(board):
    lines = [line for p in board.parts for line in ("[", p.ref, "", p.value, "", "", "", "]")]
    for name, pins in _nets(board).items():
        lines += ["(", name, *(f"{p.ref}-{pin.number}" for p, pin in pins), ")"]
    return "\r\n".join(lines)


def as_protel_2(board):
    lines = ["PROTEL NETLIST 2.0"]
    for p in board.parts:
        lines += ["[", "DESIGNATOR", p.ref, "FOOTPRINT", "", "PARTTYPE", p.value, "", "*", "]"]
    for name, pins in _nets(board).items():
        lines += [
            "(",
            name,
            *(f"{p.ref}-{pin.number} {p.value}-{pin.name} PASSIVE  " for p, pin in pins),
            ")",
        ]
    return "\r\n".join(lines)
