"""KiCad's netlist, as S-expressions or as XML. Both have the same elements."""

import re
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from psu_desk.cad.netlist import Netlist, Node, Placed
from psu_desk.errors import InputError

_DEPTH_MAX = 50
_TOKEN = re.compile(r'[()]|"(?:[^"\\]|\\.)*+"|[^\s()]+', re.S)
_OFF_THE_BOARD = {"dnp", "exclude_from_board"}
_KICADS_OWN = ("Sheetname", "Sheetfile", "ki_", "exclude_from_", "dnp")


def from_xml(text: str, name: str) -> Netlist:
    if "<!DOCTYPE" in text:
        raise InputError(f"{name} is XML, but not a netlist from KiCad")
    try:
        return _read(fromstring(text), name)
    except ParseError as error:
        raise InputError(f"{name} is damaged: {error}") from None


def from_s_expressions(text: str, name: str) -> Netlist:
    stack, opening = [Element("")], False
    for found in _TOKEN.finditer(text):
        token = found[0]
        if opening:
            stack.append(SubElement(stack[-1], token))
            opening = False
        elif token == "(" and len(stack) <= _DEPTH_MAX:
            opening = True
        elif token == ")" and len(stack) > 1:
            stack.pop()
        elif token in "()":
            raise InputError(f"{name} is damaged at line {text.count(chr(10), 0, found.start()) + 1}")
        else:
            stack[-1].text = unquoted(token)
    if len(stack) > 1:
        raise InputError(f"{name} is cut short: its brackets do not close")
    return _read(stack[0][0], name)


def unquoted(token: str) -> str:
    """Return the text of an S-expression's atom."""
    if not token.startswith('"'):
        return token
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] == "n" else escape[1], token[1:-1])


def _get(element: Element | None, name: str) -> str:
    """XML has an attribute where the other form has a child."""
    if element is None:
        return ""
    return (element.get(name) or element.findtext(name) or "").strip()


def _read(root: Element, name: str) -> Netlist:
    if root.tag != "export" or root.find("components") is None:
        raise InputError(f"{name} is not a netlist from KiCad: it lists no components")
    pins: dict[str, list[Node]] = {}
    for index, net in enumerate(root.iterfind("nets/net")):
        net_name = _get(net, "name") or f"Net-({index})"
        for node in net.iterfind("node"):
            pin = Node(_get(node, "pin"), _get(node, "pinfunction"), net_name)
            pins.setdefault(_get(node, "ref"), []).append(pin)
    symbols = {(_get(each, "lib"), _get(each, "part")): each for each in root.iterfind("libparts/libpart")}
    parts = []
    for component in root.iterfind("components/comp"):
        source = component.find("libsource")
        symbol = symbols.get((_get(source, "lib"), _get(source, "part")))
        parts.append(_placed(component, symbol, pins.get(_get(component, "ref"), [])))
    return Netlist(name, tuple(parts))


def _placed(component: Element, symbol: Element | None, pins: list[Node]) -> Placed:
    properties = {_get(each, "name"): _get(each, "value") for each in component.iterfind("property")}
    fields = {_get(each, "name"): (each.text or "").strip() for each in component.iterfind("fields/field")}
    fields |= {name: text for name, text in properties.items() if not name.startswith(_KICADS_OWN)}
    # Before KiCad 6 a net does not name its pins, but the symbol does.
    listed = () if symbol is None else symbol.iterfind("pins/pin")
    names = {_get(pin, "num"): _get(pin, "name").replace("~", "", _get(pin, "name") == "~") for pin in listed}
    source = component.find("libsource")
    words = (_get(source, "lib"), _get(source, "description"), properties.get("ki_keywords", ""))
    return Placed(
        ref=_get(component, "ref"),
        value=_get(component, "value"),
        footprint=_get(component, "footprint"),
        fields={name: text for name, text in fields.items() if text},
        description=" ".join(filter(None, words)),
        pins=tuple(Node(pin.number, names.get(pin.number, pin.name), pin.net) for pin in pins),
        sheet=_get(component.find("sheetpath"), "names"),
        unfitted=not _OFF_THE_BOARD.isdisjoint(properties),
    )
