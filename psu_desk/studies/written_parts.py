"""A part that a schematic or a bill of materials describes, as a design file would name it."""

from psu_desk.design import Wanted
from psu_desk.design.file.part_records import KEYS
from psu_desk.design.given.fixed_parts import GIVEN
from psu_desk.parts import KINDS, Part
from psu_desk.recognition.identifying import SCHEMATIC

_TRAITS = ("package", "dielectric", "technology", "channel")


def as_wanted(part: Part | None, quantity: int) -> Wanted:
    """A part of the library goes by its number, so that its figures keep their sources."""
    if part is None:
        return Wanted()
    is_listed = bool(part.maker and part.mpn) and part.source != SCHEMATIC
    ratings = {}
    for key, rating in part.ratings.items():
        if key in KEYS and (not is_listed or rating.source in (SCHEMATIC, GIVEN)):
            ratings[key] = rating.value
    if is_listed:
        return Wanted(part.mpn, part.maker, quantity, ratings)
    traits = {name: text for name, text in part.traits.items() if name in _TRAITS}
    return Wanted("", "", quantity, ratings, traits, part.kind if part.kind in KINDS else "")
