"""Finding a part by whatever the engineer has for it: its number, its LCSC code or the start of its number."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from psu_desk.library import identity, store
from psu_desk.library.entry import Entry
from psu_desk.library.library import Library
from psu_desk.library.schema import RECORDS, TABLES
from psu_desk.parts.numbers import adds_no_value, is_base_of, is_order_code, number_key
from psu_desk.storage.database import reading

_BASES_MAX = 300
_NAMED = 6


@dataclass(frozen=True)
class Match:
    """The parts that a text could mean, the best stocked first."""

    typed: str
    entries: Sequence[Entry]
    by: Literal["number", "lcsc", "base"]

    @property
    def only(self) -> Entry | None:
        """The part that is meant, if all that match are one part on different reels."""
        if not self.entries or len({_likeness(entry) for entry in self.entries}) > 1:
            return None
        first = self.entries[0]
        return first if self.by != "base" or adds_no_value(self.typed, first.mpn) else None

    @property
    def choices(self) -> str:
        """Name the first few, for an engineer who must say which is meant."""
        names = ", ".join(f"{entry.mpn} ({entry.maker})" for entry in self.entries[:_NAMED])
        return f"{names} and others" if len(self.entries) > _NAMED else names


def find_part(library: Library, typed: str, maker: str = "", kinds: Collection[str] = ()) -> Match:
    """A whole number comes first, because a few transistors have numbers that look like LCSC codes."""

    def wanted(entries: Sequence[Entry]) -> list[Entry]:
        kept = [entry for entry in entries if not kinds or entry.kind in kinds]
        return [
            entry
            for entry in kept
            if not maker or identity.maker_key(entry.maker) == identity.maker_key(maker)
        ]

    if found := wanted(library.named(typed, maker or None)):
        return Match(typed, found, "number")
    if is_order_code(typed):
        return Match(typed, wanted(_with_code(library, typed.upper())), "lcsc")
    found = wanted(_starting_with(library, typed))
    return Match(typed, sorted(found, key=lambda entry: (-(entry.part.stock or 0), entry.mpn)), "base")


def with_codes(library: Library, codes: Collection[str]) -> dict[str, Entry]:
    """Return the entries that are ordered by these LCSC codes. Unlike `find_part`, it misses a part's further codes."""
    with reading(library.engine) as connection:
        bases: set[str] = set()
        for table, chunk in itertools.product(TABLES.values(), store.chunks(codes)):
            bases.update(connection.scalars(sa.select(table.c.base).where(table.c.lcsc.in_(chunk))))
        return {entry.lcsc: entry for entry in store.entries(connection, bases) if entry.lcsc in codes}


def _with_code(library: Library, code: str) -> list[Entry]:
    """The records are searched, since one part may have several codes and its table holds one."""
    body = RECORDS.c.body
    citing = sa.select(RECORDS.c.base).where(body.contains(f"LCSC {code},") | body.contains(f'"{code}"'))
    found = []
    with reading(library.engine) as connection:
        for entry in store.entries(connection, set(connection.scalars(citing))):
            if any(claim.lcsc == code and claim.number == entry.number for claim in entry.claims):
                found.append(entry)
    return found


def _starting_with(library: Library, typed: str) -> list[Entry]:
    start, base = number_key(typed), RECORDS.c.base
    starting = base.startswith(start, autoescape=True)
    if library.engine.dialect.name == "sqlite":  # Its LIKE cannot use the index.
        starting = base.between(start, start + "\U0010ffff")
    with reading(library.engine) as connection:
        bases = connection.scalars(
            sa.select(base).where(starting).distinct().order_by(base).limit(_BASES_MAX)
        )
        return [entry for entry in store.entries(connection, list(bases)) if is_base_of(typed, entry.mpn)]


def _likeness(entry: Entry) -> tuple[object, ...]:
    return (
        entry.kind,
        identity.maker_key(entry.maker),
        entry.traits.get("package"),
        *sorted(entry.values.items()),
    )
