"""Telling an export of PSU Desk from somebody's own file of the same kind, by what each export always holds."""

import io
import re
import zipfile

_STAMP = re.compile(r"Revision [0-9a-f]{8} · PSU Desk ")
_SVG_START = re.compile(
    rb'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 (\d+) (\d+)" width="\1" height="\2"'
    rb""" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif"><rect """
)
_BOM_HEADINGS = (
    "Designators,Quantity,Maker,Part number,Description,Package,Function,Supply,"
    "Unit price (USD),Line price (USD),Price date,Stock,Source"
)
_BOM_EDITIONS = (_BOM_HEADINGS, f"{_BOM_HEADINGS},LCSC code")


def is_pdf(content: bytes) -> bool:
    """A viewer that saves notes in a PDF adds a second end to it, or writes it anew."""
    import pypdfium2

    if content.count(b"%%EOF") != 1 or b"/Creator(Typst " not in content:
        return False
    try:
        with pypdfium2.PdfDocument(content) as document:
            first_page = document[0].get_textpage().get_text_bounded()
    except pypdfium2.PdfiumError:
        return False
    return bool(_STAMP.search(" ".join(first_page.split())))


def is_html(content: bytes) -> bool:
    text = content.decode(errors="replace")
    return text.startswith("<!DOCTYPE html>") and "default-src 'none'" in text and bool(_STAMP.search(text))


def is_svg(content: bytes) -> bool:
    return bool(_SVG_START.match(content))


def is_spice(content: bytes) -> bool:
    return bool(re.match(rb'\* ".*" from PSU Desk, for \w+\r?\n', content))


def is_kicad(content: bytes) -> bool:
    return bool(re.match(rb'\(export \(version "E"\)\s+\(design\s+\(tool "PSU Desk ', content))


def is_kicad_sheet(content: bytes) -> bool:
    """KiCad names itself as the generator whenever it saves."""
    return b'(generator "psu_desk")' in content[:200]


def is_csv(content: bytes) -> bool:
    return any(content.splitlines()[:1] == [each.encode("utf-8-sig")] for each in _BOM_EDITIONS)


def never(content: bytes) -> bool:
    """For a format that leaves no room for a mark, so that other programs write the very same."""
    return False


def is_xlsx(content: bytes) -> bool:
    """A spreadsheet program that saves the workbook puts its own name in it."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, archive.open("docProps/app.xml") as program:
            if b"openpyxl" not in program.read(1000).lower():
                return False
        book = load_workbook(io.BytesIO(content), read_only=True)
        headings = next(book.worksheets[0].iter_rows(values_only=True), ())
    except Exception:  # A damaged workbook raises the errors of zip, zlib, XML or openpyxl itself.
        return False
    return book.sheetnames == ["Bill of materials"] and ",".join(map(str, headings)) in _BOM_EDITIONS
