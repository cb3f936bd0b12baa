"""The lines of a bill of materials as CAD tools and buyers write them: which part, how many, and whether fitted."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from psu_desk.cad.columns import by_meaning, first, fitting, meaning_of
from psu_desk.errors import InputError
from psu_desk.library.importers.tables import Table, read_file
from psu_desk.quantities import parse

ROWS_MAX = 5000
_QUANTITY_MAX = 999
_RANGE = re.compile(r"(\D+)(\d{1,6})-(?:\1)?(\d{1,6})")


@dataclass(frozen=True)
class Listed:
    """One line. `quantity` is for one board."""

    line: int
    ref: str
    mpn: str
    maker: str
    quantity: int
    role: str = ""
    function: str = ""
    unfitted: str = ""
    """Why the line stands for no part on the board."""
    doubt: str = ""
    """Why it is not sure that the part is fitted. It is taken to be."""
    note: str = ""
    repeats: bool = False
    """An earlier line lists the same parts."""
    value: str = ""
    footprint: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    """Every cell that is filled, by its column's title."""


def read_lines(path: Path) -> list[Listed]:
    """Return every line of the sheet that lists the parts."""
    table = _table(path)
    meanings = [meaning_of(title) for title in table.headers]
    # Beside a column of the makers' numbers, a plain part number is the company's own.
    has_makers = any(any(table.column(index)) for index, meaning in enumerate(meanings) if meaning == "mpn")
    lines, counts = [], []
    for line, row in zip(table.lines, table.rows, strict=True):
        titled = list(zip(table.headers, row, strict=True))
        cells = by_meaning(titled)
        is_fitted, doubt = fitting(cells)
        lines.append(
            Listed(
                line,
                first(cells, "ref"),
                first(cells, "mpn" if has_makers else "number"),
                first(cells, "maker"),
                0,
                role=first(cells, "role"),
                function=first(cells, "function"),
                unfitted="" if is_fitted else "it is marked as not fitted",
                doubt=doubt and f"“{doubt[:60]}” may mean that it is not fitted",
                value=first(cells, "value"),
                footprint=first(cells, "footprint"),
                fields={title: text for title, text in titled if text},
            )
        )
        counts.append(first(cells, "quantity"))
    # The tool's own BOM gives one designator to a bank of parts in parallel.
    is_own = {"function", "supply"} <= set(meanings)
    return _without_repeats(_counted(lines, counts, is_own, table.name))


def _table(path: Path) -> Table:
    """A cover or a change log may come first, so the sheet that best names parts is taken."""
    tables = read_file(path, lambda title: bool(meaning_of(title)), ROWS_MAX)
    table = max(tables, key=_aptness)
    if not _aptness(table):
        raise InputError(
            f"{path.name} has no column that says what each part is. Add one titled MPN, Value or LCSC."
            f" It has: {', '.join(filter(None, tables[0].headers))}"
        )
    if table.ragged:
        cause = "more cells than the header; quote cells that hold a comma"
        raise InputError(f"{table.name}, line {table.ragged[0]}: {cause}")
    return table


def _aptness(table: Table) -> int:
    meanings = set(map(meaning_of, table.headers))
    has_numbers = bool(meanings & {"mpn", "number"})
    if "ref" in meanings and (has_numbers or meanings & {"value", "lcsc"}):
        return 2 + has_numbers
    return has_numbers


def designators(ref: str) -> list[str]:
    """Return each name in a cell such as "C1, C4-C6" or "CIN"."""
    spanned = re.sub(r" ?(?:[-–—~…]|\.\.+) ?", "-", re.sub(r"[(（][^()（）]*[)）]", " ", ref.upper()))
    names: list[str] = []
    for piece in re.split(r"[,;/，、；]", spanned):
        for word in [word for word in piece.split() if not word.isalpha()] or piece.split()[:1]:
            span = _RANGE.fullmatch(word)
            if span and 0 < int(span[3]) - int(span[2]) < _QUANTITY_MAX:
                names += [f"{span[1]}{number}" for number in range(int(span[2]), int(span[3]) + 1)]
            else:
                names.append(word)
            if len(names) > _QUANTITY_MAX:
                return names
    return names if "?" in ref else list(dict.fromkeys(names))


def _whole_number(text: str) -> int | None:
    try:
        number = parse(re.sub(r"(?i)\s*(pcs?|ea|x)\.?$", "", text))
    except InputError:
        return None
    return int(number) if number.is_integer() and number >= 0 else None


def _counted(lines: list[Listed], counts: list[str], is_own: bool, name: str) -> list[Listed]:
    """The designators count. A quantity may be for many boards, or include spares."""
    stated = [_whole_number(text) for text in counts]
    placed = [len(designators(listed.ref)) for listed in lines]
    parts = [index for index, listed in enumerate(lines) if listed.mpn and not listed.unfitted]
    boards = _boards([(stated[index] or 0, placed[index]) for index in parts if stated[index]], name)
    counted = []
    for listed, text, given, places in zip(lines, counts, stated, placed, strict=True):
        if given == 0:
            counted.append(replace(listed, unfitted=listed.unfitted or "its quantity is 0"))
            continue
        quantity = places or 1
        if given and (is_own or not places):
            quantity = max(given // boards, 1)
        unreadable = text and given is None and not places
        if listed.mpn and not listed.unfitted and (unreadable or quantity > _QUANTITY_MAX):
            cause = f"the quantity {(text or listed.ref)[:40]!r} is not a whole number up to {_QUANTITY_MAX}"
            raise InputError(f"{name}, line {listed.line}: {cause}")
        listed = replace(listed, quantity=quantity)
        if given and given < quantity:
            doubt = f"it has {quantity} designators and a quantity of {given}"
            listed = replace(listed, doubt=listed.doubt or doubt)
        elif given and given != quantity:
            listed = replace(listed, note=f"{quantity} on a board, though its quantity is {given}")
        counted.append(listed)
    return counted


def _boards(counts: Sequence[tuple[int, int]], name: str) -> int:
    """Return how many boards the quantities are for, from each line's quantity and number of designators."""
    enough = 3  # Two lines may well share a factor by chance.
    shares = [quantity // places for quantity, places in counts if places]
    if shares:
        return max(math.gcd(*shares), 1) if len(shares) >= enough else 1
    factor = math.gcd(*(quantity for quantity, _ in counts))
    if len(counts) >= enough and factor > 1:
        raise InputError(
            f"{name}: every quantity is a multiple of {factor}, so they may be for {factor} boards."
            " Add a Designator column"
        )
    return 1


def _without_repeats(lines: list[Listed]) -> list[Listed]:
    """Some exports list each part singly and then again in groups."""
    seen: dict[tuple[str, str], int] = {}
    once = []
    for listed in lines:
        keys = [(name, listed.mpn.lower()) for name in designators(listed.ref) if "?" not in name]
        if listed.mpn and not listed.unfitted:
            earlier = [seen[key] for key in keys if key in seen]
            if earlier and len(earlier) == len(keys):
                listed = replace(listed, unfitted=f"it repeats line {earlier[0]}", repeats=True)
            elif earlier:
                note = f"some of its designators are counted on line {earlier[0]}"
                listed = replace(listed, quantity=max(listed.quantity - len(earlier), 1), note=note)
            seen |= {key: listed.line for key in keys if key not in seen}
        once.append(listed)
    return once
