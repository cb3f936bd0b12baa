"""The bill of materials as a table, and as CSV and XLSX files."""

import csv
import io
import re
from typing import Protocol

from psu_desk.board import Board
from psu_desk.design import BomLine

COLUMNS = {
    **{"Designators": 14, "Quantity": 9, "Maker": 22, "Part number": 26, "Description": 52, "Package": 14},
    **{"Function": 32, "Supply": 30, "Unit price (USD)": 15, "Line price (USD)": 15, "Price date": 12},
    **{"Stock": 10, "Source": 80, "LCSC code": 12},
}
"""Each heading, with its width in a spreadsheet."""
Row = tuple[str | int | float | None, ...]
_FORMULA_STARTS = ("=", "+", "-", "@")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff]")


class Built(Protocol):
    """One design, or a tree of them."""

    @property
    def board(self) -> Board: ...

    @property
    def bom(self) -> tuple[BomLine, ...]: ...


class Gap(BomLine):
    """A place in the power stage that no part fills."""


def bom_lines(design: Built) -> list[BomLine]:
    """With a line for each gap, so that nobody orders from a list that only looks whole."""
    empty = dict.fromkeys(each.role for each in design.board.components if each.part is None)
    return [*(Gap.of(design.board.of(role)) for role in empty), *design.bom]


def supply(line: BomLine) -> str:
    """How the part is to be had."""
    if isinstance(line, Gap):
        return "MISSING: no part fills this place"
    if line.custom:
        return "Custom: wound to the build sheet"
    if not line.part.mpn:
        return "Specified only"
    return "Fixed by the engineer" if line.fixed else "Catalogue"


def line_price(line: BomLine) -> float | None:
    return None if line.part.price is None else round(line.part.price * line.quantity, 6)


def bom_csv(design: Built) -> bytes:
    """With a byte-order mark, without which Excel misreads µ and Ω."""
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *(map(no_formula, _row(line)) for line in bom_lines(design))])
    return text.getvalue().encode("utf-8-sig")


def bom_xlsx(design: Built) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Bill of materials", "A2"
    for row in (tuple(COLUMNS), *map(_row, bom_lines(design))):
        sheet.append(row)
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.data_type = "s"  # openpyxl takes text that starts with "=" for a formula.
        cell.quotePrefix = str(cell.value).startswith(_FORMULA_STARTS)
    for column, width in enumerate(COLUMNS.values(), start=1):
        sheet.cell(1, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.auto_filter.ref = sheet.dimensions
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _row(line: BomLine) -> Row:
    """An unknown price is an empty cell, never zero."""
    part = line.part
    cells = (
        *(
            ", ".join(line.refs),
            line.quantity,
            part.maker,
            part.mpn,
            line.description,
            part.package,
            line.label,
        ),
        *(supply(line), part.price, line_price(line), part.price_date, part.stock, part.source, part.lcsc),
    )
    return tuple(one_line(cell) if isinstance(cell, str) else cell for cell in cells)


def one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text).strip()


def no_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
