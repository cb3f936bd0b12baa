"""One sheet of a KiCad project, opened without the rest.

KiCad keeps a symbol's designator by its path from the root sheet. On a sheet that is opened alone no path fits, and
every wire that has no label is then left out of the netlist. The copy that KiCad reads is therefore made a root.
"""

import re

_UUID = r'\(uuid\s+"?([\da-f-]{36})"?\)'
_TEXT = r'("(?:[^"\\]|\\.)*+")'
_INSTANCE = re.compile(r'\(path\s+"/[\da-f/-]*"(?=\s*\(reference)')
# In KiCad 6 only the root has designators: a symbol's unit and identity, and then its first three fields.
_SYMBOL = re.compile(
    rf'\(lib_id [^\n]*\(unit (\d+)\)[^"]{{0,200}}?{_UUID}\s*\(property "Reference" {_TEXT}'
    rf'[^"]*"Value" {_TEXT}[^"]*"Footprint" {_TEXT}'
)


def is_root(text: str) -> bool:
    return "(sheet_instances" in text and not _has_other_root(text)


def _has_other_root(text: str) -> bool:
    own, paths = re.search(_UUID, text), _INSTANCE.findall(text)
    return bool("(instances" in text and own and paths and not any(own[1] in path for path in paths))


def as_root(text: str) -> str:
    """Return a sheet's file with each symbol's path starting at the sheet itself."""
    own = re.search(_UUID, text)
    if own and "(instances" in text:
        return _INSTANCE.sub(f'(path "/{own[1]}"', text)
    paths = (
        f'(path "/{identity}" (reference {ref}) (unit {unit}) (value {value}) (footprint {footprint}))'
        for unit, identity, ref, value, footprint in _SYMBOL.findall(text)
    )
    ending = f'(sheet_instances (path "/" (page "1"))) (symbol_instances {" ".join(paths)}))'
    return text.rstrip().removesuffix(")") + ending
