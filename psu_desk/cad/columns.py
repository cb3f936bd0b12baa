"""What a column of a bill of materials, or a field of a schematic's part, means."""

import functools
import re
from collections.abc import Iterable
from typing import Literal

_MAKER, _NUMBER = "(manufacturer|manf|mfr|mfg|maker)s?", "(number|num|no|nr)"
_TITLES = {
    "mpn": rf"(mpn|mp|{_MAKER}((part|pn){_NUMBER}?|{_NUMBER}))\d?|(厂商|制造商|厂家)(型号|料号|编号)",
    "number": rf"part{_NUMBER}|pn|型号",  # The maker's, or the company's own.
    "ref": r"refs?|references?|(ref|reference|part)?designators?|refdes|partreferences?|parts|位号",
    "maker": rf"({_MAKER}(name)?|mf)\d?|品牌|制造商",
    "quantity": r"(qty|qnty|quantity)(per(pcb|board))?|数量",
    "role": r"role",
    "function": r"function|功能",
    "supply": r"supply",
    "value": r"val(ue)?|comment|parttype|参数",
    "lcsc": rf"(lcsc|jlc(pcb)?|supplier)(part|pn|code)?{_NUMBER}?\d?|(立创|商品|供应商)编号",
    "footprint": r"(pcb)?footprint|package(case)?|pattern|封装",
    "description": r"desc(ription)?|描述",
    "note": r"notes?|comments|remarks?|status|config|备注",
    "fitted": r"populated?|fit(ted)?|mount(ed)?|stuff(ed)?|install(ed)?|assembl(ed?|y)|贴装",
    "unfitted": r"dn[pfim]|nopop|donot(populate|fit|place|install)|notfitted|excludefrom(bom|board)|不贴",
}
_UNFITTED = re.compile(
    r"(?<![a-z\d])(dn[pfim]|no ?pop|no ?stuff|not (fitted|populated|mounted|installed)"
    r"|do not (populate|fit|place|install)|excluded from (bom|board))(?![a-z\d])|不贴|空贴",
    re.I,
)
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "是")
_NO = ("no", "n", "false", "0", "否")
_NOTHING = re.compile(r"[-–—~_./\s]*|n/?a|none", re.I)
# As in "NC", "NA(10k)" or "10k/NF". Only a value is read so: elsewhere NA means "does not apply".
_VALUE_UNFITTED = re.compile(r"(NA|N/?C|NF|NP|NU|NM|OPEN|Open)\s*(?:\(.*\)|[/_].*)?|.*[/_( ](NC|NM)\)?")

Cells = dict[str, list[str]]
"""A line's cells by what their columns mean. Those of other columns are under ""."""


def plain(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


@functools.lru_cache(maxsize=4096)
def meaning_of(title: str) -> str:
    if re.fullmatch(rf"({_MAKER}|part)\W*#", title, re.I):
        title += "number"
    return next((meaning for meaning, pattern in _TITLES.items() if re.fullmatch(pattern, plain(title))), "")


def by_meaning(titled: Iterable[tuple[str, str]]) -> Cells:
    cells: Cells = {}
    for title, text in titled:
        cells.setdefault(meaning_of(title), []).append(text)
    return cells


def first(cells: Cells, meaning: str) -> str:
    filled = (cell for cell in cells.get(meaning, ()) if not _NOTHING.fullmatch(cell))
    return " ".join(next(filled, "").split())


def fitting(cells: Cells) -> tuple[bool, str]:
    """Return whether the part is fitted, and any text that leaves it in doubt.

    Only a fitting column, or a field that says nothing else, takes a part off the board. A remark never does.
    """
    doubts = []
    for meaning, texts in cells.items():
        for text in filter(None, texts):
            said = _fitting_said(meaning, text, "fitted" in cells or "unfitted" in cells)
            if said == "unfitted" or (meaning == "value" and _VALUE_UNFITTED.fullmatch(text)):
                return False, ""
            if said == "unclear":
                doubts.append(text)
    return True, next(iter(doubts), "")


def _fitting_said(meaning: str, text: str, has_column: bool) -> Literal["", "unfitted", "unclear"]:
    rest, marks = _UNFITTED.subn(" ", text)
    words = re.findall(r"[^\W_]+", rest)
    only_marked = marks and not words
    if meaning == "unfitted":
        if only_marked or text.lower() in _YES:
            return "unfitted"
        return "" if _NOTHING.fullmatch(text) or text.lower() in (*_NO, "fitted", "fit") else "unclear"
    if meaning == "fitted":
        if only_marked or text.lower() in _NO:
            return "unfitted"
        return "unclear" if marks or _NOTHING.fullmatch(text) else ""
    if meaning == "note" and only_marked:
        return "unfitted"
    # As in "10u 25V (DNP)". A word with no digit in it makes the field a sentence.
    if meaning in ("value", "mpn", "number", "ref") and marks and not any(map(str.isalpha, words)):
        return "unfitted"
    return "unclear" if marks and not has_column else ""
